package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.formats.file.JointLimits;
import dev.firn.physics.JointAxis;
import dev.firn.physics.JointDef;
import dev.firn.physics.Motor;
import dev.firn.physics.Spring;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The limits and drives of one of the file's {@code physicsJoints}, which many joints may share. */
final class JointSettings {
    /** Linear or angular, with the engine's axes for a limit on one, two or three of glTF's. */
    private enum Kind {
        LINEAR(JointAxis.X, JointAxis.RADIUS_X, JointAxis.DISTANCE),
        ANGULAR(JointAxis.TURN_X, JointAxis.SWING_X, JointAxis.ANGLE);

        private final JointAxis firstSingle;
        private final JointAxis firstPair;
        private final JointAxis all;

        Kind(JointAxis firstSingle, JointAxis firstPair, JointAxis all) {
            this.firstSingle = firstSingle;
            this.firstPair = firstPair;
            this.all = all;
        }

        @SuppressWarnings("EnumOrdinal") // JointAxis lists each kind in the order x, y, z.
        JointAxis of(BitSet axes) {
            return switch (axes.cardinality()) {
                case 1 -> JointAxis.values()[firstSingle.ordinal() + axes.nextSetBit(0)];
                case 2 -> JointAxis.values()[firstPair.ordinal() + axes.nextClearBit(0)];
                default -> all;
            };
        }

        JointAxis of(int axis) {
            return of(BitSet.valueOf(new long[] {1L << axis}));
        }
    }

    /** An infinite stiffness is a hard limit. */
    private record Limit(double low, double high, double stiffness, double damping) {
        Spring spring() {
            return Double.isInfinite(stiffness) ? Spring.RIGID : Spring.force(stiffness, damping);
        }
    }

    private static final double LARGEST_FINITE = 1e18;

    private final Warnings warnings;
    private final Map<JointAxis, Limit> limits = new EnumMap<>(JointAxis.class);
    private final Map<JointAxis, Motor> motors = new EnumMap<>(JointAxis.class);

    /** Godot writes a limit's softness, which has no unit, under the name of its stiffness. Its limits are hard. */
    private final boolean godots;

    JointSettings(Element joint, Warnings warnings, boolean godots) {
        this.godots = godots;
        this.warnings = warnings;
        warnings.knowing(joint, "limits", "drives");
        joint.items("limits").forEach(this::readLimit);
        joint.items("drives").forEach(this::readDrive);
    }

    JointDef apply(JointDef free) {
        JointDef def = free;
        for (Map.Entry<JointAxis, Limit> entry : limits.entrySet()) {
            Limit limit = entry.getValue();
            def = def.limits(
                    entry.getKey(),
                    JointLimits.open(entry.getKey(), limit.low),
                    JointLimits.open(entry.getKey(), limit.high),
                    limit.spring());
        }
        for (Map.Entry<JointAxis, Motor> entry : motors.entrySet()) {
            def = def.motor(entry.getKey(), entry.getValue());
        }
        return def;
    }

    private void readLimit(Element written) {
        warnings.knowing(written, "linearAxes", "angularAxes", "min", "max", "stiffness", "damping");
        if (written.has("linearAxes") == written.has("angularAxes")) {
            throw written.error("needs either \"linearAxes\" or \"angularAxes\"");
        }
        Kind kind = written.has("linearAxes") ? Kind.LINEAR : Kind.ANGULAR;
        BitSet axes = new BitSet();
        written.items(kind == Kind.LINEAR ? "linearAxes" : "angularAxes").forEach(axis -> axes.set(axis.whole(0, 2)));
        double least = axes.cardinality() == 1 ? Double.NEGATIVE_INFINITY : 0;
        Limit limit = new Limit(
                Math.max(orInfinite(written.number("min", least)), least),
                orInfinite(written.number("max", Double.POSITIVE_INFINITY)),
                godots
                        ? Double.POSITIVE_INFINITY
                        : orInfinite(written.notNegative("stiffness", Double.POSITIVE_INFINITY)),
                written.notNegative("damping", 0));
        if (axes.isEmpty() || limit.low > limit.high) {
            warnings.add(written, "is left out, as its range is empty");
        } else if (limit.high == 0) {
            // A maximum of zero locks each axis separately, so that it can merge with other limits on that axis.
            axes.stream().forEach(axis -> add(kind.of(axis), limit, written));
        } else {
            add(kind.of(axes), limit, written);
        }
    }

    /** The engine has one limit for each axis. Equally stiff limits are intersected; otherwise the stiffer is kept. */
    private void add(JointAxis axis, Limit limit, Element written) {
        limits.merge(axis, limit, (first, second) -> {
            Limit overlap = new Limit(
                    Math.max(first.low, second.low), Math.min(first.high, second.high), first.stiffness, first.damping);
            if (first.stiffness == second.stiffness && overlap.low <= overlap.high) {
                return overlap;
            }
            warnings.add(written, "is at odds with another limit of its axis; only the stiffer, or the first, is kept");
            return second.stiffness > first.stiffness ? second : first;
        });
    }

    private void readDrive(Element drive) {
        warnings.knowing(
                drive, "type", "mode", "axis", "maxForce", "positionTarget", "velocityTarget", "stiffness", "damping");
        Element type = drive.require("type");
        Element mode = drive.require("mode");
        if (!List.of("linear", "angular").contains(type.text())
                || !List.of("force", "acceleration").contains(mode.text())) {
            warnings.add(drive, "is left out, as it must be linear or angular, and by force or by acceleration");
            return;
        }
        JointAxis axis = type.choice(Kind.values()).of(drive.require("axis").whole(0, 2));
        double stiffness = drive.notNegative("stiffness", 0);
        double damping = drive.notNegative("damping", 0);
        if (stiffness + damping == 0) {
            return;
        }
        Motor motor = drive.blame(() -> Motor.position(
                        drive.number("positionTarget", 0),
                        mode.text().equals("force")
                                ? Spring.force(stiffness, damping)
                                : Spring.acceleration(stiffness, damping))
                .withSpeed(drive.number("velocityTarget", 0))
                .withMaxForce(orInfinite(drive.notNegative("maxForce", Double.POSITIVE_INFINITY))));
        if (motors.putIfAbsent(axis, motor) != null) {
            warnings.add(drive, "is left out, as its axis already has a drive");
        }
    }

    /** JSON has no infinity, so exporters write the largest float. */
    private static double orInfinite(double value) {
        return Math.abs(value) > LARGEST_FINITE ? value * Double.POSITIVE_INFINITY : value;
    }
}
