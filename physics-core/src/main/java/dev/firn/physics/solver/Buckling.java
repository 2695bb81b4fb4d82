package dev.firn.physics.solver;

import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * A soft contact of radius a that sags by δ under a load N bends like a spring of N a² / δ. So a stack of n bodies of height L on it sways and
 * buckles as δ n² L / a² grows (Greenhill), long before δ itself shows. The workers share it.
 */
final class Buckling {
    private final Bodies bodies;
    private final SolverBodies packed;
    private final Step step;
    private final ContactSoftness softness;

    Buckling(WorldState state, SolverBodies packed) {
        bodies = state.bodies;
        this.packed = packed;
        step = state.step;
        softness = new ContactSoftness(state.stepSettings);
    }

    /** Whether a lane is a patch between two bodies of an easy island, which is measured even if it does not sag. */
    boolean concerns(ContactBlock block, int lane) {
        return packed.masses[block.b.rows[lane] + SolverBodies.SWEPT_STRAIN] == 1
                && (block.flags[lane] & Contacts.ONE_SIDED) == 0
                && block.twistRadius[lane] > 0
                && block.sweptStrain(lane, packed) == 1;
    }

    /** What asks for the direct solver in an easy island. */
    double strain(ContactBlock block, int lane) {
        return concerns(block, lane) ? slenderness(block, lane) / Tolerances.MAX_SWEPT_SLENDERNESS : 0;
    }

    /** What asks for finer steps in a hard one, of a face that lies flat on another. */
    double coarseness(ContactBlock block, int lane) {
        boolean flat = block.pointCount > 2 && block.points[2].impulse[lane] > 0;
        return flat && (block.flags[lane] & Contacts.ONE_SIDED) == 0
                ? slenderness(block, lane) / Tolerances.MAX_BRACED_SLENDERNESS
                : 0;
    }

    /** The speed that a body's weight gives it in a substep. */
    float weightSpeed() {
        return (float) (bodies.gravityStrength() * step.substepSeconds);
    }

    /** The sag, up to a most, at which a lane's {@link #coarseness} stays under 1 if it is one of two under its body, as in a wall. That spares most lanes a closer look. */
    float steadySag(ContactBlock block, int lane, float weightSpeed, float most) {
        float base = weightSpeed * radiusOf(block, lane);
        float load = 2 * speedOfLoad(block, lane);
        float allowed = (float) Tolerances.MAX_BRACED_SLENDERNESS * base * base;
        float perSag = load * load * heightOf(block, lane);
        return most * perSag > allowed ? allowed / perSag : most;
    }

    /** A body on legs is taken to bear as much on each, but to be no steadier than on one: sweeps go round them, and set it whirling. */
    private double slenderness(ContactBlock block, int lane) {
        if (bodies.gravityStrength() == 0) {
            return 0;
        }
        double legs = Math.max(1, bodies.getInt(packed.bodyOf(block.b.rows[lane]), Bodies.CONSTRAINT_COUNT) / 2.0);
        double above = legs * speedOfLoad(block, lane) / weightSpeed();
        double radius = radiusOf(block, lane);
        return softness.sagOfLoad(block, lane, step) * above * above * heightOf(block, lane) / (radius * radius);
    }

    /** The speed that a lane's impulses give B. Those of unused points are zero. */
    private static float speedOfLoad(ContactBlock block, int lane) {
        ContactBlock.PointLanes[] points = block.points;
        return (points[0].impulse[lane] + points[1].impulse[lane] + points[2].impulse[lane] + points[3].impulse[lane])
                * block.b.greatestInverseMass(lane);
    }

    private float heightOf(ContactBlock block, int lane) {
        return 2 * packed.motion[block.b.rows[lane] + SolverBodies.OUTER_RADIUS];
    }

    /** A body that stands on much less than its own width is held by its neighbours, or falls anyway. */
    private float radiusOf(ContactBlock block, int lane) {
        float least = packed.motion[block.b.rows[lane] + SolverBodies.INNER_RADIUS] / 2;
        return block.twistRadius[lane] > least ? block.twistRadius[lane] : least;
    }
}
