package dev.firn.character.rig;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names that Mixamo, Unreal, Unity, VRM and Rigify give to the head and the limbs. */
final class CommonNames {
    private static final Pattern LEFT = Pattern.compile("left|(?<![a-z])l(?![a-z])");
    private static final Pattern RIGHT = Pattern.compile("right|(?<![a-z])r(?![a-z])");
    private static final Pattern PREFIX = Pattern.compile("^.*[:|]|^(mixamorig\\d*|def-|j_bip_(c_)?|bip\\d+)");

    private CommonNames() {}

    /** The bone for each {@link HumanBone} but the trunk's, or {@link Skeleton#NONE}. */
    static int[] find(Skeleton skeleton) {
        int[] roles = new int[HumanBone.ALL.size()];
        Arrays.fill(roles, Skeleton.NONE);
        // Backward, so that of two with one name the parent wins.
        for (int bone = skeleton.size() - 1; bone >= 0; bone--) {
            HumanBone role = roleOf(
                    PREFIX.matcher(skeleton.name(bone).toLowerCase(Locale.ROOT)).replaceFirst(""));
            if (role != null) {
                roles[role.index()] = bone;
            }
        }
        return roles;
    }

    private static @Nullable HumanBone roleOf(String name) {
        BodySide side = LEFT.matcher(name).find() ? BodySide.LEFT : BodySide.RIGHT;
        Matcher sided = (side == BodySide.LEFT ? LEFT : RIGHT).matcher(name);
        if (!sided.find()) {
            return name.equals("head") ? HumanBone.HEAD : name.startsWith("neck") ? HumanBone.NECK : null;
        }
        return switch (sided.replaceFirst("").replaceAll("[^a-z]", "")) {
            case "shoulder", "clavicle" -> side.clavicle();
            case "arm", "upperarm" -> side.upperArm();
            case "forearm", "lowerarm" -> side.forearm();
            case "hand" -> side.hand();
            case "upleg", "upperleg", "thigh" -> side.thigh();
            case "leg", "lowerleg", "shin", "calf" -> side.shin();
            case "foot" -> side.foot();
            case "toe", "toes", "toebase", "ball" -> side.toes();
            default -> null;
        };
    }
}
