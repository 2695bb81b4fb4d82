package dev.firn.hockey.model;

import java.util.Objects;

/**
 * What a person or bot asks of one skater for one frame. It is mutable, so that it can be reused.
 *
 * <p>Any number is accepted. It is clamped, NaN counts as zero, and it is rounded to a fixed step, so that a whole intent
 * holds less than 64 bits of information.
 */
public final class Intent {
    private static final int MOVE_STEPS = 127;
    private static final int AIM_STEPS = 2047;
    private static final int HUSTLE_STEPS = 63;
    private static final int STROKE_STEPS = 127;

    /** Stands in for infinity, and can be squared. */
    private static final double HUGE = 1e100;

    private double moveX;
    private double moveZ;
    private double hustle;
    private boolean stop;
    private Action action = Action.NONE;
    private double aimX;
    private double aimZ;
    private double power;
    private double lift;

    /** An intent to glide. */
    public Intent() {}

    /** Goes back to gliding. */
    public Intent clear() {
        return move(0, 0)
                .hustle(0)
                .stop(false)
                .action(Action.NONE)
                .aim(0, 0)
                .power(0)
                .lift(0);
    }

    /** Where to skate, in world axes. The length, up to 1, is the effort. */
    public Intent move(double x, double z) {
        double length = Math.max(1, length(x, z));
        moveX = quantised(bounded(x) / length, MOVE_STEPS);
        moveZ = quantised(bounded(z) / length, MOVE_STEPS);
        return this;
    }

    /** Where to send or poke the puck, in world axes, at any length. Zero means straight ahead. */
    public Intent aim(double x, double z) {
        double length = Math.max(Double.MIN_NORMAL, length(x, z));
        aimX = quantised(bounded(x) / length, AIM_STEPS);
        aimZ = quantised(bounded(z) / length, AIM_STEPS);
        return this;
    }

    /** From 0, cruising, to 1, flat out. */
    public Intent hustle(double amount) {
        hustle = share(amount, HUSTLE_STEPS);
        return this;
    }

    /** From 0 to 1. */
    public double hustle() {
        return hustle;
    }

    /** Whether to make a hockey stop. */
    public Intent stop(boolean stopping) {
        stop = stopping;
        return this;
    }

    /** What to do with the stick. Passing and shooting need the puck. */
    public Intent action(Action wanted) {
        action = Objects.requireNonNull(wanted, "action must not be null");
        return this;
    }

    /** What to do with the stick. */
    public Action action() {
        return action;
    }

    /** How hard to pass or shoot, from 0 to 1. */
    public Intent power(double amount) {
        power = share(amount, STROKE_STEPS);
        return this;
    }

    /** From 0 to 1. */
    public double power() {
        return power;
    }

    /** How steeply to raise a shot, from 0, along the ice, to 1. */
    public Intent lift(double amount) {
        lift = share(amount, STROKE_STEPS);
        return this;
    }

    /** From 0 to 1. */
    public double lift() {
        return lift;
    }

    /** From −1 to 1. */
    public double moveX() {
        return moveX;
    }

    /** From −1 to 1. */
    public double moveZ() {
        return moveZ;
    }

    /** From −1 to 1. */
    public double aimX() {
        return aimX;
    }

    /** From −1 to 1. */
    public double aimZ() {
        return aimZ;
    }

    /** Whether to make a hockey stop. */
    public boolean isStopping() {
        return stop;
    }

    private static double length(double x, double z) {
        return Math.sqrt(bounded(x) * bounded(x) + bounded(z) * bounded(z));
    }

    private static double bounded(double value) {
        return Double.isNaN(value) ? 0 : Math.max(-HUGE, Math.min(HUGE, value));
    }

    private static double share(double value, int steps) {
        return quantised(Math.max(0, bounded(value)), steps);
    }

    private static double quantised(double value, int steps) {
        return Math.floor(Math.max(-1, Math.min(1, value)) * steps + 0.5) / steps;
    }
}
