package dev.firn.viewer.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.scenes.CameraHint;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrbitCameraTest {
    private static final CameraHint HINT = new CameraHint(4, 5, 9, 1, 2, -3);
    private static final Vector3dc TARGET = new Vector3d(1, 2, -3);

    private final OrbitCamera camera = new OrbitCamera(HINT);

    private View view() {
        return camera.view(800, 600);
    }

    @Test
    void startsAtTheHintWithItsTargetInTheMiddle() {
        assertThat(view().eye().distance(4, 5, 9)).isLessThan(1e-12);
        assertThat(view().pixelOf(TARGET).distance(400, 300)).isLessThan(0.01f);
    }

    @Test
    void upIsUpAndRightIsRightAtFortyFiveDegrees() {
        View view = new OrbitCamera(new CameraHint(0, 0, 10, 0, 0, 0)).view(1600, 900);
        double edge = 10 * Math.tan(Math.PI / 8);

        assertThat(view.pixelOf(new Vector3d(0, edge, 0)).distance(800, 0)).isLessThan(0.01f);
        assertThat(view.pixelOf(new Vector3d(edge, 0, 0)).distance(800 + 450, 450))
                .isLessThan(0.01f);
        assertThat(view.pixelOf(new Vector3d(0, 0, 11))).isNull();
    }

    @Test
    void aNarrowWindowLosesNothingAtTheSides() {
        Vector3d point = new Vector3d(7, 2, -3);

        assertThat(camera.view(300, 900).pixelOf(point).x / 300)
                .isCloseTo(camera.view(1600, 900).pixelOf(point).x / 1600, within(1e-5f));
    }

    @Test
    void orbitingKeepsTheDistanceAndTheNearSideFollowsTheDrag() {
        Vector3d near = TARGET.lerp(view().eye(), 0.2, new Vector3d());
        double distance = view().distance();

        camera.orbit(0.05, 0.05);

        assertThat(view().distance()).isCloseTo(distance, within(1e-12));
        assertThat(view().pixelOf(near).x).isGreaterThan(410);
        assertThat(view().pixelOf(near).y).isGreaterThan(310);
    }

    @Test
    void panningKeepsThePointUnderThePointer() {
        camera.pan(0.1, -0.25, view());

        assertThat(view().pixelOf(TARGET).distance(400 + 60, 300 - 150)).isLessThan(0.01f);
    }

    @Test
    void zoomingOutUndoesZoomingIn() {
        double distance = view().distance();

        camera.zoom(3);
        assertThat(view().distance()).isLessThan(distance);
        camera.zoom(-3);
        assertThat(view().distance()).isCloseTo(distance, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1e6, 1e6})
    void noAmountOfDraggingOrScrollingBreaksThePicture(double amount) {
        camera.orbit(amount, amount);
        camera.zoom(amount);

        assertThat(view().pixelOf(TARGET).distance(400, 300)).isLessThan(0.1f);
    }

    @Test
    void aMillimetreIsSeenTheSameTenThousandKilometresOut() {
        View home = new OrbitCamera(new CameraHint(0, 0, 1, 0, 0, 0)).view(800, 600);
        View far = new OrbitCamera(new CameraHint(1e7, 0, 1, 1e7, 0, 0)).view(800, 600);

        assertThat(far.pixelOf(new Vector3d(1e7 + 0.001, 0, 0)).distance(home.pixelOf(new Vector3d(0.001, 0, 0))))
                .isLessThan(1e-3f);
    }
}
