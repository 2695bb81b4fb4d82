package dev.firn.scenes.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.physics.Body;
import dev.firn.physics.Vehicle;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Scene;
import dev.firn.scenes.catalog.Scenes;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class OutingTest {
    private final Scene scene = Scenes.open("car").build();
    private final Outing outing = scene.cast(Outing.class).get(0);
    private final Vehicle car = outing.car();

    @Tag("long")
    @Test
    void theCarLapsOnTheRoadWithItsTrailerAndFliesFromTheJump() {
        double driven = 0;
        int flying = 0;
        for (int tick = 0; tick < 60 * 45; tick++) {
            scene.step();
            driven += car.speed() / 60;
            flying += tick > 60
                            && IntStream.range(0, 4)
                                    .allMatch(wheel -> car.wheel(wheel).ground() == null)
                    ? 1
                    : 0;
            assertUprightOnTheRoad();
        }

        assertThat(driven).isGreaterThan(4 * Course.HALF_STRAIGHT + 2 * Math.PI * Course.BEND_RADIUS);
        assertThat(flying).isGreaterThan(20);
    }

    @Test
    void aPersonDrivesOffOverTheKerbsAndIsPutBack() {
        outing.takeWheel().setThrottle(0.6);
        while (car.chassis().x() < Course.HALF_STRAIGHT + 2 * Course.BEND_RADIUS - 10
                && scene.world().tick() < 1200) {
            scene.step();
        }
        assertThat(Course.isRoad(car.chassis().x(), car.chassis().z())).isFalse();

        outing.recover();
        outing.handBack();
        IntStream.range(0, 180).forEach(tick -> scene.step());

        assertUprightOnTheRoad();
    }

    private void assertUprightOnTheRoad() {
        for (Body body : List.of(car.chassis(), scene.body("trailer"))) {
            assertThat(Course.isRoad(body.x(), body.z())).isTrue();
            assertThat(new Vec3(0, 1, 0).rotate(body.rotation(new Quat())).y).isGreaterThan(0.85);
        }
    }
}
