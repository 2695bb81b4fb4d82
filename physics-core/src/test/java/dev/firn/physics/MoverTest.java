package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.QueryFilter.SOLIDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.shape.SlowSolid;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoverTest {
    private static final Shape CAPSULE = Shapes.capsule(0.3, 0.6);
    private static final Mover WALKER = Mover.walking(CAPSULE);
    private static final Mover CLIMBER = WALKER.stepHeight(0.35).snapDistance(0.35);

    /** From the centre to what it touches, with the skin: sideways, and down. */
    private static final double WIDE = 0.31;

    private static final double TALL = 0.91;
    private static final double EXACT = 2e-5;

    private final World world = World.create(EARTH);
    private final Queries queries = new Queries(world);
    private final Move move = new Move();
    private final Vector3d at = new Vector3d(0, TALL, 0);

    private void go(Mover mover, int times, double x, double y, double z) {
        for (int i = 0; i < times; i++) {
            queries.move(mover, at, new Vector3d(x, y, z), SOLIDS, move);
            move.position(at);
        }
    }

    private void assertAt(double x, double y, double z) {
        assertThat(at.distance(x, y, z)).as("%s, %s, %s", at.x, at.y, at.z).isLessThan(EXACT);
    }

    /** A half-space, near enough, whose face passes through a point. */
    private Body wall(double x, double y, double z, double normalX, double normalY, double normalZ) {
        Vector3d normal = new Vector3d(normalX, normalY, normalZ).normalize();
        Quaternionf turn = new Quaternionf(normal.z, 0, -normal.x, 1 + normal.y);
        return world.add(BodyDef.fixed(Part.of(Shapes.box(20, 1, 20)).at(0, -1, 0))
                .at(x, y, z)
                .rotated(normal.y == -1 ? new Quaternionf(1, 0, 0, 0) : turn));
    }

    /** A block from x to x + 20, as a box or as triangles. */
    private void block(double x, double top, boolean asMesh) {
        Shape box = Shapes.box(10, 1, 10);
        double[] xyz = IntStream.range(0, 24)
                .mapToDouble(i -> box.vertex(i / 3, new Vector3d()).get(i % 3))
                .toArray();
        int[] fan = {0, 1, 2, 0, 2, 3};
        int[] indices = IntStream.range(0, 36)
                .map(i -> box.faceVertices(i / 6)[fan[i % 6]])
                .toArray();
        world.add(BodyDef.fixed(asMesh ? Shapes.mesh(xyz, indices) : box).at(x + 10, top - 1, 0));
    }

    @Test
    void slidesAlongAWallAndReportsItsPlanes() {
        Body floor = world.add(FLOOR);
        Body wall = wall(1, 0, 0, -1, 0, 0);
        go(CLIMBER, 1, 3, -0.1, 2);

        assertAt(1 - WIDE, TALL, 2);
        assertThat(move.ground().body()).isSameAs(floor);
        assertThat(move.met().get(0).body()).isSameAs(wall);
        assertThat(move.planes().count()).isEqualTo(2);
        assertThat(move.clip(new Vector3d(3, -1, 2)).distance(0, 0, 2)).isLessThan(1e-6);
        assertThat(move.clip(new Vector3d(-3, 1, 2))).isEqualTo(new Vector3d(-3, 1, 2));
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 45, 80})
    void comesToRestInACornerOfAnyAngle(double halfDegrees) {
        double sine = Math.sin(Math.toRadians(halfDegrees));
        double cosine = Math.cos(Math.toRadians(halfDegrees));
        world.add(FLOOR);
        wall(3, 0, 0, -sine, 0, cosine);
        wall(3, 0, 0, -sine, 0, -cosine);
        go(CLIMBER, 100, 0.1, -0.01, 0.01);
        for (int i = 0; i < 10; i++) {
            go(CLIMBER, 1, 0.1, -0.01, 0.01);
            assertAt(3 - WIDE / sine, TALL, 0);
        }
        assertThat(move.planes().count()).isEqualTo(3);
    }

    @Test
    void followsACrease() {
        wall(0, -2, 0, 1, 0.5, 0);
        wall(0, -2, 0, -1, 0.5, 0);
        go(Mover.flying(CAPSULE), 1, 0.3, -5, 2);

        assertAt(0, -2 + 0.6 + WIDE * Math.sqrt(5), 2);
        assertThat(move.isGrounded()).isFalse();
    }

    @Test
    void keepsItsPaceOnAGentleSlopeAndDoesNotSlipOnIt() {
        wall(0, 0, 0, -0.5, 1, 0);
        double height = 0.6 + WIDE * Math.sqrt(1.25);
        go(CLIMBER, 20, 0, -0.1, 0);
        double x = at.x;
        go(CLIMBER, 20, 0, -0.1, 0);
        assertAt(x, height + 0.5 * x, 0);
        go(CLIMBER, 20, 0.1, -0.01, 0.05);
        assertAt(x + 2, height + 0.5 * x + 1, 1);
        go(CLIMBER, 20, -0.1, 0, 0);
        assertAt(x, height + 0.5 * x, 1);
        go(WALKER, 1, -0.1, 0, 0);
        assertThat(move.isGrounded()).isFalse();
    }

    @Test
    void cannotClimbASteepSlopeAndSlidesDownIt() {
        world.add(FLOOR);
        wall(2, 0, 0, -Math.sqrt(3), 1, 0);
        double foot = 2 - WIDE * Math.tan(Math.PI / 6);
        go(CLIMBER, 50, 0.1, -0.01, 0.02);
        assertAt(foot, TALL, 1);

        at.set(3, 6, 0);
        go(CLIMBER, 150, 0, -0.1, 0);
        assertAt(foot, TALL, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "0.05, 0.1",
        "0.2, 0.002",
        "0.2, 0.1",
        "0.35, 0.002",
        "0.35, 0.1",
        "0.35, 1",
        "0.36, 0.002",
        "0.36, 0.1",
        "0.36, 1"
    })
    void climbsStepsUpToItsHeightAtAnyPace(double height, double pace) {
        for (boolean asMesh : new boolean[] {false, true}) {
            world.bodies().forEach(world::remove);
            world.add(FLOOR);
            block(0.5, height, asMesh);
            at.set(0, TALL, 0);
            for (int i = 0; i < Math.round(1 / pace); i++) {
                go(CLIMBER, 1, pace, -0.003, 0);
                assertThat(move.isGrounded()).isTrue();
            }
            if (height <= 0.35) {
                assertAt(1, TALL + height, 0);
            } else {
                assertAt(0.5 - WIDE, TALL, 0);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void walksUpAndDownStairsWithoutLeavingTheGround(boolean asMesh) {
        world.add(FLOOR);
        for (int step = 1; step <= 8; step++) {
            block(0.5 + 0.27 * step, 0.18 * step, asMesh);
        }
        for (int i = 0; i < 160; i++) {
            go(CLIMBER, 1, i < 80 ? 0.05 : -0.05, -0.003, 0.01);
            assertThat(move.isGrounded()).isTrue();
            if (i == 79) {
                assertAt(4, TALL + 8 * 0.18, 0.8);
            }
        }
        assertAt(0, TALL, 1.6);
    }

    @Test
    void doesNotStepUnderALowCeilingNorJumpThroughIt() {
        world.add(FLOOR);
        block(0.5, 0.3, false);
        wall(0, 2 * TALL + 0.05, 0, 0, -1, 0);
        go(CLIMBER, 20, 0.1, -0.01, 0);
        assertThat(at.x).isLessThan(0.5 - 0.29);
        go(CLIMBER, 1, 0, 5, 0);
        assertThat(at.y).isCloseTo(TALL + 0.05, within(EXACT));
    }

    @Test
    void seamsOfTrianglesAndTilesDoNotTurnItFarFromTheOrigin() {
        world.add(BodyDef.fixed(Shapes.heightfield(new double[41][21], 0.25)).at(3e7 - 1, 0, -5));
        for (int tile = 0; tile < 8; tile++) {
            world.add(BodyDef.fixed(Shapes.box(0.25, 0.5, 5)).at(3e7 + 4.25 + 0.5 * tile, -0.5, 0));
        }
        for (Mover mover : new Mover[] {WALKER, Mover.flying(CAPSULE)}) {
            at.set(3e7, TALL - 0.25, 0);
            for (int i = 1; i <= 100; i++) {
                go(mover, 1, 0.07, -0.05, 0.02);
                assertAt(3e7 + 0.07 * i, TALL, 0.02 * i);
                assertThat(move.planes().count()).isEqualTo(1);
            }
        }
    }

    @Test
    void isPushedOutOfAnOverlapByTheShortestWay() {
        world.add(FLOOR);
        wall(0.1, 0, 0, -1, 0, 0);
        at.y = 0.5;
        go(WALKER, 1, 0, 0, 0);

        assertAt(0.1 - WIDE, TALL, 0);
        assertThat(move.startedInside()).isTrue();
        assertThat(move.isStuck()).isFalse();
    }

    @Test
    void crushedMoverSaysSoAndCanWalkOut() {
        block(0.25, 1.9, false);
        block(-20.25, 1.9, false);
        at.x = 0.03;
        go(WALKER, 1, 0, 0, 1);

        assertAt(0, TALL, 1);
        assertThat(move.isStuck()).isTrue();
    }

    @Test
    void risesThroughPlatformsAndTrianglesFromBehindAndLandsOnThem() {
        world.add(BodyDef.fixed(Shapes.box(2, 0.1, 2)).at(0, 2.9, 0).oneWay(0, 1, 0));
        world.add(BodyDef.fixed(Shapes.heightfield(new double[3][3], 1)).at(-0.7, 7, -0.8));
        go(WALKER, 40, 0, 0.1, 0);
        assertAt(0, TALL + 4, 0);
        go(WALKER, 1, 0, -9, 0);
        assertAt(0, TALL + 3, 0);
        go(WALKER, 60, 0, 0.1, 0);
        go(WALKER, 1, 0, -1000, 0);
        assertAt(0, TALL + 7, 0);
    }

    @Test
    void upMayBeAnyDirection() {
        wall(-2, 0, 0, 1, 0, 0);
        go(WALKER.up(2, 0, 0), 1, -5, 1, 0);

        assertAt(-2 + TALL, TALL + 1, 0);
        assertThat(move.isGrounded()).isTrue();
    }

    @Property(tries = 10, seed = "42")
    void crossesRoughGentleGroundAtItsFullPace(@ForAll long seed) {
        Random random = new Random(seed);
        double[][] heights = new double[30][];
        Arrays.setAll(heights, z -> random.doubles(30, 0, 0.25).toArray());
        Shape field = Shapes.heightfield(heights, 0.4);
        Queries asker = new Queries(Lab.worldOf(EARTH, BodyDef.fixed(field).at(-6, -1, -6)));
        Hit nearest = new Hit();
        asker.move(CLIMBER, at.set(0, TALL, 0), new Vector3d(0, -5, 0), SOLIDS, move);
        double heading = 7 * random.nextDouble();
        Vector3d pace = new Vector3d(0.08 * Math.cos(heading), -0.003, 0.08 * Math.sin(heading));
        for (int i = 1; i <= 60; i++) {
            asker.move(CLIMBER, move.position(at), pace, SOLIDS, move);
            asker.closestPoints(CAPSULE, move.position(at), new Quaternionf(), 1, SOLIDS, nearest);

            assertThat(Math.hypot(at.x - i * pace.x, at.z - i * pace.z)).isLessThan(1e-3);
            assertThat(nearest.distance()).isCloseTo(0.01, within(EXACT));
            assertThat(move.isGrounded()).isTrue();
        }
    }

    /** Triangles are left out, since it may pass them from behind. */
    @Property(tries = 40, seed = "41")
    void neverEntersASolidNorGoesFurtherThanAsked(@ForAll long seed) {
        RandomLevel level = new RandomLevel(seed);
        Queries asker = new Queries(level.world);
        Shape capsule = Shapes.capsule(0.2, 0.2);
        boolean walks = level.random.nextBoolean();
        Mover mover = walks ? Mover.walking(capsule).stepHeight(0.25).snapDistance(0.1) : Mover.flying(capsule);
        QueryFilter filter = SOLIDS.where((body, part) -> part.shape().triangleCount() == 0);
        SlowWorld slow = new SlowWorld(
                level.world,
                level.center,
                (body, part) -> body.isEnabled()
                        && !body.isSensor(part)
                        && body.parts().get(part).shape().triangleCount() == 0);
        Vector3d from = level.point();
        for (int i = 0; i < 25; i++) {
            asker.move(mover, from, new Vector3d(), filter, move);
            boolean free = move.planes().count() == 0 || move.planes().get(0).separation() > 0.01 - 5e-6;
            move.position(from);
            Vector3d wanted = Lab.position(level.anyBody()).sub(from).mul(level.bodies.between(0, 1.5));
            asker.move(mover, from, wanted, filter, move);
            Vector3d done = move.position(new Vector3d()).sub(from);
            SlowSolid end = slow.solid(capsule, move.position(from), new Quaternionf());
            if (free) {
                assertThat(slow.pieces.stream()
                                .mapToDouble(piece -> slow.provenGap(piece.solid(), end))
                                .min()
                                .orElseThrow())
                        .isGreaterThan(0.01 - EXACT);
                assertThat(walks ? 0 : done.distance(wanted)).isLessThan(wanted.length() + EXACT);
                assertThat(done.y)
                        .isLessThan(Math.max(0, wanted.y) + 0.25 + 1.2 * Math.hypot(wanted.x, wanted.z) + 1e-3);
                assertThat(walks ? 0 : done.length()).isLessThan(wanted.length() + EXACT);
            }
        }
    }
}
