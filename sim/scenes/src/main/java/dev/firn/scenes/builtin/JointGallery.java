package dev.firn.scenes.builtin;

import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Joint;
import dev.firn.physics.JointAxis;
import dev.firn.physics.JointDef;
import dev.firn.physics.Motor;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.Spring;
import dev.firn.physics.WorldSettings;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;

/** Every type of joint at work: tall exhibits in a row at the back, and low ones in front. Each method takes its exhibit's x. */
final class JointGallery {
    static final SceneDef SCENE = new SceneDef(
            "joints",
            "Every type of joint, with limits, springs and motors, and a weld that breaks",
            600,
            new CameraHint(1.5, 6, 13.5, 0, 1.3, 0),
            WorldSettings.defaults(),
            scene -> new JointGallery(scene).fill());

    /** Each motor's target changes after this many ticks. */
    static final int BEAT = 100;

    private static final double BACK = -2;
    private static final double FRONT = 3;
    private static final double BEAM = 4.4;
    private static final double POST = 0.08;

    private final Scene scene;

    private JointGallery(Scene scene) {
        this.scene = scene;
    }

    private void fill() {
        add(BodyDef.fixed(Shapes.box(30, 0.5, 30)).at(0, -0.5, 0));
        addWindmill(-6.5);
        addLift(-3.2);
        addGantry(3.6);
        addBreakingShelf(-5.5);
        addWheel(-2.2);
        addHammer(0);
        addSprungTable(2.3);
        addDraggedCrate(4.4);
    }

    private void addWindmill(double x) {
        Body post = post(x, 3, BACK);
        Body sails = add(BodyDef.dynamic(Part.of(Shapes.box(1.4, 0.16, 0.04)), Part.of(Shapes.box(0.16, 1.4, 0.04)))
                .at(x, 3, BACK + 0.13)
                .mass(20));
        scene.add(
                "revolute",
                JointDef.revolute(post, sails)
                        .at(x, 3, BACK + 0.17)
                        .axis(0, 0, 1)
                        .motor(Motor.velocity(1.5, 200)));
    }

    private void addLift(double x) {
        Body post = post(x - 0.9, 3.6, BACK);
        Body deck =
                add(BodyDef.dynamic(Shapes.box(0.7, 0.08, 0.6)).at(x, 0.4, BACK).mass(40));
        add(crate(0.3).at(x, 0.78, BACK));
        Joint lift = scene.add(
                "prismatic",
                JointDef.prismatic(post, deck)
                        .at(x - 0.78, 0.4, BACK)
                        .axis(0, 1, 0)
                        .limits(0, 2.4)
                        .motor(Motor.velocity(0, 3000)));
        scene.addScript(tick -> lift.setSpeed(1.8 * sway(tick)));
    }

    private void addGantry(double x) {
        post(x - 4.4, BEAM, BACK);
        post(x + 4.4, BEAM, BACK);
        Body beam = add(BodyDef.fixed(Shapes.box(4.5, POST, POST)).at(x, BEAM + POST, BACK));
        addChain(beam, x - 3);
        scene.add("rod", hang(beam, x - 0.8, 1.6));
        scene.add("rope", hang(beam, x + 1.2, 0.9).limits(0, 2.5));
        scene.add("spring", hang(beam, x + 3.1, 0).motor(Motor.position(1.2, Spring.hertz(0.6, 0.02))));
    }

    private void addChain(Body beam, double x) {
        double length = 0.6;
        Body above = beam;
        for (int i = 0; i < 5; i++) {
            double top = BEAM - i * length;
            Body link = add(BodyDef.dynamic(Shapes.capsule(0.11, length / 2 - 0.13))
                    .at(x, top - length / 2, BACK)
                    .velocity(0.3 * i, 0, 0.7 * i));
            JointDef ball = JointDef.ball(above, link)
                    .at(x, top, BACK)
                    .axis(0, -1, 0)
                    .cone(0.5)
                    .twist(-0.3, 0.3);
            if (i == 0) {
                scene.add("ball", ball);
            } else {
                scene.world().add(ball);
            }
            above = link;
        }
    }

    /** A bob on a distance joint, let go this far in front of the beam. */
    private JointDef hang(Body beam, double x, double out) {
        double y = BEAM - 1.2;
        Body bob = add(BodyDef.dynamic(Shapes.sphere(0.3)).at(x, y, BACK + out).mass(10));
        return JointDef.distance(beam, bob).anchorA(x, BEAM, BACK).anchorB(x, y, BACK + out);
    }

    /** The weld bears the shelf's 50 N·m, but not the weight that is dropped on it. */
    private void addBreakingShelf(double x) {
        Body post = post(x, 1.3, FRONT);
        Body shelf = add(BodyDef.dynamic(Shapes.box(0.8, 0.06, 0.35))
                .at(x + 0.9, 1.2, FRONT)
                .mass(6));
        scene.add("weld", JointDef.weld(post, shelf).at(x + 0.1, 1.2, FRONT).breakTorque(400));
        Body weight = add(crate(0.25).mass(60).at(x + 1.3, 2.3, FRONT).gravityScale(0));
        scene.addScript(tick -> {
            if (tick == BEAT) {
                weight.setGravityScale(1);
            }
        });
    }

    private void addWheel(double x) {
        Body post = post(x, 1.3, FRONT - 0.55);
        Body wheel = add(BodyDef.dynamic(Shapes.cylinder(0.55, 0.12))
                .at(x, 1.1, FRONT)
                .rotated(1, 0, 0, 1)
                .mass(20));
        Joint hub = scene.add(
                "wheel",
                JointDef.wheel(post, wheel)
                        .axis(0, 0, 1)
                        .up(0, 1, 0)
                        .suspension(-0.45, 0.2, Spring.hertz(1.2, 0.03))
                        .steering(-0.5, 0.5, Motor.spring(Spring.hertz(1.5, 1)))
                        .motor(Motor.velocity(3, 50)));
        scene.addScript(tick -> hub.setTarget(JointAxis.TURN_Y, 0.4 * sway(tick)));
    }

    /** An orientation motor holds it up, and leans it from side to side. */
    private void addHammer(double x) {
        Body post = post(x, 0.6, FRONT);
        Body hammer = add(BodyDef.dynamic(
                        Part.of(Shapes.capsule(0.1, 0.4)).at(0, 0.5, 0),
                        Part.of(Shapes.box(0.3, 0.14, 0.14)).at(0, 1, 0))
                .at(x, 0.65, FRONT)
                .mass(5));
        Joint wrist = scene.add(
                "orientation",
                JointDef.ball(post, hammer).at(x, 0.65, FRONT).motor(Motor.spring(Spring.force(400, 90))));
        scene.addScript(tick -> wrist.setTargetRotation(0, 0.3 * sway(tick), 0.25 * sway(tick), 1));
    }

    private void addSprungTable(double x) {
        Body post = post(x, 0.45, FRONT);
        Body table =
                add(BodyDef.dynamic(Shapes.box(0.7, 0.06, 0.7)).at(x, 1, FRONT).mass(15));
        Motor upright = Motor.spring(Spring.force(300, 15));
        scene.add(
                "six-axis",
                JointDef.sixAxis(post, table)
                        .lock(JointAxis.X, JointAxis.Z)
                        .limits(JointAxis.Y, -0.45, 0.1)
                        .limits(JointAxis.SWING_Y, 0, 0.3)
                        .motor(JointAxis.Y, Motor.spring(Spring.force(1200, 40)))
                        .motor(JointAxis.TURN_X, upright)
                        .motor(JointAxis.TURN_Z, upright)
                        .motor(JointAxis.TURN_Y, Motor.velocity(0.8, 30)));
        add(crate(0.2).at(x + 0.35, 2, FRONT));
    }

    private void addDraggedCrate(double x) {
        Body crate = add(crate(0.3).at(x, 0.3, FRONT).angularDamping(1));
        Joint hand = scene.add(
                "drag", JointDef.drag(crate).at(x + 0.3, 0.6, FRONT + 0.3).motor(Motor.spring(Spring.hertz(1.2, 1))));
        scene.addScript(tick -> hand.dragTo(x + 0.9 + 0.6 * sway(tick), 1.7 + 0.4 * sway(tick + BEAT / 2), FRONT));
    }

    /** 1 for a beat, and then −1 for a beat. */
    private static int sway(long tick) {
        return tick / BEAT % 2 == 0 ? 1 : -1;
    }

    private static BodyDef crate(double half) {
        return BodyDef.dynamic(Shapes.box(half, half, half)).density(120);
    }

    private Body post(double x, double height, double z) {
        return add(BodyDef.fixed(Shapes.box(POST, height / 2, POST)).at(x, height / 2, z));
    }

    private Body add(BodyDef body) {
        return scene.world().add(body);
    }
}
