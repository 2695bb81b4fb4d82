package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.eventTypes;
import static dev.firn.physics.Lab.eventsOver;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContactModifierTest {
    private static final double BREAKING_IMPULSE = 30;
    private static final BodyDef ROCK = ball(0.1).mass(10).at(-3, 0.5, 0.5);

    static List<Shape> panes() {
        return List.of(
                Shapes.box(0.01, 2, 2),
                Shapes.mesh(new double[] {0, -2, -2, 0, -2, 9, 0, 9, -2}, new int[] {0, 1, 2}),
                Grids.filled(Grids.EMPTY_SMALL, 0, -8, -8, 1, 16, 16, Grids.ICE));
    }

    @ParameterizedTest
    @MethodSource("panes")
    void aRockGoesThroughTheGlassThatItBreaksAndLosesJustThatImpulse(Shape shape) {
        for (double speed : new double[] {2, 8, 40, 200}) {
            World world = worldOf(SPACE.withContactModifier(contact -> contact.setMaxImpulse(BREAKING_IMPULSE)));
            Body pane = world.add(BodyDef.fixed(shape).modifiesContacts(true));
            Body rock = world.add(ROCK.velocity(speed, 0, 0));
            for (int tick = 0; tick < 120; tick++) {
                world.step();
                int hit = eventTypes(world).indexOf(EventType.CONTACT_HIT);
                if (hit >= 0 && world.events().impulse(hit) > 0.999 * BREAKING_IMPULSE) {
                    assertThat(world.events().impulse(hit)).isLessThan(1.001f * (float) BREAKING_IMPULSE);
                    world.remove(pane);
                }
            }
            assertThat(velocity(rock).x)
                    .as("from %s m/s", speed)
                    .isCloseTo(Math.max(0, speed - BREAKING_IMPULSE / 10), within(0.01));
        }
    }

    @ParameterizedTest
    @MethodSource("panes")
    void aDroppedContactStopsNothingAndRaisesNoEvent(Shape shape) {
        World world = worldOf(
                SPACE.withContactModifier(Contact::drop),
                BodyDef.fixed(shape),
                BodyDef.fixed(shape).at(9, 0, 0));
        Body rock = world.add(ROCK.velocity(150, 0, 0).modifiesContacts(true).bullet(true));
        assertThat(eventsOver(world, 10)).isEmpty();
        assertThat(rock.x()).isCloseTo(22, within(1e-3));
    }

    @Test
    void theStoneBehindDroppedCellsStillStops() {
        Shape wall =
                Grids.filled(Grids.filled(Grids.EMPTY, 0, -2, -2, 2, 4, 4, Grids.ICE), 2, -2, -2, 1, 4, 4, Grids.STONE);
        World world = worldOf(
                SPACE.withContactModifier(contact -> {
                    if (contact.blockA() == Grids.ICE) {
                        contact.drop();
                    }
                }),
                BodyDef.fixed(wall).modifiesContacts(true));
        Body slow = world.add(ROCK.velocity(5, 0, 0));
        Body fast = world.add(ROCK.at(-3, -1, -1).velocity(200, 0, 0));
        run(world, 90);
        assertThat(new double[] {slow.x(), fast.x()}).containsExactly(new double[] {1.9, 1.9}, within(0.005));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 40})
    void aCapUnderTheWeightLetsBodiesSinkAtTheDifference(int count) {
        World world = worldOf(
                EARTH.withContactModifier(contact -> contact.setMaxImpulse(0.75 * 1000 * G / 60)),
                FLOOR.modifiesContacts(true));
        List<Body> crates = IntStream.range(0, count)
                .mapToObj(i -> world.add(CUBE.at(2 * i, 0.5, 0)))
                .toList();
        run(world, 20);
        assertThat(crates)
                .allSatisfy(crate -> assertThat(velocity(crate).y).isCloseTo(-0.25 * G / 3, withinPercentage(1)));
    }

    @Test
    void frictionRestitutionAndSurfaceVelocityAreThoseThatItSets() {
        World world = worldOf(
                EARTH.withContactModifier(contact -> {
                    switch (String.valueOf(contact.bodyB().userObject())) {
                        case "slides" -> contact.setFriction(0.1);
                        case "bounces" -> contact.setRestitution(1);
                        default -> contact.setSurfaceVelocity(0, 0, 2);
                    }
                }),
                FLOOR);
        BodyDef crate = CUBE.modifiesContacts(true);
        Body slides = world.add(crate.at(0, 0.5, 0).velocity(5, 0, 0).userObject("slides"));
        Body bounces =
                world.add(ball(0.5).modifiesContacts(true).at(0, 0.5 + G / 8, 5).userObject("bounces"));
        Body rides = world.add(crate.at(0, 0.5, 10));
        Body plain = world.add(CUBE.at(0, 0.5, 20));
        run(world, 60);
        assertThat(velocity(slides).x).isCloseTo(5 - 0.1 * G, within(0.02));
        assertThat(bounces.y()).isCloseTo(0.5 + G / 8, within(0.03));
        assertThat(velocity(rides).z).isCloseTo(2, within(0.01));
        assertThat(velocity(plain).length()).isLessThan(0.01);
    }

    @Test
    void aSavedWorldAsksForItsModifier() {
        byte[] saved = worldOf(EARTH.withContactModifier(Contact::drop)).save();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> World.load(saved))
                .withMessageContaining("contact modifier");
    }

    @Test
    void theFilterIsAskedAgainOnRequest() {
        World world = worldOf(
                EARTH.withPairFilter((a, partA, b, partB) -> a.userObject() == null && b.userObject() == null), FLOOR);
        Body crate = world.add(CUBE.at(0, 0.5, 0));
        run(world, 60);
        crate.setUserObject("ghost");
        crate.refilter();
        run(world, 10);
        assertThat(crate.y()).isLessThan(0.4);
        crate.setUserObject(null);
        crate.refilter();
        run(world, 60);
        assertThat(crate.y()).isCloseTo(0.5, within(0.01));
    }

    @Test
    void aBeginEventNamesTheTriangleAndItsMaterial() {
        Shape ground =
                Shapes.heightfield(new double[2][2], 4).withMaterials(List.of(Grids.SLIPPERY), new int[] {-1, 0});
        World world = worldOf(EARTH, BodyDef.fixed(ground), ball(0.3).at(3, 0.3, 3));
        world.step();
        assertThat(eventTypes(world)).containsExactly(EventType.CONTACT_BEGIN);
        assertThat(world.events().triangle(0)).isEqualTo(1);
        assertThat(world.events().materialA(0)).isSameAs(Grids.SLIPPERY);
        assertThat(world.events().point(0, new Vector3d()).distance(3, 0, 3)).isLessThan(1e-3);
    }

    /** With its contact dropped, the bullet's sweep asks too. The pendulum takes many steps a tick, far away. */
    @Test
    void aBulletsApproachSpeedIsItsOwnWhateverStepsOthersTake() {
        double[] fastest = {0};
        World world = worldOf(SPACE.withContactModifier(contact -> {
            fastest[0] = Math.max(fastest[0], contact.approachSpeed());
            contact.drop();
        }));
        Body pendulum = world.add(Lab.ball(0.1).at(0, 100.5, 0).velocity(60, 0, 0));
        world.add(JointDef.ball(null, pendulum).at(0, 100, 0));
        world.add(Lab.CUBE.at(12, 0, 0));
        world.add(Lab.ball(0.05).velocity(200, 0, 0).bullet(true).modifiesContacts(true));
        run(world, 10);
        assertThat(pendulum.steps()).isGreaterThan(2);
        assertThat(fastest[0]).isCloseTo(200, within(1.0));
    }
}
