package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.math.Vec3;
import java.util.List;
import java.util.Random;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TaperedShapesTest {
    @Test
    void aConeHasTheTextbooksMassProperties() {
        MassProperties cone = Shapes.cone(2, 1.5).massProperties(1);
        double mass = Math.PI * 4;
        assertThat(cone.mass()).isCloseTo(mass, within(1e-12));
        assertThat(cone.centerOfMass(new Vector3d()).y).isCloseTo(-0.75, within(1e-12));
        assertThat(cone.inertia(new Matrix3d()).m11).isCloseTo(0.3 * mass * 4, within(1e-12));
        assertThat(cone.inertia(new Matrix3d()).m00).isCloseTo(mass * (0.15 * 4 + 3.0 / 80 * 9), within(1e-12));
    }

    @Test
    void withoutATaperTheyAreThePlainShapesAndABallCanHoldTheOther() {
        Shape[][] alike = {
            {Shapes.taperedCapsule(0.4, 0.4, 1), Shapes.capsule(0.4, 1)},
            {Shapes.taperedCylinder(0.4, 0.4, 1), Shapes.cylinder(0.4, 1)},
            {Shapes.taperedCapsule(0.1, 2, 0.3), Shapes.sphere(2)},
            {Shapes.taperedCapsule(2, 1, 0), Shapes.sphere(2)}
        };
        for (Shape[] pair : alike) {
            assertThat(pair[0].massProperties(1)
                            .inertia(new Matrix3d())
                            .equals(pair[1].massProperties(1).inertia(new Matrix3d()), 1e-10))
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0, 0.6", "0.8, 0, 0.2", "0.5, 0.2, 0.6", "0.2, 0.6, 0.3", "0.03, 0.01, 0.05"})
    void droppedAnyWayUpTheyComeToRestOnTheGround(double bottom, double top, double halfHeight) {
        RandomBodies make = new RandomBodies(new Random(1));
        for (BodyDef ground : List.of(
                BodyDef.fixed(Shapes.plane()),
                BodyDef.fixed(Shapes.heightfield(new double[21][21], 2)).at(-20, 0, -20))) {
            for (Shape shape : List.of(
                    Shapes.taperedCylinder(bottom, top, halfHeight), Shapes.taperedCapsule(bottom, top, halfHeight))) {
                World world = worldOf(EARTH.withAngularDamping(1), ground);
                Body body = world.add(BodyDef.dynamic(shape)
                        .at(0, 3 * (halfHeight + shape.radius()), 0)
                        .rotated(make.rotation())
                        .rollingResistance(0.02));
                run(world, 900);
                Vector3d least = new Vector3d();
                body.bounds(least, new Vector3d());
                assertThat(least.y).as("%s", shape).isCloseTo(0, within(0.01 * shape.radius()));
                assertThat(body.isAsleep()).as("%s", shape).isTrue();
            }
        }
    }

    @Test
    void aRayMeetsAConesSideWhereItsSlopeSays() {
        Hit hit = new Hit();
        assertThat(new Queries(worldOf(SPACE, BodyDef.fixed(Shapes.cone(2, 1))))
                        .castRay(-5, 0.5, 0, 1, 0, 0, 9, QueryFilter.SOLIDS, hit))
                .isTrue();
        assertThat(hit.distance()).isCloseTo(4.5, within(1e-4));
    }

    @Test
    void aPlanePushesOutWhatIsUnderItFarFromItsOriginAndCannotBeDynamic() {
        World world = worldOf(EARTH, BodyDef.fixed(Shapes.plane()));
        Body crate = world.add(CUBE.at(30_000, -3, -20_000));
        run(world, 300);
        assertThat(crate.y()).isCloseTo(0.5, within(0.005));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.add(BodyDef.dynamic(Shapes.plane())))
                .withMessageContaining("plane");
    }

    @ParameterizedTest
    @ValueSource(ints = {32, 255})
    void aSimplifiedHullKeepsToItsBudgetAndLosesLittleVolume(int budget) {
        Random random = new Random(1);
        double[] xyz = new double[3 * 5000];
        for (int at = 0; at < xyz.length; at += 3) {
            Vec3 point = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            point.normalize();
            point.scale(new Vec3(3, 1, 0.5)).store(xyz, at);
        }
        Shape hull = Shapes.simplifiedHull(xyz, budget);
        // The best polytope of n vertices in a ball lacks about 4√3 / n × π / 3 of it.
        assertThat(hull.vertexCount()).isBetween(budget / 2, budget);
        assertThat(hull.volume() / (2 * Math.PI)).isBetween(1 - 12.0 / budget, 1.0);
    }

    @Test
    void aSimplifiedHullOfATiltedFoilKeepsToItsBudget() {
        double[] xyz = new double[3 * 120];
        for (int i = 0; i < 120; i++) {
            double angle = Math.PI * Math.floorDiv(i, 2) / 30;
            new Vec3(Math.cos(angle), Math.cos(angle) + 2e-5 * (i % 2), Math.sin(angle)).store(xyz, 3 * i);
        }
        assertThat(Shapes.simplifiedHull(xyz, 12).vertexCount()).isLessThanOrEqualTo(12);
    }
}
