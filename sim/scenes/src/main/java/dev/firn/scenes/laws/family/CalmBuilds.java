package dev.firn.scenes.laws.family;

import dev.firn.physics.BodyType;
import dev.firn.physics.JointType;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;

/**
 * Builds that are not chaotic: nothing in them strikes, topples or whips. In each, the last dynamic body is the load, and
 * where it ends is a smooth function of the {@link Knobs}.
 */
public final class CalmBuilds {
    /**
     * What can be swept.
     *
     * @param ratio the load's mass over that of the lightest piece that may bear it
     * @param pace from 0 to 1, the greatest speed at which the build stays calm
     * @param count how many pieces some part is cut into, which share its size and its mass
     */
    public record Knobs(double ratio, double pace, int count) {
        public static final double GREATEST_RATIO = 1000;
        public static final int FEWEST = 3;
        public static final int MOST = 9;

        public static Knobs any(Draws draws) {
            return new Knobs(draws.scale(1, GREATEST_RATIO), draws.between(0, 1), draws.count(FEWEST, MOST));
        }
    }

    private static final double FRICTION = 0.8;

    private final Site site;
    private final Knobs knobs;
    private final double size;
    private final double load;
    /** The mass of what is cut into pieces to bear the load. */
    private final double bearer;

    public CalmBuilds(Draws draws, Knobs knobs) {
        site = new Site(draws);
        this.knobs = knobs;
        size = site.size;
        load = knobs.ratio * site.lightest;
        bearer = Knobs.MOST * site.lightest;
    }

    /** About one swing of a pendulum of its size, at 60 ticks a second. */
    public int ticks() {
        return (int) Math.max(20, Math.min(180, 360 * size / site.speed));
    }

    /** The load slides a little way over a pile of slabs, which grip each other harder than they grip it. */
    public WorldPlan stack() {
        pile(Xyz.ZERO, 0.8 * size, 0.5 * size, bearer);
        BodyPlan top = site.box(new Xyz(0.3, 0.15, 0.3).times(size), Xyz.Y.times(0.65 * size), load);
        top.velocity = Xyz.X.times(0.5 * knobs.pace * site.speed);
        WorldPlan plan = finish(0, size);
        top.friction = FRICTION / 4;
        return plan;
    }

    public WorldPlan chain() {
        return sling(List.of(Xyz.ZERO));
    }

    public WorldPlan loop() {
        return sling(List.of(Xyz.X, Xyz.X.times(-1)));
    }

    public WorldPlan net() {
        return sling(List.of(Xyz.X, Xyz.X.times(-1), Xyz.Z, Xyz.Z.times(-1)));
    }

    /** The load swings under the tip of a beam of welded blocks. */
    public WorldPlan beam() {
        double pitch = 3 * size / knobs.count;
        BodyPlan last = null;
        for (int i = 0; i < knobs.count; i++) {
            BodyPlan block = site.box(
                    new Xyz(pitch / 2, 0.2 * size, 0.2 * size), Xyz.X.times((i + 0.5) * pitch), bearer / knobs.count);
            site.join(JointType.WELD, last, block, Xyz.X.times(i * pitch));
            last = block;
        }
        Xyz tip = Xyz.X.times(3 * size);
        BodyPlan bob = cube(tip.plus(Xyz.Y, -size));
        site.join(JointType.BALL, last, bob, tip);
        bob.carry(Xyz.ZERO, new Xyz(1, 0, 1).times(0.3 * knobs.pace * site.speed / size), tip);
        site.ignoreEachOther();
        return finish(-6 * size, size);
    }

    public WorldPlan swing() {
        BodyPlan seat = Linkages.swing(site, knobs.count, knobs.pace, bearer / knobs.count, load);
        site.plan.bodies.remove(seat);
        site.plan.bodies.add(seat);
        site.ignoreEachOther();
        return finish(-6 * size, 3 * size);
    }

    public WorldPlan cart() {
        double speed = 2 * knobs.pace * site.speed;
        BodyPlan chassis = Cars.cart(site, 0, 2 * site.lightest, /* ballWheels= */ false, speed);
        pile(chassis.position.plus(Xyz.Y, 0.12 * size), 0.35 * size, 0.4 * size, load);
        site.plan.bodies.forEach(body -> body.velocity = chassis.velocity);
        return finish(0, 5 * speed + size);
    }

    /** The raft and its load together weigh a third of what it can bear. */
    public WorldPlan raft() {
        BodyPlan raft = site.box(new Xyz(1, 0.2, 1).times(size), Xyz.Y.times(0.2 * size), 1);
        raft.mass = Floats.WATER_DENSITY * raft.volume() / 3 / (1 + knobs.ratio);
        pile(Xyz.Y.times(0.4 * size), 0.4 * size, 0.3 * size, knobs.ratio * raft.mass);
        site.carry(Xyz.X.times(0.2 * knobs.pace * site.speed), Xyz.ZERO, Xyz.ZERO);
        WorldPlan plan = finish(-3 * size, 3 * size);
        Floats.flood(site, 2);
        return plan;
    }

    /** The riders need under half of their grip. */
    public WorldPlan turntable() {
        BodyPlan table = Platforms.table(site, true);
        pile(Xyz.X.times(0.5 * size), 0.3 * size, 0.15 * size, bearer);
        site.box(new Xyz(0.25, 0.05, 0.25).times(size), new Xyz(0.5, 0.2, 0).times(size), load);
        site.carry(Xyz.ZERO, Xyz.Y.times(0.8 * knobs.pace * site.speed / size), Xyz.ZERO);
        table.type = BodyType.KINEMATIC;
        return finish(-2 * size, size);
    }

    /** The load hangs at the origin, from a chain that leads up to each side. */
    private WorldPlan sling(List<Xyz> sides) {
        BodyPlan bob = cube(Xyz.ZERO);
        Xyz hook = Xyz.ZERO;
        for (Xyz side : sides) {
            hook = hang(bob, side, load / sides.size());
        }
        double rate = 0.2 * knobs.pace * site.speed / size;
        if (sides.size() <= 2) {
            site.carry(Xyz.ZERO, Xyz.X.times(rate), hook);
        } else {
            bob.spin = Xyz.Y.times(10 * rate);
        }
        site.plan.bodies.remove(bob);
        site.plan.bodies.add(bob);
        site.ignoreEachOther();
        return finish(-6 * size, 3 * size);
    }

    /**
     * Adds a chain in equilibrium: each link lies along the force at its middle, which is a sideways pull that is the same
     * in all, and the weight below. Returns its top.
     */
    private Xyz hang(BodyPlan bob, Xyz side, double borne) {
        double each = bearer / knobs.count;
        Xyz pull = side.times(0.5 * (borne + bearer));
        Xyz knot = Xyz.ZERO;
        BodyPlan below = bob;
        for (int i = 0; i < knobs.count; i++) {
            Xyz next = knot.plus(pull.plus(Xyz.Y, borne + (i + 0.5) * each).unit(), 3 * size / knobs.count);
            BodyPlan link = site.box(new Xyz(0.2, 0.2, 0.2).times(size), knot.toward(next, 0.5), each);
            site.join(JointType.BALL, link, below, knot);
            below = link;
            knot = next;
        }
        site.join(JointType.BALL, null, below, knot);
        return knot;
    }

    private BodyPlan cube(Xyz position) {
        return site.box(new Xyz(0.3, 0.3, 0.3).times(size), position, load);
    }

    private void pile(Xyz base, double halfWidth, double height, double mass) {
        double thickness = height / knobs.count;
        for (int i = 0; i < knobs.count; i++) {
            site.box(
                    new Xyz(halfWidth, thickness / 2, halfWidth),
                    base.plus(Xyz.Y, (i + 0.5) * thickness),
                    mass / knobs.count);
        }
    }

    /** Takes out what was drawn at random, which would differ with the count. */
    private WorldPlan finish(double floor, double clearance) {
        WorldPlan plan = site.enclose(Rooms.BOXES, floor, clearance);
        for (BodyPlan body : plan.bodies) {
            body.friction = FRICTION;
            body.restitution = 0;
        }
        return plan;
    }
}
