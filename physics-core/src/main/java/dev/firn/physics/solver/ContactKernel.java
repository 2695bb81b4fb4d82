package dev.firn.physics.solver;

import dev.firn.physics.lanes.Lanes;
import dev.firn.physics.lanes.Lanes3;
import dev.firn.physics.lanes.VelocityLanes;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.StepSettings;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * Solves a block of contacts by sequential impulses, all lanes at once. Each worker has its own, for the scratch
 * arrays.
 *
 * <p>A pass solves the points' normal constraints, then rolling resistance, sliding friction and twist friction. Each
 * sees the impulses of those before it through K, and the bodies are written once, at the end. {@link ContactBlock}
 * defines the rows.
 */
final class ContactKernel extends Lanes {
    /**
     * By a manifold's number of points: the order in which they are solved. Fewer turns would leave the first with too much of an impact, and spin a body that lands
     * flat. Each reads the same backward, or the response would be unsymmetric, and a pyramid would flutter for ever. Each is the last without the missing points, so
     * a manifold gets the same bits in any block.
     */
    static final int[][] POINT_ORDERS = {
        {}, {0}, {0, 1, 0, 1, 0, 1, 0}, {0, 1, 2, 0, 1, 2, 1, 0, 2, 1, 0}, {0, 1, 2, 3, 0, 1, 2, 1, 0, 3, 2, 1, 0}
    };

    private final Contacts contacts;
    private final SolverBodies bodies;
    private final Step step;
    private final boolean boxFriction;
    private final float restitutionThreshold;

    private final Lanes3 tangent2;
    private final VelocityLanes a;
    private final VelocityLanes b;
    /** At the manifold's centre, in world axes. */
    private final Lanes3 relative;

    private final Lanes3 relativeAngular;

    /** The velocities of the three normal rows, and of the three friction rows. */
    private final Lanes3 normalVelocity;

    private final Lanes3 frictionVelocity;
    /** The impulses that this pass adds. */
    private final Lanes3 normalChange;

    private final Lanes3 frictionChange;
    private final Lanes3 angularImpulse;
    private final Lanes3 linearImpulse;
    private final Lanes3 trial;
    private final float[] error;
    private final float[] scale;
    private final float[] totalNormalImpulse;
    /** The impulse that this pass adds at each point. */
    private final float[][] changes;
    /** For each point: the other three's changes, Cdot + bias before any change, and its mass scale. */
    private final Lanes3[] otherChanges = new Lanes3[Contacts.MAX_POINTS];

    private final float[][] errors;
    private final float[][] scales;
    private final float[][] rigid = new float[Contacts.MAX_POINTS][];

    ContactKernel(WorldState state, SolverBodies bodies, int capacity) {
        StepSettings stepSettings = state.stepSettings;
        contacts = state.contacts;
        this.bodies = bodies;
        step = state.step;
        restitutionThreshold = (float) stepSettings.restitutionThreshold();
        boxFriction = stepSettings.boxFriction();
        a = new VelocityLanes(capacity);
        b = new VelocityLanes(capacity);
        relative = new Lanes3(capacity);
        normalVelocity = new Lanes3(capacity);
        frictionVelocity = new Lanes3(capacity);
        normalChange = new Lanes3(capacity);
        frictionChange = new Lanes3(capacity);
        linearImpulse = new Lanes3(capacity);
        trial = new Lanes3(capacity);
        error = new float[capacity];
        scale = new float[capacity];
        totalNormalImpulse = new float[capacity];
        changes = new float[Contacts.MAX_POINTS][capacity];
        Arrays.setAll(otherChanges, p -> ContactBlock.othersOf(p, other -> changes[other]));
        errors = new float[Contacts.MAX_POINTS][capacity];
        scales = new float[Contacts.MAX_POINTS][capacity];
        float[] ones = new float[capacity];
        Arrays.fill(ones, 1);
        Arrays.fill(rigid, ones);
        relativeAngular = new Lanes3(capacity);
        angularImpulse = new Lanes3(capacity);
        tangent2 = new Lanes3(capacity);
    }

    /** Applies the impulses of the last tick. */
    void warmStart(ContactBlock block) {
        cross(tangent2, block.normal, block.tangent1);
        gatherBodies(block, SolverBodies.VELOCITY);
        for (int p = 0; p < block.pointCount; p++) {
            copy(changes[p], block.points[p].impulse);
        }
        sumChanges(block);
        copy(frictionChange, block.frictionImpulse);
        multiply(frictionChange.z, frictionChange.z, block.twistRadius);
        if (block.rolls) {
            addRolling(block.extras().rollImpulse1, block.extras().rollImpulse2);
        }
        apply(block);
    }

    /**
     * The biased pass, whose soft constraints push penetrating bodies apart. See {@link #softBias} and
     * {@link #normalDelta}.
     */
    void solve(ContactBlock block) {
        cross(tangent2, block.normal, block.tangent1);
        measureNormalRows(block, SolverBodies.VELOCITY);
        for (int p = 0; p < block.pointCount; p++) {
            ContactBlock.PointLanes point = block.points[p];
            findSoftBias(from, to, errors[p], point.separation, block.biasRate, step.inverseSubstep);
            findMassScale(from, to, scales[p], point.separation, block.massScale);
        }
        solvePoints(block, scales);
        solveFriction(block);
        apply(block);
    }

    /**
     * The relax pass: rigid, with bias = max(C, 0) / h. It removes the velocity that the push out of penetration added.
     */
    void relax(ContactBlock block, boolean lastSubstep) {
        cross(tangent2, block.normal, block.tangent1);
        updateSeparations(block);
        if (lastSubstep) {
            measureDrift(block);
        }
        measureNormalRows(block, SolverBodies.VELOCITY);
        Arrays.fill(scale, from, to, lastSubstep ? Contacts.NO_POINT : 0);
        for (int p = 0; lastSubstep && p < block.pointCount; p++) {
            keepLeast(from, to, scale, block.points[p].separation);
        }
        for (int p = 0; p < block.pointCount; p++) {
            findSpeculativeBias(from, to, errors[p], block.points[p].separation, scale, step.inverseSubstep);
            if (block.elastic) {
                addReleaseBias(
                        from,
                        to,
                        errors[p],
                        block.points[p].separation,
                        block.isElastic,
                        step.inverseSubstep,
                        restitutionThreshold);
            }
        }
        solvePoints(block, rigid);
        solveFriction(block);
        combine(block.tickImpulse, block.tickImpulse, totalNormalImpulse, 1);
        apply(block);
    }

    /** The least speed of separating among each lane's points, before any constraint has acted in the substep. The result is scratch. */
    float[] measureApproach(ContactBlock block) {
        cross(tangent2, block.normal, block.tangent1);
        gather(a, bodies.forces, block.a.rows, SolverBodies.UNCONSTRAINED_VELOCITY);
        gather(b, bodies.forces, block.b.rows, SolverBodies.UNCONSTRAINED_VELOCITY);
        projectOnNormalRows(block);
        atPoint(scale, normalVelocity, block.points[0].arm1, block.points[0].arm2);
        for (int p = 1; p < block.pointCount; p++) {
            atPoint(error, normalVelocity, block.points[p].arm1, block.points[p].arm2);
            keepLeast(from, to, scale, error);
        }
        return scale;
    }

    /** Projected Gauss-Seidel among a manifold's points. On entry {@link #errors} holds their biases. */
    private void solvePoints(ContactBlock block, float[][] massScales) {
        for (int p = 0; p < Contacts.MAX_POINTS; p++) {
            Arrays.fill(changes[p], from, to, 0);
        }
        for (int p = 0; p < block.pointCount; p++) {
            addAtPoint(errors[p], errors[p], normalVelocity, block.points[p].arm1, block.points[p].arm2);
        }
        for (int p : POINT_ORDERS[block.pointCount]) {
            ContactBlock.PointLanes point = block.points[p];
            dot(error, point.fromOthers, otherChanges[p]);
            solveNormal(from, to, changes[p], errors[p], point.impulse, point.effectiveMass, massScales[p], error);
        }
        for (int p = 0; p < block.pointCount; p++) {
            combine(block.points[p].impulse, block.points[p].impulse, changes[p], 1);
        }
        sumChanges(block);
    }

    /**
     * C += J Δx, for the substep's motion Δx. First order is exact for a rolling ball or wheel, and makes other shapes
     * touch slightly early.
     */
    private void updateSeparations(ContactBlock block) {
        measureNormalRows(block, SolverBodies.STEP);
        for (int p = 0; p < block.pointCount; p++) {
            ContactBlock.PointLanes point = block.points[p];
            addAtPoint(point.separation, point.separation, normalVelocity, point.arm1, point.arm2);
        }
    }

    /** drift² = |relative displacement of the anchors|² + (|ΔθA|² + |ΔθB|²) × (validity per radian)² */
    private void measureDrift(ContactBlock block) {
        float[] drift = block.drift;
        gather(drift, contacts.floats, block.rows, Contacts.VALIDITY_PER_RADIAN);
        float[] squaredDisplacement = error;
        float[] squaredRotation = scale;
        dot(squaredDisplacement, relative, relative);
        dot(squaredRotation, a.angular, a.angular);
        addDot(squaredRotation, b.angular, b.angular);
        combineDrifts(from, to, drift, squaredDisplacement, squaredRotation);
    }

    private static void combineDrifts(
            int from, int to, float[] drift, float[] squaredDisplacement, float[] squaredRotation) {
        for (int i = from; i < to; i++) {
            drift[i] = (float) Math.sqrt(squaredDisplacement[i] + squaredRotation[i] * drift[i] * drift[i]);
        }
    }

    private void gatherBodies(ContactBlock block, int column) {
        gather(a, bodies.motion, block.a.rows, column);
        gather(b, bodies.motion, block.b.rows, column);
    }

    private void measureNormalRows(ContactBlock block, int column) {
        gatherBodies(block, column);
        projectOnNormalRows(block);
        if (block.conveys) {
            float time = column == SolverBodies.STEP ? (float) step.substepSeconds : 1;
            combine(normalVelocity.x, normalVelocity.x, block.extras().surfaceSpeed.z, time);
            combine(normalVelocity.x, normalVelocity.x, block.extras().surfaceAcceleration.z, time * step.elapsed);
        }
    }

    private void projectOnNormalRows(ContactBlock block) {
        relativeMotion(relative, a, block.a.anchor, b, block.b.anchor);
        subtract(relativeAngular, b.angular, a.angular);
        dot(normalVelocity.x, relative, block.normal);
        dot(normalVelocity.y, relativeAngular, block.tangent1);
        dot(normalVelocity.z, relativeAngular, tangent2);
    }

    /** The impulse on the normal rows: Σ Δλ (1, arm1, arm2) over the points. */
    private void sumChanges(ContactBlock block) {
        ContactBlock.PointLanes first = block.points[0];
        copy(normalChange.x, changes[0]);
        multiply(normalChange.y, changes[0], first.arm1);
        multiply(normalChange.z, changes[0], first.arm2);
        for (int p = 1; p < block.pointCount; p++) {
            addFromPoint(normalChange, changes[p], block.points[p].arm1, block.points[p].arm2);
        }
    }

    /**
     * Coulomb friction at the manifold's centre. Sliding and twisting share one limit, the ellipsoidal limit surface (Howe and Cutkosky,
     * 1996), so a disc that spins slides further. With ρ the twist radius and N the sum of the points' normal impulses:
     *
     * <pre>
     * slip = (Cdot along both tangents + surface speed, ρ × twist rate)
     * λ'   = λ − m slip, then |λ'| ≤ μ N;  the angular impulse is ρ times its third part
     * </pre>
     *
     * Box friction clamps each part to ± μ N instead.
     */
    private void solveFriction(ContactBlock block) {
        ContactBlock.PointLanes[] points = block.points;
        sumNormalImpulses(
                from,
                to,
                points[0].impulse,
                points[1].impulse,
                points[2].impulse,
                points[3].impulse,
                totalNormalImpulse);
        if (block.rolls) {
            solveRolling(block.extras());
        }
        dot(frictionVelocity.x, relative, block.tangent1);
        dot(frictionVelocity.y, relative, tangent2);
        dot(frictionVelocity.z, relativeAngular, block.normal);
        addTransformed(frictionVelocity, block.frictionFromNormal, normalChange);
        if (block.conveys) {
            combine(frictionVelocity.x, frictionVelocity.x, block.extras().surfaceSpeed.x, 1);
            combine(frictionVelocity.y, frictionVelocity.y, block.extras().surfaceSpeed.y, 1);
            combine(frictionVelocity.x, frictionVelocity.x, block.extras().surfaceAcceleration.x, step.elapsed);
            combine(frictionVelocity.y, frictionVelocity.y, block.extras().surfaceAcceleration.y, step.elapsed);
        }
        multiply(frictionVelocity.z, frictionVelocity.z, block.twistRadius);

        Lanes3 impulse = block.frictionImpulse;
        if (boxFriction) {
            solveClamped(
                    from,
                    to,
                    impulse.x,
                    frictionVelocity.x,
                    block.frictionMass,
                    block.friction,
                    frictionChange.x,
                    totalNormalImpulse);
            solveClamped(
                    from,
                    to,
                    impulse.y,
                    frictionVelocity.y,
                    block.frictionMass,
                    block.friction,
                    frictionChange.y,
                    totalNormalImpulse);
            solveClamped(
                    from,
                    to,
                    impulse.z,
                    frictionVelocity.z,
                    block.frictionMass,
                    block.friction,
                    frictionChange.z,
                    totalNormalImpulse);
        } else {
            subtractProduct(trial.z, impulse.z, block.frictionMass, frictionVelocity.z);
            solveInCone(impulse.x, impulse.y, block.frictionMass, block.friction);
            replaceScaled(from, to, impulse.z, trial.z, frictionChange.z, scale);
        }
        multiply(frictionChange.z, frictionChange.z, block.twistRadius);
    }

    /**
     * Rolling resistance, about both tangents: λ' = λ − m Cdot, then |λ'| ≤ resistance × N. The friction rows' arrays
     * serve as scratch.
     */
    private void solveRolling(ContactBlock.ExtraLanes extras) {
        copy(frictionVelocity.x, normalVelocity.y);
        copy(frictionVelocity.y, normalVelocity.z);
        addDot(frictionVelocity.x, extras.normalFromNormal.rowY, normalChange);
        addDot(frictionVelocity.y, extras.normalFromNormal.rowZ, normalChange);
        Arrays.fill(trial.z, from, to, 0);
        solveInCone(extras.rollImpulse1, extras.rollImpulse2, extras.rollMass, extras.rollResistance);
        addRolling(frictionChange.x, frictionChange.y);
    }

    private void addRolling(float[] first, float[] second) {
        combine(normalChange.y, normalChange.y, first, 1);
        combine(normalChange.z, normalChange.z, second, 1);
    }

    /**
     * Solves two rows together, given their velocities in x and y of {@link #frictionVelocity}: |λ'| ≤ friction × N. The
     * length includes a third part, which the caller has put in z of {@link #trial}.
     */
    private void solveInCone(float[] impulse1, float[] impulse2, float[] mass, float[] friction) {
        // Both tangents share one effective mass: with two, friction would not oppose the sliding velocity exactly.
        subtractProduct(trial.x, impulse1, mass, frictionVelocity.x);
        subtractProduct(trial.y, impulse2, mass, frictionVelocity.y);
        findConeScale(from, to, friction, totalNormalImpulse, trial.x, trial.y, trial.z, scale);
        replaceScaled(from, to, impulse1, trial.x, frictionChange.x, scale);
        replaceScaled(from, to, impulse2, trial.y, frictionChange.y, scale);
    }

    /** With linear impulse P and angular impulse L: vB += P / mB and ωB += IB⁻¹ (L + rB × P). A gets the opposite. */
    private void apply(ContactBlock block) {
        blend(
                linearImpulse,
                block.tangent1,
                frictionChange.x,
                tangent2,
                frictionChange.y,
                block.normal,
                normalChange.x);
        blend(angularImpulse, block.tangent1, normalChange.y, tangent2, normalChange.z, block.normal, frictionChange.z);
        addCross(trial, angularImpulse, block.a.anchor, linearImpulse);
        addTransformed(a.angular, block.a.inverseInertia, trial);
        addCross(trial, angularImpulse, block.b.anchor, linearImpulse);
        addTransformed(b.angular, block.b.inverseInertia, trial);
        exchange(a.linear, block.a.inverseMass, b.linear, block.b.inverseMass, linearImpulse);
        scatter(a, bodies.motion, block.writeA);
        scatter(b, bodies.motion, block.b.rows);
    }

    private static void sumNormalImpulses(
            int from,
            int to,
            float[] first,
            float[] second,
            float[] third,
            float[] fourth,
            float[] totalNormalImpulse) {
        for (int i = from; i < to; i++) {
            totalNormalImpulse[i] = (first[i] + second[i]) + (third[i] + fourth[i]);
        }
    }

    private static void findSoftBias(int from, int to, float[] bias, float[] separation, float[] biasRate, float rate) {
        for (int i = from; i < to; i++) {
            bias[i] = softBias(separation[i], biasRate[i], rate);
        }
    }

    private static void keepLeast(int from, int to, float[] least, float[] values) {
        for (int i = from; i < to; i++) {
            least[i] = Math.min(least[i], values[i]);
        }
    }

    private static void findSpeculativeBias(
            int from, int to, float[] bias, float[] separation, float[] clearance, float rate) {
        for (int i = from; i < to; i++) {
            bias[i] = speculativeBias(separation[i], clearance[i], rate);
        }
    }

    /**
     * @param clearance the manifold's least separation in a step's last pass, and otherwise 0. A pair that has not arrived then keeps its speed
     *     for the next step's hit. Releasing its points one by one would spin a face that lands flat.
     */
    static float speculativeBias(float separation, float clearance, float inverseSubstep) {
        return (positivePart(separation) + Tolerances.RELEASE_FACTOR * positivePart(clearance)) * inverseSubstep;
    }

    private static void addReleaseBias(
            int from, int to, float[] bias, float[] separation, float[] elastic, float rate, float threshold) {
        for (int i = from; i < to; i++) {
            bias[i] += elastic[i] * releaseBias(separation[i], rate, threshold);
        }
    }

    /** Keeps the relax pass from braking an elastic point that will strike in the next substep. One that is too near to have that speed is held. */
    static float releaseBias(float separation, float inverseSubstep, float restitutionThreshold) {
        float spare = (float) (Tolerances.REBOUND_LOOK_AHEAD - 1) / 2;
        return Tolerances.RELEASE_FACTOR * positivePart(separation * inverseSubstep - spare * restitutionThreshold);
    }

    private static void findMassScale(int from, int to, float[] scale, float[] separation, float[] massScale) {
        for (int i = from; i < to; i++) {
            scale[i] = massScaleAt(separation[i], massScale[i]);
        }
    }

    private static void solveNormal(
            int from,
            int to,
            float[] change,
            float[] firstError,
            float[] impulse,
            float[] mass,
            float[] scale,
            float[] fromOthers) {
        for (int i = from; i < to; i++) {
            change[i] = normalDelta(impulse[i], mass[i], firstError[i] + fromOthers[i], scale[i]);
        }
    }

    private static void findConeScale(
            int from,
            int to,
            float[] friction,
            float[] totalNormalImpulse,
            float[] first,
            float[] second,
            float[] third,
            float[] scale) {
        for (int i = from; i < to; i++) {
            scale[i] = coneScale(first[i], second[i], third[i], friction[i] * totalNormalImpulse[i]);
        }
    }

    /** Solves one row: λ' = clamp(λ − m Cdot, ± friction × N). */
    private static void solveClamped(
            int from,
            int to,
            float[] impulse,
            float[] velocity,
            float[] mass,
            float[] friction,
            float[] change,
            float[] totalNormalImpulse) {
        for (int i = from; i < to; i++) {
            float old = impulse[i];
            float limit = friction[i] * totalNormalImpulse[i];
            float next = Math.max(-limit, Math.min(limit, old - mass[i] * velocity[i]));
            impulse[i] = next;
            change[i] = next - old;
        }
    }

    private static void replaceScaled(int from, int to, float[] total, float[] next, float[] change, float[] scale) {
        for (int i = from; i < to; i++) {
            float value = next[i] * scale[i];
            float difference = value - total[i];
            total[i] = value;
            change[i] = difference;
        }
    }

    /**
     * The bias of a normal constraint, without a branch.
     *
     * <pre>
     * C ≥ 0:  C / h                                a speculative contact, which may close within the substep
     * C &lt; 0:  max(biasRate C, −MAX_PUSH_SPEED)     a penetration, which the spring pushes out
     * </pre>
     */
    static float softBias(float separation, float biasRate, float inverseSubstep) {
        float open = positivePart(separation);
        float pushSpeed = (open - separation) * biasRate;
        return open * inverseSubstep - (pushSpeed - positivePart(pushSpeed - Tolerances.MAX_PUSH_SPEED));
    }

    /** The spring's mass scale in penetration, and 1 otherwise: a speculative contact is rigid. */
    static float massScaleAt(float separation, float massScale) {
        return Math.max(1 - positivePart(separation * -Tolerances.PENETRATION_GAIN), massScale);
    }

    /** The normal constraint. Returns λ' − λ, where λ' = massScale × max(0, λ − m error) and error = Cdot + bias. */
    static float normalDelta(float impulse, float mass, float error, float scale) {
        return scale * positivePart(impulse - mass * error) - impulse;
    }

    /** min(1, limit / |λ|), without a branch: the factor that projects an impulse onto the friction cone. */
    static float coneScale(float first, float second, float third, float limit) {
        float length = (float) Math.sqrt(first * first + second * second + third * third);
        return limit / (limit + positivePart(length - limit) + Tolerances.TINY);
    }
}
