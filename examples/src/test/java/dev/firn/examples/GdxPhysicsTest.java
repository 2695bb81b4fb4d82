package dev.firn.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.math.Vector3;
import dev.firn.physics.BodyDef;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GdxPhysicsTest {
    private static ModelInstance box(float width, float height) {
        return new ModelInstance(
                new ModelBuilder().createBox(width, height, width, new Material(), Usage.Position | Usage.Normal));
    }

    @Test
    void aTiltedCrateFallsFlatOnAMeshAndIsDrawnThere() {
        HeadlessApplication application = new HeadlessApplication(new ApplicationAdapter() {});
        // An OpenGL that does nothing, and has 16 of whatever it is asked about.
        Gdx.gl20 = (GL20) Proxy.newProxyInstance(
                GL20.class.getClassLoader(), new Class<?>[] {GL20.class}, (gl, call, arguments) -> {
                    if (call.getName().equals("glGetIntegerv")) {
                        ((IntBuffer) arguments[1]).put(0, 16);
                    }
                    return call.getReturnType() == int.class ? 1 : null;
                });
        Gdx.gl = Gdx.gl20;
        GdxPhysics physics = new GdxPhysics(World.create(WorldSettings.defaults()));
        ModelInstance floor = box(10, 2);
        ModelInstance crate = box(1, 0.5f);
        crate.transform.translate(0, 2, 0).rotate(Vector3.Z, 12);
        physics.add(floor, BodyDef.fixed(GdxPhysics.meshOf(floor.model.meshes.first())));
        physics.add(crate, BodyDef.dynamic(GdxPhysics.hullOf(crate.model.meshes.first())));
        List<RenderableProvider> drawn = new ArrayList<>();

        AtomicInteger ticks = new AtomicInteger();
        physics.afterEachTick(ticks::incrementAndGet);

        IntStream.range(0, 3 * 144).forEach(frame -> physics.update(1 / 144f));
        assertThat(ticks).hasValueBetween(179, 180);
        physics.render(
                new ModelBatch() {
                    @Override
                    public void render(RenderableProvider instance, Environment lights) {
                        drawn.add(instance);
                    }
                },
                new Environment());
        application.exit();

        assertThat(drawn).containsExactly(floor, crate);
        assertThat(crate.transform.getTranslation(new Vector3()).y).isCloseTo(1.25f, within(0.01f));
        assertThat(new Vector3(Vector3.Y).rot(crate.transform).y).isCloseTo(1, within(1e-3f));
    }
}
