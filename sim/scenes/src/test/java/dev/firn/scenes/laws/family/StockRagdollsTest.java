package dev.firn.scenes.laws.family;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.character.ragdoll.Ragdoll;
import dev.firn.character.ragdoll.RagdollDef;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.character.state.Ledger;
import dev.firn.physics.Body;
import dev.firn.physics.JointAxis;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import dev.firn.physics.math.Quat;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class StockRagdollsTest {
    /** Each limb is twisted and swung hard both ways, so that the limits and the friction of every joint come into play. */
    @Test
    void itMovesAsTheRealOneDoes() {
        for (Xyz spin : List.of(new Xyz(60, 30, 10), new Xyz(-60, -30, -10), new Xyz(0, 90, 0), new Xyz(0, -90, 0))) {
            assertSameMotion(spin);
        }
    }

    private static void assertSameMotion(Xyz spin) {
        Humanoid human = Humanoid.of(1.8, 80);
        WorldPlan plan = StockRagdolls.limp(human, new Quat());
        // The two add their joints in different orders, which matters less the finer the steps.
        plan.substeps = 64;
        World copy = plan.build().world();
        World world = World.create(WorldSettings.defaults().withSubsteps(64));
        new Ragdoll(world, new Ledger(), RagdollDef.of(human), new Pose(human.skeleton()).resolve()).relax();
        assertThat(copy.bodyCount()).isEqualTo(world.bodyCount());
        for (Body real : world.bodies()) {
            BodyPlan body = plan.bodies.get(real.id());
            real.setPosition(body.position.x(), body.position.y(), body.position.z());
            real.setRotation(body.rotation.x, body.rotation.y, body.rotation.z, body.rotation.w);
            Xyz own = spin.times(real.id() % 2 == 0 ? 1 : -1);
            real.setAngularVelocity(own.x(), own.y(), own.z());
            copy.body(real.id()).setAngularVelocity(own.x(), own.y(), own.z());
        }
        assertThat(world.joints()).allMatch(joint -> joint.gap() < 1e-6 && joint.value(JointAxis.ANGLE) < 1e-5);

        for (int tick = 0; tick < 12; tick++) {
            world.step();
            copy.step();
            for (Body real : world.bodies()) {
                Body twin = copy.body(real.id());
                assertThat(twin.rotation(new Quat()).chordTo(real.rotation(new Quat())))
                        .as(plan.bodies.get(real.id()).name)
                        .isLessThan(0.001);
                align(twin, real);
                align(real, real);
            }
        }
    }

    /** Done after every tick, so that chaos cannot magnify rounding. */
    private static void align(Body body, Body to) {
        body.teleport(to.position(new Vector3d()), to.rotation(new Quaternionf()));
        body.setVelocity(to.velocity(new Vector3f()));
        body.setAngularVelocity(to.angularVelocity(new Vector3f()));
    }
}
