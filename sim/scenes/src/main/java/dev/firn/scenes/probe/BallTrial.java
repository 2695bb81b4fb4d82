package dev.firn.scenes.probe;

import dev.firn.character.balance.Balancer;
import dev.firn.character.ragdoll.Ragdoll;
import dev.firn.character.ragdoll.Segment;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.state.Ledger;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Joint;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/**
 * A ball that is thrown at the chest of a standing {@link Balancer} at 5 m/s, with no bounce. Speeds are relative
 * to the footing.
 *
 * @param degrees where it comes from: 0 is in front, and 90 the body's left
 */
public record BallTrial(Humanoid body, double degrees, boolean helper, boolean stepping, TrialGround footing) {
    public static final double SPEED = 5;
    public static final int MOST_STEPS = 5;
    public static final WorldSettings SETTINGS =
            WorldSettings.defaults().withTickRate(240).withContactHertz(60).withJointHertz(240);

    private static final int SETTLING_TICKS = 120;
    private static final int MOST_TICKS = 8 * 240;
    private static final int STILL_TICKS = 120;
    private static final double STILL_SPEED = 0.03;

    /** One on a still, level floor. */
    public BallTrial(Humanoid body, double degrees, boolean helper, boolean stepping) {
        this(body, degrees, helper, stepping, TrialGround.LEVEL);
    }

    /** The outcome. The torque is the greatest of any motor in any tick, in N·m. */
    public record Outcome(boolean stoodStill, int steps, double seconds, double greatestTorque) {
        public boolean survived() {
            return stoodStill && steps <= MOST_STEPS;
        }
    }

    /** A ball that is about to strike the chest. */
    public static BodyDef ball(Balancer target, double ballKg, double degrees) {
        Humanoid body = target.ragdoll().humanoid();
        double radius = 0.15 * cubeRoot(ballKg / 14);
        double x = Trig.sin(Trig.radians(degrees));
        double z = Trig.cos(Trig.radians(degrees));
        double away = 0.17 * body.height() + radius;
        Body trunk = target.ragdoll().segment(HumanBone.CHEST).body();
        Vec3 chest = trunk.position(new Vec3());
        chest.y += 0.155 * body.height();
        return BodyDef.dynamic(Shapes.sphere(radius))
                .mass(ballKg)
                .at(chest.x + away * x, chest.y, chest.z + away * z)
                .velocity(-SPEED * x, 0, -SPEED * z);
    }

    public static BodyDef floor() {
        return BodyDef.fixed(Shapes.box(40, 0.5, 40)).at(0, -0.5, 0).friction(1);
    }

    /** Throws a ball of this mass, and watches until the body has stood still for half a second, or has fallen. */
    public Outcome run(double ballKg) {
        World world = World.create(SETTINGS);
        Body platform = footing.addTo(world);
        Balancer balancer = new Balancer(world, new Ledger(), body, new Vec3(), 0);
        balancer.setHelper(helper);
        balancer.setStepping(stepping);
        Body chest = balancer.ragdoll().segment(HumanBone.CHEST).body();
        Vec3 velocity = new Vec3();
        Vec3 carried = new Vec3();
        double torque = 0;
        int still = 0;
        int tick = -SETTLING_TICKS;
        for (; tick < MOST_TICKS && still < STILL_TICKS && balancer.state() != Balancer.State.FALLEN; tick++) {
            if (tick == 0) {
                Body ball = world.add(ball(balancer, ballKg, degrees));
                ball.setVelocity(ball.velocity(velocity).add(platform.velocityAt(ball.position(carried), carried)));
            }
            footing.accelerate(platform, 1 / SETTINGS.tickRate());
            balancer.update();
            world.step();
            torque = Math.max(torque, greatestTorque(balancer.ragdoll()));
            double speed = chest.velocity(velocity)
                    .sub(platform.velocityAt(chest.centerOfMass(carried), carried))
                    .length();
            still = tick > 0 && speed < STILL_SPEED && balancer.state() == Balancer.State.STANDING ? still + 1 : 0;
        }
        return new Outcome(still == STILL_TICKS, balancer.steps(), (tick - still) / SETTINGS.tickRate(), torque);
    }

    /** The heaviest ball, in steps of 2% of the body's mass, that it survives along with every lighter one. */
    public double heaviestSurvived() {
        int percent = 0;
        while (percent < 100 && run(body.mass() * (percent + 2) / 100).survived()) {
            percent += 2;
        }
        return body.mass() * percent / 100;
    }

    private static double greatestTorque(Ragdoll ragdoll) {
        double greatest = 0;
        for (Segment segment : ragdoll.segments()) {
            Joint joint = segment.joint();
            if (joint != null) {
                greatest = Math.max(greatest, Math.abs(joint.motorForce()));
            }
        }
        return greatest;
    }

    /** By Newton's method, which every machine rounds alike. */
    private static double cubeRoot(double value) {
        double root = Math.max(1, value);
        for (int step = 0; step < 64; step++) {
            root = (2 * root + value / (root * root)) / 3;
        }
        return root;
    }
}
