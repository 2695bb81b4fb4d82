package dev.firn.golden;

import dev.firn.physics.AxisLock;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Combine;
import dev.firn.physics.Joint;
import dev.firn.physics.JointAxis;
import dev.firn.physics.JointDef;
import dev.firn.physics.Material;
import dev.firn.physics.Motor;
import dev.firn.physics.Part;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.Spring;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;

/**
 * A world with every shape, joint and setting of the first release, each in a bay of its own and set up so that losing it changes the
 * motion. {@link #main}, run on a release's jars, writes that release's stored worlds. Stored files depend on this recipe, so it
 * never changes; what a later release adds gets a recipe of its own.
 */
final class Exhibits {
    private static final double BAY = 10;
    private static final Shape CUBE = Shapes.box(0.25, 0.25, 0.25);
    private static final BodyDef CRATE = BodyDef.dynamic(CUBE);
    private static final BodyDef BALL = BodyDef.dynamic(Shapes.sphere(0.25));
    private static final double[] WEDGE = {-1, 0, -1, 1, 0, -1, 1, 0, 1, -1, 0, 1, -0.5, 0.6, 0, 0.5, 0.6, 0};

    private final World world = World.create(WorldSettings.defaults()
            .withGravity(0, -9, 0)
            .withSubsteps(5)
            .withSleepTicks(20)
            .withAngularDamping(0.02));

    /** The x of the bay that is being filled. */
    private double x;

    private Exhibits() {
        world.add(BodyDef.fixed(Shapes.box(400, 0.5, 20)).at(400, -0.5, 0));
        addConvexShapes();
        addSurfaces();
        addMaterials();
        addBodySettings();
        addVolumes();
        addJoints();
        addEdits();
    }

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        write(folder, "exhibits-new", build());
        write(folder, "exhibits-played", play());
    }

    /** Before its first tick. */
    static World build() {
        return new Exhibits().world;
    }

    /** With sleepers, contacts, events, a broken joint, and edits that the next tick has yet to see. */
    private static World play() {
        Exhibits exhibits = new Exhibits();
        World world = exhibits.world;
        Body late = exhibits.add(CRATE, 0.25);
        for (int tick = 0; tick < 150; tick++) {
            if (tick == 149) {
                exhibits.add(BALL.velocity(0, -5, 0), 0.3);
            }
            world.step();
        }
        late.applyForceAt(0, 500, 0, late.x() + 0.2, 0.25, 0);
        return world;
    }

    private static void write(Path folder, String name, World world) throws IOException {
        Files.write(folder.resolve(name + ".world"), world.save());
        Files.write(folder.resolve(name + ".txt"), Inventory.of(world));
    }

    /** Into a new bay. */
    private Body add(BodyDef def, double height) {
        x += BAY;
        return addBeside(def, 0, height);
    }

    private Body addBeside(BodyDef def, double offset, double height) {
        return world.add(def.at(x + offset, height, 0));
    }

    private void addConvexShapes() {
        add(BALL.velocity(1, 0, 0).rollingResistance(0.1), 0.25);
        add(BodyDef.dynamic(Shapes.capsule(0.2, 0.4)).rotated(0, 0, 1, 1), 0.3);
        add(BodyDef.dynamic(Shapes.cylinder(0.3, 0.1)).angularVelocity(0, 4, 0), 0.1);
        add(BodyDef.dynamic(Shapes.hull(WEDGE)), 0.1);
        add(BodyDef.dynamic(Shapes.hull(WEDGE, 0.05).scaled(0.5, 0.5, 0.5)), 0.2);
        add(CRATE, 0.25);
        addBeside(CRATE, 0.05, 0.75);
        addBeside(CRATE, 0, 1.25);
        add(
                BodyDef.dynamic(
                                Part.of(CUBE).at(-0.5, 0, 0).density(200).friction(0.1),
                                Part.of(CUBE).at(0.5, 0, 0).rotated(0, 1, 0, 3).frictionCombine(Combine.MAXIMUM),
                                Part.of(Shapes.sphere(1)).sensor(true).layer(2).mask(1))
                        .velocity(2, 0, 0),
                0.25);
    }

    private void addSurfaces() {
        List<Material> materials = List.of(
                Material.of(0.02, 0).frictionCombine(Combine.MINIMUM),
                Material.of(0.9, 0.5).rollingResistance(0.1).restitutionCombine(Combine.AVERAGE));
        double[] ramp = {-4, 1, -2, -4, 1, 2, 4, 0, 2, 4, 0, -2};
        add(
                BodyDef.fixed(
                        Shapes.mesh(ramp, new int[] {0, 1, 2, 0, 2, 3}).withMaterials(materials, new int[] {0, 0})),
                0.5);
        addBeside(CRATE.rotated(0, 0, -0.0623, 1), -3, 1.63);

        boolean[][] holes = {{true, false}, {false, false}};
        double[][] heights = {{0, 0, 0.1}, {0, 0, 0}, {0.2, 0, 0}};
        Shape field = Shapes.heightfield(heights, 2, 1.5)
                .withHoles(holes)
                .withMaterials(materials, new int[] {-1, -1, 0, 0, -1, -1, 1, 1});
        add(BodyDef.fixed(field), 1);
        world.add(BALL.at(x + 1, 1.5, 0.75));
        world.add(BALL.at(x + 3, 2, 2.2));
    }

    private void addMaterials() {
        add(CRATE.friction(0.1).frictionCombine(Combine.MULTIPLY).velocity(2, 0, 0), 0.25);
        add(BALL.restitution(0.8).restitutionCombine(Combine.AVERAGE), 1);
        add(BodyDef.fixed(Shapes.box(3, 0.1, 1)).surfaceVelocity(0.5, 0, 0), 0.1);
        addBeside(CRATE, -2, 0.45);
        add(BodyDef.fixed(Shapes.box(1, 0.05, 1)).oneWay(0, 1, 0), 1);
        addBeside(BALL.velocity(0, 5, 0), 0, 0.25);
    }

    private void addBodySettings() {
        add(
                BALL.gravityScale(0)
                        .linearDamping(0.5)
                        .angularDamping(2)
                        .velocity(1, 0, 0)
                        .angularVelocity(0, 0, 5),
                3);
        BodyDef top = CRATE.gravityScale(0)
                .mass(3)
                .centerOfMass(0.1, 0, 0)
                .inertia(0.1, 0.2, 0.25)
                .angularVelocity(1, 2, 0.5);
        add(top, 3);
        add(top.gyroscopic(false), 3);
        add(CRATE.lock(AxisLock.MOVE_Y, AxisLock.TURN_X).velocity(0.5, 0, 0), 3);
        add(CRATE.allowSleep(false), 0.25);
        add(CRATE.sleepSpeed(20).friction(0).velocity(0.5, 0, 0), 0.25);
        add(BALL.bullet(true).velocity(0, -200, 0), 5);
        add(CRATE.enabled(false).velocity(1, 2, 3), 2);
        add(BodyDef.kinematic(CUBE).velocity(0, 0.3, 0).angularVelocity(0, 1, 0), 1);
        add(BodyDef.kinematic(CUBE).placedByHand(true), 1);
    }

    private void addVolumes() {
        add(BodyDef.fixed(Shapes.box(3, 1, 3)).water(1025, 2).surfaceVelocity(0.2, 0, 0), 1);
        addBeside(CRATE.density(400), 0, 2);
        add(BodyDef.fixed(Shapes.sphere(1)).sensor(true), 0);
        addBeside(CRATE, 0, 0.25);
    }

    private void addJoints() {
        Spring soft = Spring.hertz(2, 0.7);
        hang((a, b) -> JointDef.ball(a, b).at(x - 1, 3, 0).cone(0.5).twist(-0.2, 0.3));
        Joint posed =
                hang((a, b) -> JointDef.ball(a, b).motor(Motor.spring(soft).withMaxForce(300)));
        posed.setTargetRotation(0.3, 0, 0.2, 1);
        posed.setTargetSpin(0, 0.1, 0);
        hang((a, b) -> JointDef.revolute(a, b).axis(0, 1, 0).motor(Motor.velocity(8, 100)));
        hang((a, b) ->
                JointDef.revolute(a, b).at(x - 1, 3, 0).axis(0, 0, 1).limits(-0.4, 0.1, Spring.force(9000, 900)));
        hang((a, b) -> JointDef.revolute(a, b).at(x - 1, 3, 0).axis(0, 0, 1).motor(Motor.friction(900)));
        hang((a, b) -> JointDef.prismatic(a, b)
                .axis(1, 1, 0)
                .limits(-0.2, 2)
                .motor(Motor.position(1, Spring.acceleration(40, 10))));
        hang((a, b) -> JointDef.weld(a, b).at(x - 1, 3, 0).breakForce(1e5).breakTorque(1e5));
        hang((a, b) -> JointDef.weld(a, b).breakForce(100));
        hang((a, b) -> JointDef.weld(a, b).at(x - 1, 3, 0).breakTorque(100));
        hang((a, b) -> JointDef.distance(a, b).anchorA(x - 1, 4, 0));
        hang((a, b) -> JointDef.distance(a, b).anchorA(x, 4, 0).limits(0, 1.5));
        hang((a, b) -> JointDef.wheel(a, b)
                .axis(0, 0, 1)
                .up(0, 1, 0)
                .suspension(-0.3, 0.1, soft)
                .steering(-0.5, 0.5, Motor.position(0.3, soft))
                .motor(Motor.velocity(-3, 50)));
        hang((a, b) -> JointDef.sixAxis(a, b)
                .lock(JointAxis.X, JointAxis.TURN_X)
                .limits(JointAxis.RADIUS_X, 0, 0.4)
                .limits(JointAxis.TURN_Y, -0.1, 0.1)
                .motor(JointAxis.TURN_Z, Motor.velocity(2, 80)));
        hang((a, b) -> JointDef.drag(b).at(x, 3.2, 0)).dragTo(x + 1, 4, 0);

        for (boolean collide : new boolean[] {true, false}) {
            Body base = add(CRATE, 0.25);
            world.add(JointDef.prismatic(base, addBeside(BALL, 0, 1))
                    .axis(0, 1, 0)
                    .collide(collide));
        }
    }

    /** A crate, held by the joint to a post. */
    private Joint hang(BiFunction<Body, Body, JointDef> joint) {
        Body crate = add(CRATE, 3);
        Body post = addBeside(BodyDef.fixed(Shapes.sphere(0.05)).rotated(1, 2, 3, 4), -3, 3);
        return world.add(joint.apply(post, crate));
    }

    /** What only setters can bring about. */
    private void addEdits() {
        Body retuned = add(
                BodyDef.dynamic(Part.of(CUBE).friction(0.9).restitution(0.9)).velocity(2, 0, 0), 0.5);
        retuned.setFriction(0.05);
        retuned.setRestitution(0.1);
        retuned.setMass(7);
        retuned.applyForce(0, 0, 200);
        add(BodyDef.dynamic(Part.of(CUBE).mask(-1)).linearDamping(2), 0.25).setFilter(4, 2);
        world.ignorePair(add(CRATE, 0.25), addBeside(BALL, 0, 1));
        add(BodyDef.kinematic(CUBE), 1).moveTo(x + 0.5, 1, 0, 0, 0.1, 0, 1);

        Body first = add(CRATE, 1);
        world.add(JointDef.ball(first, addBeside(CRATE, 1, 1)));
        world.add(JointDef.ball(null, add(CRATE, 1)));
        world.remove(first);
    }
}
