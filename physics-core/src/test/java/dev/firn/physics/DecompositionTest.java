package dev.firn.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.physics.ConvexDecomposition.Piece;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecompositionTest {
    private static final DecompositionOptions DEFAULTS = DecompositionOptions.defaults();
    private static final double ELL_AREA = 4.1;

    @Test
    void cubeIsOneHullThatIsTheCube() {
        ConvexDecomposition cube = SampleMesh.cube().decompose();

        assertThat(cube.pieces()).hasSize(1).isUnmodifiable();
        Piece piece = cube.pieces().get(0);
        assertThat(piece.shape().vertexCount()).isEqualTo(8);
        assertThat(piece.shape().faceCount()).isEqualTo(6);
        assertThat(piece.volume()).isCloseTo(1, within(1e-12));
        assertThat(piece.fill()).isCloseTo(1, within(1e-9));
        assertThat(cube.meshVolume()).isCloseTo(1, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-4, 1, -1, 1e4})
    void turnedEllIsTwoBoxesAtAnyScaleAndInsideOut(double scale) {
        ConvexDecomposition ell = SampleMesh.ell(1)
                .map(p -> p.rotateX(0.4).rotateY(0.7).add(40, -7, 3).mul(scale))
                .decompose();

        double volume = ELL_AREA * Math.abs(scale * scale * scale);
        assertThat(ell.pieces()).hasSize(2).allMatch(piece -> piece.shape().faceCount() == 6 && piece.fill() > 0.999);
        assertThat(ell.volume()).isCloseTo(volume, withinPercentage(0.01));
        assertThat(ell.meshVolume()).isCloseTo(volume, withinPercentage(0.01));
    }

    @Test
    void plateFarThinnerThanAVoxelKeepsItsThickness() {
        ConvexDecomposition plate = SampleMesh.ell(0.001).decompose();

        assertThat(plate.pieces()).hasSize(2);
        assertThat(plate.volume()).isCloseTo(ELL_AREA * 0.001, withinPercentage(0.01));
    }

    @Test
    void flatMeshBecomesAShellOfAFiveHundredthOfItsSize() {
        ConvexDecomposition sheet = SampleMesh.ell(0).decompose();

        assertThat(sheet.meshVolume()).isZero();
        assertThat(sheet.volume()).isCloseTo(ELL_AREA * 3 / 500, withinPercentage(0.01));
    }

    @Test
    void cracksAndFlippedTrianglesDoNotHollowASolid() {
        Random random = new Random(1);
        SampleMesh cracked =
                SampleMesh.ell(1).map(p -> p.add(0.004 * random.nextDouble(), 0.004 * random.nextDouble(), 0));
        int[] indices = cracked.indices();
        for (int at = 0; at < indices.length; at += 15) {
            indices[at] = at + 1;
            indices[at + 1] = at;
        }

        ConvexDecomposition ell = ConvexDecomposition.decomposeConvex(cracked.vertices(), indices, DEFAULTS);

        assertThat(ell.pieces().size()).isBetween(2, 3);
        assertThat(ell.volume()).isCloseTo(ELL_AREA, withinPercentage(3));
        assertThat(ell.meshVolume()).isCloseTo(ELL_AREA, withinPercentage(3));
    }

    @Test
    void ballDropsThroughATorusAndAWiderOneRestsOnIt() {
        ConvexDecomposition torus = SampleMesh.torus(1, 0.3, 48).decompose();

        assertThat(heightAfterDrop(torus, 0.63, 2)).isLessThan(-2);
        assertThat(heightAfterDrop(torus, 0.9, 2)).isCloseTo(Math.sqrt(1.2 * 1.2 - 1), within(0.08));
        assertThat(torus.meshVolume()).isCloseTo(2 * Math.PI * Math.PI * 0.3 * 0.3, withinPercentage(2));
        assertThat(filledVolume(torus)).isCloseTo(torus.meshVolume(), withinPercentage(5));
        assertThat(torus.volume()).isCloseTo(torus.meshVolume(), withinPercentage(5));
    }

    @Test
    void mugHoldsABallAndLetsARodThroughItsHandle() {
        ConvexDecomposition mug = SampleMesh.mug().decompose();

        assertThat(heightAfterDrop(mug, 0.03, 0.15)).isCloseTo(0.008 + 0.03, within(0.003));
        assertThat(rodPasses(mug, 0.012)).isTrue();
        assertThat(rodPasses(mug, 0.018)).isFalse();
        double cup = Math.PI * (0.04 * 0.04 * 0.1 - 0.035 * 0.035 * 0.092);
        double handle = 2 * Math.PI * Math.PI * 0.021 * 0.005 * 0.005;
        assertThat(mug.meshVolume()).isCloseTo(cup + handle, withinPercentage(2));
        assertThat(filledVolume(mug)).isCloseTo(mug.meshVolume(), withinPercentage(10));
        assertThat(mug.pieces())
                .hasSizeLessThanOrEqualTo(32)
                .allMatch(piece -> piece.shape().vertexCount() <= 32);
    }

    @Test
    void openSurfaceIsAShellThatHoldsABall() {
        ConvexDecomposition tub = SampleMesh.lathe(8, 0, 0, 1, 0, 1, 1).decompose();

        assertThat(heightAfterDrop(tub, 0.8, 2)).isCloseTo(0.8, within(0.05));
    }

    @Test
    void limitsHoldAndTheResultRepeats() {
        SampleMesh torus = SampleMesh.torus(1, 0.3, 10);
        DecompositionOptions few = DEFAULTS.withMaxHulls(5).withMaxVertices(12).withResolution(32);
        List<Piece> pieces = torus.decompose(few).pieces();

        assertThat(pieces).hasSize(5).allMatch(piece -> piece.shape().vertexCount() <= 12);
        assertThat(fingerprints(torus.decompose(few).pieces())).isEqualTo(fingerprints(pieces));
        assertThat(torus.decompose(few.withMaxHulls(1)).pieces()).hasSize(1);
    }

    @Test
    void fillIsTheShareOfTheHullThatIsSolid() {
        List<Piece> pieces =
                SampleMesh.ell(1).decompose(DEFAULTS.withConcavity(1)).pieces();

        // The hull adds a right triangle with legs of 2.
        assertThat(pieces).hasSize(1);
        assertThat(pieces.get(0).fill()).isCloseTo(ELL_AREA / (ELL_AREA + 2), within(0.01));
    }

    @Test
    void badInputIsRefusedByName() {
        double[] triangle = {0, 0, 0, 1, 0, 0, 0, 1, 0};
        assertRefused(triangle, new int[] {0, 1, 3}, "indices[2] must be from 0 to 2, but was 3");
        assertRefused(triangle, new int[] {0, 1}, "the number of indices");
        assertRefused(triangle, new int[] {0, 1, 1}, "triangles with an area");
        assertRefused(Arrays.copyOf(triangle, 8), new int[] {0, 1, 2}, "the number of vertex coordinates");
        triangle[4] = Double.NaN;
        assertRefused(triangle, new int[] {0, 1, 2}, "vertex 1 must be finite");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DEFAULTS.withResolution(1000))
                .withMessage("resolution must be from 8 to 256, but was 1000");
    }

    private static void assertRefused(double[] vertices, int[] indices, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ConvexDecomposition.decomposeConvex(vertices, indices, DEFAULTS))
                .withMessageContaining(message);
    }

    private static List<Long> fingerprints(List<Piece> pieces) {
        return pieces.stream().map(p -> p.shape().geometry().fingerprint()).toList();
    }

    private static double filledVolume(ConvexDecomposition mesh) {
        return mesh.pieces().stream().mapToDouble(p -> p.volume() * p.fill()).sum();
    }

    private static double heightAfterDrop(ConvexDecomposition mesh, double radius, double height) {
        return endOf(mesh, BodyDef.dynamic(Shapes.sphere(radius)).at(0, height, 0)).y;
    }

    private static boolean rodPasses(ConvexDecomposition mug, double radius) {
        BodyDef rod = BodyDef.dynamic(Shapes.cylinder(radius, 0.05))
                .at(0.062, 0.05, -0.1)
                .rotated(1, 0, 0, 1)
                .gravityScale(0)
                .velocity(0, 0, 0.2);
        return endOf(mug, rod).z > 0.25;
    }

    private static Vector3d endOf(ConvexDecomposition mesh, BodyDef probe) {
        World world = World.create(WorldSettings.defaults());
        world.add(BodyDef.fixed(mesh.parts()));
        Body body = world.add(probe);
        for (int tick = 0; tick < 120; tick++) {
            world.step();
        }
        return body.position(new Vector3d());
    }
}
