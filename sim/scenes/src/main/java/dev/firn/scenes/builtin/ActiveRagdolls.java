package dev.firn.scenes.builtin;

import dev.firn.character.balance.Balancer;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.EventType;
import dev.firn.physics.Events;
import dev.firn.physics.JointDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.play.Placard;
import dev.firn.scenes.probe.BallTrial;
import java.util.List;

/** Bodies that stand by their motors, and the balls that test them. */
final class ActiveRagdolls {
    /** The tick at which the balls are released. */
    static final int THROW_TICK = 120;

    static final SceneDef ARTICLE = new SceneDef(
            "active-ragdoll",
            "A 14 kg ball hits a hinged ragdoll that has a helper torque, and a twin whose motors cut out",
            1200,
            new CameraHint(3.9, 2.2, 4.3, 0, 1.1, -0.3),
            BallTrial.SETTINGS,
            scene -> {
                scene.world().add(BallTrial.floor());
                strike(scene, "active", 1.5, HingedDoll.LEG_STIFFNESS, false);
                strike(scene, "twin", -1.5, HingedDoll.LEG_STIFFNESS, true);
            });

    static final SceneDef SWEEP = new SceneDef(
            "stiffness-sweep",
            "The hinged ragdoll with legs of 400, 1,500 and 10,000 N·m/rad",
            1200,
            new CameraHint(4.9, 2.5, 5.9, 0.5, 1.1, -0.3),
            BallTrial.SETTINGS,
            scene -> {
                scene.world().add(BallTrial.floor());
                strike(scene, "soft", -3, 400, false);
                strike(scene, "active", 0, HingedDoll.LEG_STIFFNESS, false);
                strike(scene, "stiff", 3, 10_000, false);
            });

    static final SceneDef STEPPERS = new SceneDef(
            "balance",
            "Ragdolls of four sizes step to catch themselves with no helper; the last is felled, and gets up",
            2000,
            new CameraHint(1.5, 2.4, 7.5, 0, 0.8, 0),
            BallTrial.SETTINGS,
            scene -> {
                scene.world().add(BallTrial.floor());
                pelt(scene, "small", -3.3, Humanoid.of(1.5, 45), 0.16, 180);
                pelt(scene, "average", -1.1, Humanoid.of(1.8, 86.7), 0.16, 90);
                pelt(scene, "large", 1.1, Humanoid.of(2.1, 130), 0.16, 45);
                pelt(scene, "felled", 3.3, Humanoid.of(1.8, 86.7), 1, 0);
            });

    private static final double BALL_KG = 14;
    private static final double BALL_RADIUS = 0.15;
    private static final double ROPE = 2;
    private static final double PLACARD_HEIGHT = 2;

    private ActiveRagdolls() {}

    /** The ball hangs on a rope, and is at the bottom of its swing when it meets the chest. It is slowed once it has struck. */
    private static void strike(Scene scene, String name, double x, double stiffness, boolean cutsOut) {
        HingedDoll doll = new HingedDoll(scene, name, x, stiffness);
        scene.introduce(new Placard(
                new Vec3(x, PLACARD_HEIGHT, 0),
                () -> List.of(
                        name,
                        doll.isPowered() ? "legs " + Scalars.round(stiffness) + " N·m/rad" : "motors off",
                        "helper " + Scalars.round(Math.abs(doll.helperTorque())) + " N·m")));
        Body ball = scene.add(
                name + "-ball",
                BodyDef.dynamic(Shapes.sphere(BALL_RADIUS)).mass(BALL_KG).at(x, 1.4, 0.35));
        scene.world()
                .add(JointDef.distance(null, ball)
                        .anchorA(x, 1.4 + ROPE, 0.35)
                        .anchorB(x, 1.4, 0.35)
                        .limits(0, ROPE));
        Events events = scene.world().events();
        scene.addScript(tick -> {
            if (tick == THROW_TICK) {
                ball.setVelocity(0, 0, -BallTrial.SPEED);
            }
            if (tick == THROW_TICK + 120) {
                ball.setLinearDamping(4);
            }
            for (int i = 0; cutsOut && doll.isPowered() && i < events.count(); i++) {
                if (events.type(i) == EventType.CONTACT_HIT
                        && (events.bodyA(i).equals(ball) || events.bodyB(i).equals(ball))) {
                    doll.cutMotors();
                }
            }
            doll.balance();
        });
    }

    private static void pelt(Scene scene, String name, double x, Humanoid body, double ballShare, double degrees) {
        Balancer balancer = scene.introduce(new Balancer(scene.world(), scene.ledger(), body, new Vec3(x, 0, 0), 0));
        List<String> lines = List.of(name, body.height() + " m, " + Scalars.round(body.mass()) + " kg", "no helper");
        scene.introduce(new Placard(new Vec3(x, PLACARD_HEIGHT + 0.3, 0), () -> lines));
        scene.name(name, balancer.ragdoll().segment(HumanBone.PELVIS).body());
        Body ball = scene.world()
                .add(BallTrial.ball(balancer, ballShare * body.mass(), degrees).enabled(false));
        scene.addScript(tick -> {
            if (tick == THROW_TICK) {
                ball.setEnabled(true);
            }
            balancer.update();
        });
    }
}
