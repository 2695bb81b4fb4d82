package dev.firn.hockey.model;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import java.util.List;
import java.util.Objects;

/**
 * What a person or bot asks of one skater for one frame. It is mutable, so that it can be reused.
 *
 * <p>Any number is accepted. It is clamped, NaN counts as zero, and it is rounded to a fixed step, so that a whole intent is
 * {@linkplain #bits 64 bits}, of which any pattern is valid.
 */
public final class Intent {
    /** A fixed-point value in some of the bits. It runs from −1 to 1 if it is signed, and otherwise from 0 to 1. */
    private record Field(int shift, int width, boolean signed) {
        int steps() {
            return (1 << (signed ? width - 1 : width)) - 1;
        }

        int read(long bits) {
            long top = bits << (Long.SIZE - shift - width);
            return (int) (signed ? top >> (Long.SIZE - width) : top >>> (Long.SIZE - width));
        }

        long write(long bits, long value) {
            long mask = ((1L << width) - 1) << shift;
            return (bits & ~mask) | ((value << shift) & mask);
        }
    }

    private static final Field MOVE_X = new Field(0, 8, true);
    private static final Field MOVE_Z = new Field(8, 8, true);
    private static final Field HUSTLE = new Field(16, 6, false);
    private static final Field STOP = new Field(22, 1, false);
    private static final Field ACTION = new Field(23, 3, false);
    private static final Field AIMED = new Field(26, 1, false);
    private static final Field AIM = new Field(27, 14, true);
    private static final Field POWER = new Field(41, 7, false);
    private static final Field LIFT = new Field(48, 8, false);
    private static final Field HANDLE = new Field(56, 6, true);
    private static final Field BACKWARD = new Field(62, 1, false);
    private static final List<Action> ACTIONS = List.of(Action.values());

    /** Stands in for infinity, and can be squared. */
    private static final double HUGE = 1e100;

    private long bits;

    /** An intent to glide. */
    public Intent() {}

    /** Goes back to gliding. */
    public Intent clear() {
        return bits(0);
    }

    /** All of it, for a packet or a recording. The top bit means nothing. */
    public long bits() {
        return bits;
    }

    /** Becomes what {@link #bits()} returned. */
    public Intent bits(long packed) {
        bits = packed & Long.MAX_VALUE;
        return this;
    }

    /** Where to skate, in world axes. The length, up to 1, is the effort. */
    public Intent move(double x, double z) {
        double length = Math.max(1, Math.sqrt(bounded(x) * bounded(x) + bounded(z) * bounded(z)));
        return put(MOVE_X, bounded(x) / length).put(MOVE_Z, bounded(z) / length);
    }

    /** Writes the move, and returns {@code out}. */
    public Vec3 readMove(Vec3 out) {
        return out.set(share(MOVE_X), 0, share(MOVE_Z)).limit(1);
    }

    /**
     * Where to send or poke the puck, in world axes, at any length. With zero the skater picks: a corner of the net, the teammate
     * most in line with the move, or the puck, and the power and lift to suit.
     */
    public Intent aim(double x, double z) {
        boolean aimed = bounded(x) != 0 || bounded(z) != 0;
        return put(AIMED, aimed ? 1 : 0).put(AIM, Trig.atan2(bounded(x), bounded(z)) / Math.PI);
    }

    /** Writes the aim as a unit vector, or zero, and returns {@code out}. */
    public Vec3 readAim(Vec3 out) {
        double angle = share(AIM) * Math.PI;
        return AIMED.read(bits) == 0 ? out.zero() : out.set(Trig.sin(angle), 0, Trig.cos(angle));
    }

    /** From 0, cruising, to 1, flat out. */
    public Intent hustle(double amount) {
        return put(HUSTLE, amount);
    }

    /** From 0 to 1. */
    public double hustle() {
        return share(HUSTLE);
    }

    /** Whether to make a hockey stop. */
    public Intent stop(boolean stopping) {
        return put(STOP, stopping ? 1 : 0);
    }

    /** Whether to make a hockey stop. */
    public boolean isStopping() {
        return STOP.read(bits) != 0;
    }

    /** Whether to skate with their back to the way that they move. Changing it at speed is a pivot. */
    public Intent backward(boolean backward) {
        return put(BACKWARD, backward ? 1 : 0);
    }

    /** See {@link #backward}. */
    public boolean isBackward() {
        return BACKWARD.read(bits) != 0;
    }

    /**
     * Turns the move and the aim between world axes and those of a side's observations, in which it attacks +x. The turn is its own inverse, and does nothing
     * for the home side.
     */
    public Intent mirrorFor(Side side) {
        if (side.direction() > 0) {
            return this;
        }
        put(MOVE_X, -share(MOVE_X)).put(MOVE_Z, -share(MOVE_Z));
        return AIMED.read(bits) == 0 ? this : put(AIM, share(AIM) > 0 ? share(AIM) - 1 : share(AIM) + 1);
    }

    /** What to do with the stick. Passing and shooting need the puck. */
    public Intent action(Action wanted) {
        bits = ACTION.write(bits, ACTIONS.indexOf(Objects.requireNonNull(wanted, "action must not be null")));
        return this;
    }

    /** What to do with the stick. */
    public Action action() {
        return ACTIONS.get(ACTION.read(bits));
    }

    /** How hard to send an aimed pass or shot, from 0 to 1. */
    public Intent power(double amount) {
        return put(POWER, amount);
    }

    /** From 0 to 1. */
    public double power() {
        return share(POWER);
    }

    /** How steeply to raise an aimed shot or a saucer pass, from 0, along the ice, to 1. */
    public Intent lift(double amount) {
        return put(LIFT, amount);
    }

    /** From 0 to 1. */
    public double lift() {
        return share(LIFT);
    }

    /** Where to carry the blade, from −1, on the skater's left, to 1, on their right, where a shot is a backhand. */
    public Intent handle(double side) {
        return put(HANDLE, side);
    }

    /** From −1 to 1. */
    public double handle() {
        return share(HANDLE);
    }

    private Intent put(Field field, double share) {
        bits = field.write(
                bits, Scalars.round(Scalars.clamp(bounded(share), field.signed() ? -1 : 0, 1) * field.steps()));
        return this;
    }

    private double share(Field field) {
        return Math.max(-1, (double) field.read(bits) / field.steps());
    }

    private static double bounded(double value) {
        return Double.isNaN(value) ? 0 : Scalars.clamp(value, -HUGE, HUGE);
    }
}
