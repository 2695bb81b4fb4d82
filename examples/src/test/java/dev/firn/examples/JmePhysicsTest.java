package dev.firn.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.app.LegacyApplication;
import com.jme3.app.state.AppStateManager;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Quad;
import dev.firn.physics.BodyDef;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JmePhysicsTest {
    @Test
    void aTiltedScaledCrateFallsFlatOnAQuad() {
        JmePhysics physics = new JmePhysics(World.create(WorldSettings.defaults()));
        Geometry floor = new Geometry("floor", new Quad(10, 10));
        floor.rotate((float) -Math.PI / 2, 0, 0).move(-5, 1, 5);
        Geometry crate = new Geometry("crate", new Box(0.5f, 0.5f, 0.5f));
        crate.scale(1, 0.5f, 1).rotate(0, 0, 0.2f).move(0, 2, 0);
        physics.add(floor, BodyDef.fixed(JmePhysics.meshOf(floor)));
        physics.add(crate, BodyDef.dynamic(JmePhysics.hullOf(crate)));
        AppStateManager states = new LegacyApplication().getStateManager();
        states.attach(physics);

        AtomicInteger ticks = new AtomicInteger();
        physics.afterEachTick(ticks::incrementAndGet);

        IntStream.range(0, 3 * 144).forEach(frame -> states.update(1 / 144f));
        assertThat(ticks).hasValueBetween(179, 180);

        assertThat(crate.getWorldTranslation().y).isCloseTo(1.25f, within(0.01f));
        assertThat(crate.getWorldRotation().mult(Vector3f.UNIT_Y).y).isCloseTo(1, within(1e-3f));
    }
}
