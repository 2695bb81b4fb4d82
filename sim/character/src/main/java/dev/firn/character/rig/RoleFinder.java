package dev.firn.character.rig;

import dev.firn.character.check.Check;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the limbs of a skeleton by their common names or, failing that, by its shape: legs reach lowest, arms widest, and the head highest. */
final class RoleFinder {
    private static final int LIMB_BONES = 3;

    private final Skeleton skeleton;
    private final int[] roles = new int[HumanBone.ALL.size()];
    private final List<Integer> tips = new ArrayList<>();

    RoleFinder(Skeleton skeleton) {
        this.skeleton = skeleton;
        Arrays.fill(roles, Skeleton.NONE);
        BitSet parents = new BitSet();
        IntStream.range(0, skeleton.size())
                .map(skeleton::parent)
                .filter(bone -> bone >= 0)
                .forEach(parents::set);
        IntStream.range(0, skeleton.size()).filter(bone -> !parents.get(bone)).forEach(tips::add);
    }

    int[] find() {
        int[] named = CommonNames.find(skeleton);
        if (BodySide.BOTH.stream()
                .flatMap(side -> Stream.of(
                        HumanBone.HEAD,
                        side.upperArm(),
                        side.forearm(),
                        side.hand(),
                        side.thigh(),
                        side.shin(),
                        side.foot()))
                .anyMatch(role -> named[role.index()] == Skeleton.NONE)) {
            return findByShape();
        }
        System.arraycopy(named, 0, roles, 0, roles.length);
        findSpine(
                fork(named[HumanBone.LEFT_THIGH.index()], named[HumanBone.RIGHT_THIGH.index()]),
                fork(named[HumanBone.LEFT_HAND.index()], named[HumanBone.RIGHT_HAND.index()]));
        return roles;
    }

    private int[] findByShape() {
        int[] toes = findLegTips();
        int hips = fork(toes[0], toes[1]);
        List<Integer> first = limb(hips, toes[0]);
        List<Integer> second = limb(hips, toes[1]);
        Vec3 leftward = new Vec3().setDifference(at(first.get(0)), at(second.get(0)));
        // Toes point forward. Without any, the skeleton faces +Z, as glTF says.
        Vec3 forward = new Vec3().setDifference(at(toes[0]), at(first.get(2)));
        if (Math.abs(forward.x) + Math.abs(forward.z) < 1e-3 * leftward.length()) {
            forward.set(0, 0, 1);
        }
        boolean firstIsLeft = forward.z * leftward.x - forward.x * leftward.z > 0;
        leftward.scale(firstIsLeft ? 1 : -1);
        assign(HumanBone.LEFT_THIGH, firstIsLeft ? first : second, 4);
        assign(HumanBone.RIGHT_THIGH, firstIsLeft ? second : first, 4);
        tips.removeIf(tip -> skeleton.isUnder(tip, first.get(0)) || skeleton.isUnder(tip, second.get(0)));
        findUpperBody(hips, leftward);
        return roles;
    }

    private void findUpperBody(int hips, Vec3 leftward) {
        // IK helper bones reach as far as hands do, but by a short chain from the root.
        tips.removeIf(tip -> fork(tip, hips) == Skeleton.NONE
                || path(fork(tip, hips), tip).size() < 2
                || (!skeleton.isUnder(tip, hips) && fork(tip, hips) != skeleton.parent(hips)));
        List<Integer> far = tips.stream()
                .filter(tip -> path(fork(tip, hips), tip).size() > LIMB_BONES)
                .collect(Collectors.toList());
        int left = best(far, tip -> at(tip).dot(leftward), "arms");
        int right = best(far, tip -> -at(tip).dot(leftward), "arms");
        int chest = fork(left, right);
        if (chest == Skeleton.NONE) {
            throw missing("arms");
        }

        findArm(BodySide.LEFT, chest, left);
        findArm(BodySide.RIGHT, chest, right);
        findSpine(hips, chest);
        findHead(chest);
    }

    private void findSpine(int hips, int chest) {
        int pelvis = fork(hips, chest);
        List<Integer> spine = path(pelvis, chest);
        set(HumanBone.PELVIS, pelvis);
        set(HumanBone.CHEST, spine.isEmpty() ? Skeleton.NONE : chest);
        set(HumanBone.LOWER_SPINE, spine.size() > 1 ? spine.get(0) : Skeleton.NONE);
        set(HumanBone.UPPER_SPINE, spine.size() > 2 ? spine.get(spine.size() / 2) : Skeleton.NONE);
    }

    private void findHead(int chest) {
        tips.removeIf(tip -> !skeleton.isUnder(tip, chest)
                || skeleton.isUnder(tip, roles[HumanBone.LEFT_UPPER_ARM.index()])
                || skeleton.isUnder(tip, roles[HumanBone.RIGHT_UPPER_ARM.index()]));
        List<Integer> neck = path(chest, best(tips, tip -> at(tip).y, "head"));
        int head = neck.stream()
                .filter(bone -> skeleton.name(bone).toLowerCase(Locale.ROOT).contains("head"))
                .findFirst()
                .orElse(neck.get(Math.min(1, neck.size() - 1)));
        set(HumanBone.HEAD, head);
        set(HumanBone.NECK, head == neck.get(0) ? Skeleton.NONE : neck.get(0));
    }

    private void findArm(BodySide side, int chest, int tip) {
        List<Integer> arm = limb(chest, tip);
        assign(side.upperArm(), arm, LIMB_BONES);
        int above = skeleton.parent(arm.get(0));
        set(side.clavicle(), above == chest ? Skeleton.NONE : above);
    }

    /** The two low tips with the longest chains from their common ancestor. */
    private int[] findLegTips() {
        double low = tips.stream().mapToDouble(tip -> at(tip).y).min().getAsDouble();
        double high = tips.stream().mapToDouble(tip -> at(tip).y).max().getAsDouble();
        List<Integer> feet = tips.stream()
                .filter(tip -> at(tip).y <= low + 0.2 * (high - low))
                .limit(64)
                .collect(Collectors.toList());
        int[] found = {};
        double longest = 0;
        for (int first : feet) {
            for (int second : feet) {
                int hips = fork(first, second);
                double length = hips == Skeleton.NONE ? 0 : Math.min(drop(hips, first), drop(hips, second));
                if (length > longest) {
                    longest = length;
                    found = new int[] {first, second};
                }
            }
        }
        if (found.length == 0) {
            throw missing("legs");
        }
        return found;
    }

    private double drop(int hips, int tip) {
        List<Integer> leg = path(hips, tip);
        return leg.size() < LIMB_BONES ? 0 : at(leg.get(0)).y - at(tip).y;
    }

    /** The chain of bones to a tip, starting at its longest pair of consecutive bones. */
    private List<Integer> limb(int from, int tip) {
        List<Integer> way = path(from, tip);
        List<Integer> starts =
                IntStream.rangeClosed(0, way.size() - LIMB_BONES).boxed().collect(Collectors.toList());
        int start = best(
                starts,
                i -> at(way.get(i)).distanceSquared(at(way.get(i + 1)))
                        * at(way.get(i + 1)).distanceSquared(at(way.get(i + 2))),
                "limbs of three bones");
        return way.subList(start, way.size());
    }

    /** The bones below one, down to another. */
    private List<Integer> path(int above, int bone) {
        List<Integer> path = new ArrayList<>();
        for (int next = bone; next > above; next = skeleton.parent(next)) {
            path.add(next);
        }
        Collections.reverse(path);
        return path;
    }

    private int fork(int first, int second) {
        int a = first;
        int b = second;
        while (a != b) {
            int higher = Math.max(a, b);
            a = Math.min(a, b);
            b = skeleton.parent(higher);
        }
        return a;
    }

    private int best(List<Integer> candidates, ToDoubleFunction<Integer> merit, String sought) {
        return candidates.stream().max(Comparator.comparingDouble(merit)).orElseThrow(() -> missing(sought));
    }

    private IllegalArgumentException missing(String sought) {
        return Check.bone(
                skeleton.name(0),
                "is the root of a skeleton in which no " + sought
                        + " could be found; a humanoid must stand upright at rest");
    }

    private void assign(HumanBone first, List<Integer> bones, int most) {
        for (int i = 0; i < Math.min(most, bones.size()); i++) {
            roles[first.index() + i] = bones.get(i);
        }
    }

    private void set(HumanBone role, int bone) {
        roles[role.index()] = bone;
    }

    private Vec3 at(int bone) {
        return skeleton.rest(bone).position;
    }
}
