package dev.firn.formats.gltf;

import dev.firn.character.animation.Clip;
import dev.firn.formats.file.Element;
import dev.firn.formats.file.Spelling;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.SceneException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** Reads animations as clips. Step and cubic spline tracks, and wide turns, are resampled into linear ones. */
final class ClipReader {
    private static final int PIECES_OF_A_SPLINE = 6;

    /** In radians. Over this, chord and arc differ by under 0.005°. */
    private static final double WIDEST_TURN = 0.25;

    /** Counted over the whole file, because any number of channels may share one accessor. */
    private static final int MAX_KEYS = 3_000_000;

    private enum Interpolation {
        LINEAR,
        STEP,
        CUBICSPLINE
    }

    private final Document document;
    private final Hierarchy hierarchy;
    private final Map<Node, String> names;
    private final Accessors accessors;
    private long keys;

    ClipReader(Document document, Hierarchy hierarchy, Map<Node, String> names) {
        this.document = document;
        this.hierarchy = hierarchy;
        this.names = names;
        accessors = new Accessors(document);
    }

    Clip read(Element animation, int index) {
        String name = Document.nameOf(animation);
        Clip.Builder clip = Clip.builder(name.isEmpty() ? "animation" + index : name);
        List<Element> samplers = animation.items("samplers");
        boolean skipped = false;
        for (Element channel : animation.items("channels")) {
            Element target = channel.require("target");
            Node node = target.has("node") ? hierarchy.node(target.require("node")) : null;
            String bone = node == null ? null : names.get(node);
            String path = target.require("path").text();
            if (node != null && bone != null && (path.equals("rotation") || path.equals("translation"))) {
                Element sampler = channel.require("sampler").pick(samplers, "samplers");
                try {
                    addTrack(clip, node, bone, sampler, path.equals("rotation"));
                } catch (SceneException | IllegalArgumentException e) {
                    throw channel.error(
                            "moves the bone " + Spelling.quote(bone) + ", and cannot be read: " + e.getMessage());
                }
            } else {
                skipped = true;
            }
        }
        if (skipped) {
            document.warnings().add(animation, "has channels that neither move nor turn a bone, which are left out");
        }
        return clip.build();
    }

    private void addTrack(Clip.Builder clip, Node node, String bone, Element sampler, boolean turns) {
        Interpolation kind = sampler.has("interpolation")
                ? sampler.require("interpolation").choice(Interpolation.values())
                : Interpolation.LINEAR;
        int pieces = kind == Interpolation.CUBICSPLINE ? PIECES_OF_A_SPLINE : kind == Interpolation.STEP ? 2 : 1;
        keys += (long) pieces * accessors.count(sampler.require("input"));
        if (keys > MAX_KEYS) {
            throw sampler.error("brings the keys to more than the limit of " + MAX_KEYS);
        }
        double[] given = accessors.read(sampler.require("input"), Accessors.Type.SCALAR);
        Accessors.Type type = turns ? Accessors.Type.VEC4 : Accessors.Type.VEC3;
        double[] output = accessors.read(
                sampler.require("output"), type, given.length * (kind == Interpolation.CUBICSPLINE ? 3 : 1));
        double[] times = new double[Math.max(0, (given.length - 1) * pieces + 1)];
        double[] values = new double[times.length * type.width];
        for (int key = 0; key < times.length; key++) {
            int from = key / pieces;
            double share = (double) (key % pieces) / pieces;
            double span = share == 0 ? 0 : given[from + 1] - given[from];
            times[key] = kind == Interpolation.STEP ? given[(key + 1) / 2] : given[from] + share * span;
            for (int i = 0; i < type.width; i++) {
                values[key * type.width + i] = kind == Interpolation.CUBICSPLINE
                        ? hermite(output, (3 * from + 1) * type.width + i, type.width, share, span)
                        : output[from * type.width + i];
            }
        }
        if (turns) {
            node.unmirror(values);
        }
        if (turns && kind == Interpolation.LINEAR) {
            addEvenTurns(clip, bone, sampler, times, values);
        } else if (turns) {
            clip.rotations(bone, times, values);
        } else {
            clip.positions(
                    bone,
                    times,
                    node.parent == null
                            ? values
                            : NodeTransform.linear(node.parent.stretch()).points(values));
        }
    }

    /** A clip blends two rotations along their chord, and glTF along their arc. Over a small angle the two agree, so keys are added on the arc. */
    private void addEvenTurns(Clip.Builder clip, String bone, Element sampler, double[] times, double[] values) {
        DoubleStream.Builder evenTimes = DoubleStream.builder();
        DoubleStream.Builder evenValues = DoubleStream.builder();
        Vec3 turn = new Vec3();
        for (int key = 0; key < times.length; key++) {
            evenTimes.add(times[key]);
            Arrays.stream(values, 4 * key, 4 * key + 4).forEach(evenValues);
            Quat from = new Quat().load(values, 4 * key).normalize();
            Quat to = new Quat()
                    .load(values, 4 * Math.min(key + 1, times.length - 1))
                    .normalize();
            double angle =
                    new Quat().setRelative(from, to).toRotationVector(turn).normalize();
            int pieces = (int) Math.ceil(angle / WIDEST_TURN);
            keys += Math.max(0, pieces - 1);
            if (keys > MAX_KEYS) {
                throw sampler.error("brings the keys to more than the limit of " + MAX_KEYS);
            }
            for (int piece = 1; piece < pieces && times[key + 1] > times[key]; piece++) {
                Quat between = new Quat()
                        .setProduct(from, new Quat().setAxisAngle(turn.x, turn.y, turn.z, angle * piece / pieces));
                evenTimes.add(Scalars.lerp(times[key], times[key + 1], (double) piece / pieces));
                evenValues.add(between.x).add(between.y).add(between.z).add(between.w);
            }
        }
        clip.rotations(bone, evenTimes.build().toArray(), evenValues.build().toArray());
    }

    /** Each key is an incoming tangent, a value and an outgoing tangent. */
    private static double hermite(double[] keys, int value, int width, double t, double span) {
        if (t == 0) {
            return keys[value];
        }
        double rise = t * t * (3 - 2 * t);
        return (1 - rise) * keys[value]
                + rise * keys[value + 3 * width]
                + span * t * (1 - t) * ((1 - t) * keys[value + width] - t * keys[value + 2 * width]);
    }
}
