package dev.firn.physics.solver;

import dev.firn.physics.lanes.Lanes;
import dev.firn.physics.lanes.Lanes3;
import dev.firn.physics.lanes.VelocityLanes;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.StepSettings;
import dev.firn.physics.state.WorldState;
import java.util.Arrays;

/** Solves a block of contacts, all lanes at once. Each worker has its own, for the scratch arrays. */
final class ContactKernel extends Lanes {
    /** Overlapping bodies are pushed apart no faster than this, in m/s. */
    private static final float MAX_PUSH_SPEED = 3;

    /** Turns any overlap that matters into at least 1, so that a clamp can stand in for a branch. */
    private static final float OVERLAP_GAIN = 1e12f;

    /** No substep follows the last, so a body that has not yet arrived keeps its speed for the next tick to judge. */
    static final float FINAL_HASTE = 64;

    /** One sweep leaves the first point with too much of an impact, which sets a body that lands flat spinning. */
    static final int SWEEPS = 2;

    private static final float TINY = 1e-30f;

    private final Contacts contacts;
    private final SolverBodies bodies;
    private final float inverseSubstep;
    private final boolean boxFriction;

    private final Lanes3 tangent2;
    private final VelocityLanes a;
    private final VelocityLanes b;
    /** At the manifold's centre, in world axes. */
    private final Lanes3 relative;

    private final Lanes3 relativeSpin;

    /** The velocities on the press rows, and on the grip rows. */
    private final Lanes3 press;

    private final Lanes3 grip;
    /** The impulses that this pass adds. */
    private final Lanes3 pressChange;

    private final Lanes3 gripChange;
    private final Lanes3 angularImpulse;
    private final Lanes3 linearImpulse;
    private final Lanes3 trial;
    private final float[] error;
    private final float[] scale;
    private final float[] load;
    /** The impulse that this pass adds at each point. */
    private final float[][] changes;
    /** For each point: the other three's changes, its velocity error before any change, and its softness. */
    private final Lanes3[] otherChanges = new Lanes3[Contacts.MAX_POINTS];

    private final float[][] errors;
    private final float[][] scales;
    private final float[][] rigid = new float[Contacts.MAX_POINTS][];

    ContactKernel(WorldState state, SolverBodies bodies, int capacity) {
        StepSettings stepSettings = state.stepSettings;
        contacts = state.contacts;
        this.bodies = bodies;
        inverseSubstep = (float) (1 / stepSettings.substepSeconds());
        boxFriction = stepSettings.boxFriction();
        a = new VelocityLanes(capacity);
        b = new VelocityLanes(capacity);
        relative = new Lanes3(capacity);
        press = new Lanes3(capacity);
        grip = new Lanes3(capacity);
        pressChange = new Lanes3(capacity);
        gripChange = new Lanes3(capacity);
        linearImpulse = new Lanes3(capacity);
        trial = new Lanes3(capacity);
        error = new float[capacity];
        scale = new float[capacity];
        load = new float[capacity];
        changes = new float[Contacts.MAX_POINTS][capacity];
        Arrays.setAll(otherChanges, p -> ContactBlock.othersOf(p, other -> changes[other]));
        errors = new float[Contacts.MAX_POINTS][capacity];
        scales = new float[Contacts.MAX_POINTS][capacity];
        float[] ones = new float[capacity];
        Arrays.fill(ones, 1);
        Arrays.fill(rigid, ones);
        relativeSpin = new Lanes3(capacity);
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
        copy(gripChange, block.gripImpulse);
        if (block.rolls) {
            addRolling(block.extras().rollImpulse1, block.extras().rollImpulse2);
        }
        apply(block);
    }

    /** Solves with springs that push overlapping bodies apart. */
    void solve(ContactBlock block) {
        cross(tangent2, block.normal, block.tangent1);
        measurePress(block, SolverBodies.VELOCITY);
        for (int p = 0; p < block.pointCount; p++) {
            ContactBlock.Point point = block.points[p];
            findSpringBias(errors[p], point.gap, block.biasRate);
            softenWhereOverlapping(scales[p], point.gap, block.massScale);
        }
        solvePoints(block, scales);
        solveFriction(block);
        apply(block);
    }

    /** Solves without the springs, which takes back the speed that they added. */
    void relax(ContactBlock block, boolean lastSubstep) {
        cross(tangent2, block.normal, block.tangent1);
        updateGaps(block);
        if (lastSubstep) {
            measureWear(block);
        }
        measurePress(block, SolverBodies.VELOCITY);
        for (int p = 0; p < block.pointCount; p++) {
            findAllowance(errors[p], block.points[p].gap, lastSubstep ? FINAL_HASTE * inverseSubstep : inverseSubstep);
        }
        solvePoints(block, rigid);
        solveFriction(block);
        combine(block.tickImpulse, block.tickImpulse, load, 1);
        apply(block);
    }

    /** Gauss-Seidel among a manifold's points, given their biases in {@link #errors}. */
    private void solvePoints(ContactBlock block, float[][] softness) {
        for (int p = 0; p < Contacts.MAX_POINTS; p++) {
            Arrays.fill(changes[p], from, to, 0);
        }
        for (int p = 0; p < block.pointCount; p++) {
            addAtPoint(errors[p], errors[p], press, block.points[p].arm1, block.points[p].arm2);
        }
        for (int sweep = block.pointCount == 1 ? 1 : SWEEPS; sweep > 0; sweep--) {
            for (int p = 0; p < block.pointCount; p++) {
                ContactBlock.Point point = block.points[p];
                addDot(error, errors[p], point.fromOthers, otherChanges[p]);
                push(changes[p], point.impulse, point.mass, softness[p]);
            }
        }
        for (int p = 0; p < block.pointCount; p++) {
            combine(block.points[p].impulse, block.points[p].impulse, changes[p], 1);
        }
        sumChanges(block);
    }

    /** Gaps follow the bodies to first order, which is exact for a rolling ball or wheel and errs early for the rest. */
    private void updateGaps(ContactBlock block) {
        measurePress(block, SolverBodies.STEP);
        for (int p = 0; p < block.pointCount; p++) {
            ContactBlock.Point point = block.points[p];
            addAtPoint(point.gap, point.gap, press, point.arm1, point.arm2);
        }
    }

    private void measureWear(ContactBlock block) {
        float[] wear = block.wear;
        gather(wear, contacts.floats, block.rows, Contacts.VALIDITY_PER_RADIAN);
        float[] slip = error;
        float[] turn = scale;
        dot(slip, relative, relative);
        dot(turn, a.angular, a.angular);
        addDot(turn, turn, b.angular, b.angular);
        for (int i = from, end = to; i < end; i++) {
            wear[i] = (float) Math.sqrt(slip[i] + turn[i] * wear[i] * wear[i]);
        }
    }

    private void gatherBodies(ContactBlock block, int column) {
        gather(a, bodies.motion, block.a.rows, column);
        gather(b, bodies.motion, block.b.rows, column);
    }

    private void measurePress(ContactBlock block, int column) {
        gatherBodies(block, column);
        relativeMotion(relative, a, block.a.anchor, b, block.b.anchor);
        subtract(relativeSpin, b.angular, a.angular);
        dot(press.x, relative, block.normal);
        dot(press.y, relativeSpin, block.tangent1);
        dot(press.z, relativeSpin, tangent2);
    }

    /** Sums the points' new impulses on the press rows. */
    private void sumChanges(ContactBlock block) {
        ContactBlock.Point first = block.points[0];
        copy(pressChange.x, changes[0]);
        multiply(pressChange.y, changes[0], first.arm1);
        multiply(pressChange.z, changes[0], first.arm2);
        for (int p = 1; p < block.pointCount; p++) {
            addFromPoint(pressChange, changes[p], block.points[p].arm1, block.points[p].arm2);
        }
    }

    private void solveFriction(ContactBlock block) {
        sumLoad(block.points);
        if (block.rolls) {
            resistRolling(block.extras());
        }
        dot(grip.x, relative, block.tangent1);
        dot(grip.y, relative, tangent2);
        dot(grip.z, relativeSpin, block.normal);
        addTransformed(grip, block.gripFromPress, pressChange);
        if (block.conveys) {
            combine(grip.x, grip.x, block.extras().beltSpeed1, 1);
            combine(grip.y, grip.y, block.extras().beltSpeed2, 1);
        }

        Lanes3 impulse = block.gripImpulse;
        if (boxFriction) {
            resistWithin(impulse.x, grip.x, block.slideMass, block.friction, gripChange.x);
            resistWithin(impulse.y, grip.y, block.slideMass, block.friction, gripChange.y);
        } else {
            resistInCone(impulse.x, impulse.y, block.slideMass, block.friction);
        }
        addProducts(grip.z, block.twistFromSlide1, gripChange.x, block.twistFromSlide2, gripChange.y);
        resistWithin(impulse.z, grip.z, block.twistMass, block.twistFriction, gripChange.z);
    }

    private void resistRolling(ContactBlock.Extras extras) {
        addDot(grip.x, press.y, extras.pressFromPress.rowY, pressChange);
        addDot(grip.y, press.z, extras.pressFromPress.rowZ, pressChange);
        resistInCone(extras.rollImpulse1, extras.rollImpulse2, extras.rollMass, extras.rollResistance);
        addRolling(gripChange.x, gripChange.y);
    }

    private void addRolling(float[] first, float[] second) {
        combine(pressChange.y, pressChange.y, first, 1);
        combine(pressChange.z, pressChange.z, second, 1);
    }

    /** Stops the first two velocities in {@link #grip} with an impulse no longer than friction × load. */
    private void resistInCone(float[] impulse1, float[] impulse2, float[] mass, float[] friction) {
        tryToStop(impulse1, impulse2, mass);
        fitInCone(friction);
        replaceScaled(impulse1, trial.x, gripChange.x);
        replaceScaled(impulse2, trial.y, gripChange.y);
    }

    private void apply(ContactBlock block) {
        blend(linearImpulse, block.tangent1, gripChange.x, tangent2, gripChange.y, block.normal, pressChange.x);
        blend(angularImpulse, block.tangent1, pressChange.y, tangent2, pressChange.z, block.normal, gripChange.z);
        addCross(trial, angularImpulse, block.a.anchor, linearImpulse);
        addTransformed(a.angular, block.a.inverseInertia, trial);
        addCross(trial, angularImpulse, block.b.anchor, linearImpulse);
        addTransformed(b.angular, block.b.inverseInertia, trial);
        exchange(a.linear, block.a.inverseMass, b.linear, block.b.inverseMass, linearImpulse);
        scatter(a, bodies.motion, block.writeA);
        scatter(b, bodies.motion, block.b.rows);
    }

    private void sumLoad(ContactBlock.Point[] points) {
        float[] first = points[0].impulse;
        float[] second = points[1].impulse;
        float[] third = points[2].impulse;
        float[] fourth = points[3].impulse;
        float[] load = this.load;
        for (int i = from, end = to; i < end; i++) {
            load[i] = (first[i] + second[i]) + (third[i] + fourth[i]);
        }
    }

    private void findSpringBias(float[] bias, float[] gap, float[] biasRate) {
        float rate = inverseSubstep;
        for (int i = from, end = to; i < end; i++) {
            bias[i] = springBias(gap[i], biasRate[i], rate);
        }
    }

    private void findAllowance(float[] bias, float[] gap, float rate) {
        for (int i = from, end = to; i < end; i++) {
            bias[i] = positivePart(gap[i]) * rate;
        }
    }

    private void softenWhereOverlapping(float[] scale, float[] gap, float[] massScale) {
        for (int i = from, end = to; i < end; i++) {
            scale[i] = softness(gap[i], massScale[i]);
        }
    }

    private void push(float[] change, float[] impulse, float[] mass, float[] scale) {
        float[] error = this.error;
        for (int i = from, end = to; i < end; i++) {
            change[i] = push(impulse[i], mass[i], error[i], scale[i]);
        }
    }

    /** Both tangents share one mass: with two, friction would not point straight against the slide. */
    private void tryToStop(float[] old1, float[] old2, float[] mass) {
        float[] speed1 = grip.x;
        float[] speed2 = grip.y;
        float[] trial1 = trial.x;
        float[] trial2 = trial.y;
        for (int i = from, end = to; i < end; i++) {
            float first = old1[i] - mass[i] * speed1[i];
            float second = old2[i] - mass[i] * speed2[i];
            trial1[i] = first;
            trial2[i] = second;
        }
    }

    private void fitInCone(float[] friction) {
        float[] load = this.load;
        float[] first = trial.x;
        float[] second = trial.y;
        float[] scale = this.scale;
        for (int i = from, end = to; i < end; i++) {
            scale[i] = shareInCone(first[i], second[i], friction[i] * load[i]);
        }
    }

    /** Stops one velocity with an impulse of at most friction × load. */
    private void resistWithin(float[] impulse, float[] velocity, float[] mass, float[] friction, float[] change) {
        float[] load = this.load;
        for (int i = from, end = to; i < end; i++) {
            float old = impulse[i];
            float limit = friction[i] * load[i];
            float next = Math.max(-limit, Math.min(limit, old - mass[i] * velocity[i]));
            impulse[i] = next;
            change[i] = next - old;
        }
    }

    private void replaceScaled(float[] total, float[] next, float[] change) {
        float[] scale = this.scale;
        for (int i = from, end = to; i < end; i++) {
            float value = next[i] * scale[i];
            float difference = value - total[i];
            total[i] = value;
            change[i] = difference;
        }
    }

    /** A gap may close within the substep; an overlap opens at the spring's rate. */
    static float springBias(float gap, float biasRate, float inverseSubstep) {
        float open = positivePart(gap);
        float push = (open - gap) * biasRate;
        return open * inverseSubstep - (push - positivePart(push - MAX_PUSH_SPEED));
    }

    static float softness(float gap, float massScale) {
        return Math.max(1 - positivePart(gap * -OVERLAP_GAIN), massScale);
    }

    /** The change of impulse that takes away an error, as far as a contact can without pulling. */
    static float push(float impulse, float mass, float error, float scale) {
        return scale * positivePart(impulse - mass * error) - impulse;
    }

    static float shareInCone(float first, float second, float limit) {
        float length = (float) Math.sqrt(first * first + second * second);
        return limit / (limit + positivePart(length - limit) + TINY);
    }
}
