package dev.firn.physics;

import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrakedGearTest {
    private static final int TEETH = 12;

    /** The brake stops the driven gear within a tick of losing touch, in the way of a tooth that expected it to go on. */
    @ParameterizedTest
    @CsvSource({"1, 5", "1, 8", "1, 11.5", "1, 20", "5, 9"})
    void teethStayWithinTheirBacklash(double scale, double speed) {
        World world = worldOf(SPACE);
        Body driver = world.add(gear(scale));
        Body driven = world.add(gear(scale).at(0.24 * scale, 0, 0).rotated(turned(Math.PI / TEETH)));
        Joint in = world.add(
                JointDef.revolute(null, driver).axis(0, 0, 1).motor(Motor.velocity(speed, 100 * scale * scale)));
        Joint out = world.add(JointDef.revolute(null, driven)
                .at(0.24 * scale, 0, 0)
                .axis(0, 0, 1)
                .motor(Motor.velocity(0, 20 * scale * scale)));
        for (int tick = 0; tick < 120; tick++) {
            world.step();
            assertThat((in.angle() + out.angle()) * TEETH / (2 * Math.PI)).isCloseTo(0, within(0.15));
        }
        assertThat(in.angle()).isCloseTo(2 * speed, withinPercentage(2));
    }

    private static BodyDef gear(double scale) {
        double[] outline = {0.092, 0.0144, 0.12, 0.0132, 0.138, 0.005};
        List<Vector3f> corners = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            corners.add(new Vector3f(
                            (float) outline[i / 4 * 2],
                            (float) outline[i / 4 * 2 + 1] * (i % 2 * 2 - 1),
                            0.03f * ((i & 2) - 1))
                    .mul((float) scale));
        }
        List<Part> parts = new ArrayList<>();
        parts.add(Part.of(Shapes.cylinder(0.094 * scale, 0.03 * scale))
                .rotated(Lab.QUARTER_TURN, 0, 0, Lab.QUARTER_TURN));
        for (int tooth = 0; tooth < TEETH; tooth++) {
            parts.add(Part.of(Shapes.hull(corners)).rotated(turned(2 * Math.PI * tooth / TEETH)));
        }
        return BodyDef.dynamic(parts).mass(2).friction(0.1);
    }

    private static Quaternionf turned(double angle) {
        return new Quaternionf().rotationZ((float) angle);
    }
}
