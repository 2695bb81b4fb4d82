package dev.firn.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.scenes.CameraHint;
import dev.firn.viewer.camera.OrbitCamera;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Lighting;
import dev.firn.viewer.draw.Shading;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.gl.Picture;
import dev.firn.viewer.gl.Renderer;
import dev.firn.viewer.window.Window;
import java.util.IntSummaryStatistics;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextRenderingTest {
    private static final int SIDE = 200;
    private static final Colour BLACK = Colour.of(0);
    private static final View VIEW = new OrbitCamera(new CameraHint(0, 0, 4, 0, 0, 0)).view(SIDE, SIDE);

    private static Window window;
    private static Renderer renderer;

    /** The dark pixels of a picture. */
    private record Ink(IntSummaryStatistics x, IntSummaryStatistics y) {
        int height() {
            return y.getMax() - y.getMin() + 1;
        }

        /** Its stem and foot put most of an L left of and below the middle of its bounds. */
        void assertIsAnUprightL() {
            assertThat(x.getAverage()).isLessThan((x.getMin() + x.getMax()) / 2.0);
            assertThat(y.getAverage()).isGreaterThan((y.getMin() + y.getMax()) / 2.0);
        }
    }

    @BeforeAll
    static void open() {
        window = Displays.open(64, 64);
        renderer = new Renderer();
    }

    @AfterAll
    static void close() {
        if (window != null) {
            window.close();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 120})
    void aCapitalIsUprightAndAsTallAsItsSize(int size) {
        Ink ink = text("L", size);

        ink.assertIsAnUprightL();
        assertThat(ink.height()).isCloseTo(size, within(1));
        assertThat(ink.y.getMin()).isCloseTo((SIDE - size) / 2, within(1));
    }

    @Test
    void lowerCaseIsLowerAndAnAccentRisesAboveItsLetter() {
        assertThat(text("x", 40).height()).isLessThan(text("X", 40).height());
        assertThat(text("É", 40).y.getMin()).isLessThan(text("E", 40).y.getMin());
    }

    @Test
    void letteringInTheWorldIsUprightAndShowsWhatIsBehindIt() {
        Ink ink = draw(frame ->
                frame.solids().addLettering("L", new Vector3d(), new Quaternionf(), 1, Shading.plain(BLACK, 0)));
        double height = VIEW.pixelOf(new Vector3d(0, -0.5, 0)).y - VIEW.pixelOf(new Vector3d(0, 0.5, 0)).y;

        ink.assertIsAnUprightL();
        assertThat((double) ink.height()).isCloseTo(height, within(2.0));
    }

    private static Ink text(String text, double size) {
        return draw(frame -> frame.display().text(text, SIDE / 2.0, SIDE / 2.0, size, BLACK));
    }

    private static Ink draw(Consumer<Frame> painter) {
        Frame frame = Frame.begin(VIEW, 1, Lighting.DAY, new Solids());
        painter.accept(frame);
        renderer.draw(frame);
        Picture picture = renderer.read();
        Ink ink = new Ink(new IntSummaryStatistics(), new IntSummaryStatistics());
        for (int i = 0; i < SIDE * SIDE; i++) {
            if (Stage.brightness(picture.rgb(i % SIDE, i / SIDE)) < 300) {
                ink.x.accept(i % SIDE);
                ink.y.accept(i / SIDE);
            }
        }
        return ink;
    }
}
