package dev.firn.formats.gltf;

import dev.firn.character.animation.Clip;
import dev.firn.formats.file.Element;
import dev.firn.formats.file.Spelling;
import dev.firn.scenes.SceneException;
import java.util.List;
import java.util.Map;

/** Reads animations as clips. Step and cubic spline tracks are resampled into linear ones. */
final class ClipReader {
    private static final int PIECES_OF_A_SPLINE = 6;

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
