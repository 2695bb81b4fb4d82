package dev.firn.physics.solver;

import dev.firn.physics.state.Tuning;

/** Solves a block of contacts, all lanes at once. Each worker has its own, for the scratch arrays. */
final class ContactKernel extends Lanes {
    /** Overlapping bodies are pushed apart no faster than this, in m/s. */
    private static final float MAX_PUSH_SPEED = 3;

    /** Turns any overlap that matters into at least 1, so that a clamp can stand in for a branch. */
    private static final float OVERLAP_GAIN = 1e12f;

    private static final float TINY = 1e-30f;

    private final SolverBodies bodies;
    private final float inverseSubstep;
    private final boolean boxFriction;

    private final Motion a;
    private final Motion b;
    /** At the manifold's centre, in world axes. */
    private final Lanes3 relative;

    /** The velocities on the press rows, and on the grip rows. */
    private final Lanes3 press;

    private final Lanes3 grip;
    /** The impulses that this pass adds. */
    private final Lanes3 pressChange;

    private final Lanes3 gripChange;
    private final Lanes3 linearImpulse;
    private final Lanes3 trial;
    private final float[] error;
    private final float[] scale;
    private final float[] change;

    ContactKernel(SolverBodies bodies, Tuning tuning, int capacity) {
        this.bodies = bodies;
        inverseSubstep = (float) (1 / tuning.substepSeconds());
        boxFriction = tuning.boxFriction();
        a = new Motion(capacity);
        b = new Motion(capacity);
        relative = new Lanes3(capacity);
        press = new Lanes3(capacity);
        grip = new Lanes3(capacity);
        pressChange = new Lanes3(capacity);
        gripChange = new Lanes3(capacity);
        linearImpulse = new Lanes3(capacity);
        trial = new Lanes3(capacity);
        error = new float[capacity];
        scale = new float[capacity];
        change = new float[capacity];
    }

    /** Applies the impulses of the last tick. */
    void warmStart(ContactBlock block) {
        gatherBodies(block, SolverBodies.VELOCITY);
        sumPressImpulses(block, block.pressImpulse);
        apply(block, block.pressImpulse, block.gripImpulse);
    }

    /** Solves with springs that push overlapping bodies apart. */
    void solve(ContactBlock block) {
        measurePress(block, SolverBodies.VELOCITY);
        measureGrip(block);
        for (int p = 0; p < block.pointCount; p++) {
            ContactBlock.Point point = block.points[p];
            atPoint(error, press, point.lever1, point.lever2);
            addSpringBias(point.gap, block.biasRate);
            softenWhereOverlapping(point.gap, block.massScale);
            pushSoftly(point.impulse, point.mass);
            addScaled(press, point.response, change);
        }
        solveFrictionAndApply(block);
    }

    /** Solves without the springs, which takes back the speed that they added. */
    void relax(ContactBlock block) {
        updateGaps(block);
        measurePress(block, SolverBodies.VELOCITY);
        measureGrip(block);
        for (int p = 0; p < block.pointCount; p++) {
            ContactBlock.Point point = block.points[p];
            atPoint(error, press, point.lever1, point.lever2);
            pushRigidly(point.impulse, point.mass, point.gap);
            addScaled(press, point.response, change);
        }
        solveFrictionAndApply(block);
        combine(block.tickImpulse, block.tickImpulse, block.pressImpulse.x, 1);
    }

    /** Gaps follow the bodies to first order, which is exact for a rolling ball or wheel and errs early for the rest. */
    private void updateGaps(ContactBlock block) {
        measurePress(block, SolverBodies.DISPLACEMENT);
        for (int p = 0; p < block.pointCount; p++) {
            ContactBlock.Point point = block.points[p];
            atPoint(point.gap, press, point.lever1, point.lever2);
            combine(point.gap, point.gap, point.startGap, 1);
        }
    }

    private void gatherBodies(ContactBlock block, int column) {
        gather(a, bodies.motion, block.a.readAt, column);
        gather(b, bodies.motion, block.b.readAt, column);
    }

    private void measurePress(ContactBlock block, int column) {
        gatherBodies(block, column);
        relativeMotion(relative, a, block.a.anchor, b, block.b.anchor);
        dot(press.x, relative, block.normal);
        differenceAlong(press.y, b.angular, a.angular, block.tangent1);
        differenceAlong(press.z, b.angular, a.angular, block.tangent2);
    }

    private void measureGrip(ContactBlock block) {
        dot(grip.x, relative, block.tangent1);
        dot(grip.y, relative, block.tangent2);
        differenceAlong(grip.z, b.angular, a.angular, block.normal);
    }

    private void solveFrictionAndApply(ContactBlock block) {
        sumPressImpulses(block, trial);
        replace(block.pressImpulse.x, trial.x, pressChange.x);
        replace(block.pressImpulse.y, trial.y, pressChange.y);
        replace(block.pressImpulse.z, trial.z, pressChange.z);
        addTransformed(grip, block.gripFromPress, pressChange);

        Lanes3 impulse = block.gripImpulse;
        float[] load = block.pressImpulse.x;
        if (boxFriction) {
            resistWithin(impulse.x, grip.x, block.slideMass, block.friction, load, gripChange.x);
            resistWithin(impulse.y, grip.y, block.slideMass, block.friction, load, gripChange.y);
        } else {
            trySlide(impulse, block.slideMass);
            fitInCone(block.friction, load);
            replaceScaled(impulse.x, trial.x, gripChange.x);
            replaceScaled(impulse.y, trial.y, gripChange.y);
        }
        addSlideToTwist(block.twistFromSlide1, block.twistFromSlide2);
        resistWithin(impulse.z, grip.z, block.twistMass, block.twistFriction, load, gripChange.z);
        apply(block, pressChange, gripChange);
    }

    private void apply(ContactBlock block, Lanes3 pressImpulse, Lanes3 gripImpulse) {
        addTransformed(a.angular, block.a.pressResponse, pressImpulse);
        addTransformed(a.angular, block.a.gripResponse, gripImpulse);
        addTransformed(b.angular, block.b.pressResponse, pressImpulse);
        addTransformed(b.angular, block.b.gripResponse, gripImpulse);
        copy(trial.x, gripImpulse.x);
        copy(trial.y, gripImpulse.y);
        copy(trial.z, pressImpulse.x);
        transform(linearImpulse, block.frame, trial);
        exchange(a.linear, block.a.inverseMass, b.linear, block.b.inverseMass, linearImpulse);
        scatter(a, bodies.motion, block.a.writeAt);
        scatter(b, bodies.motion, block.b.writeAt);
    }

    private void sumPressImpulses(ContactBlock block, Lanes3 out) {
        ContactBlock.Point[] p = block.points;
        float[] first = p[0].impulse;
        float[] second = p[1].impulse;
        float[] third = p[2].impulse;
        float[] fourth = p[3].impulse;
        float[] sum = out.x;
        for (int i = from, end = to; i < end; i++) {
            sum[i] = (first[i] + second[i]) + (third[i] + fourth[i]);
        }
        sumMoments(out.y, p, p[0].lever1, p[1].lever1, p[2].lever1, p[3].lever1);
        sumMoments(out.z, p, p[0].lever2, p[1].lever2, p[2].lever2, p[3].lever2);
    }

    private void sumMoments(float[] out, ContactBlock.Point[] p, float[] l1, float[] l2, float[] l3, float[] l4) {
        float[] first = p[0].impulse;
        float[] second = p[1].impulse;
        float[] third = p[2].impulse;
        float[] fourth = p[3].impulse;
        for (int i = from, end = to; i < end; i++) {
            out[i] = (first[i] * l1[i] + second[i] * l2[i]) + (third[i] * l3[i] + fourth[i] * l4[i]);
        }
    }

    /** A gap may close within the substep; an overlap opens at the spring's rate. */
    private void addSpringBias(float[] gap, float[] biasRate) {
        float[] error = this.error;
        float rate = inverseSubstep;
        for (int i = from, end = to; i < end; i++) {
            float open = positivePart(gap[i]);
            error[i] += open * rate + Math.max((gap[i] - open) * biasRate[i], -MAX_PUSH_SPEED);
        }
    }

    private void softenWhereOverlapping(float[] gap, float[] massScale) {
        float[] scale = this.scale;
        for (int i = from, end = to; i < end; i++) {
            scale[i] = Math.max(1 - positivePart(gap[i] * -OVERLAP_GAIN), massScale[i]);
        }
    }

    private void pushSoftly(float[] impulse, float[] mass) {
        float[] error = this.error;
        float[] scale = this.scale;
        float[] change = this.change;
        for (int i = from, end = to; i < end; i++) {
            float old = impulse[i];
            float next = scale[i] * positivePart(old - mass[i] * error[i]);
            impulse[i] = next;
            change[i] = next - old;
        }
    }

    private void pushRigidly(float[] impulse, float[] mass, float[] gap) {
        float[] error = this.error;
        float[] change = this.change;
        float rate = inverseSubstep;
        for (int i = from, end = to; i < end; i++) {
            float old = impulse[i];
            float next = positivePart(old - mass[i] * (error[i] + positivePart(gap[i]) * rate));
            impulse[i] = next;
            change[i] = next - old;
        }
    }

    /** Both tangents share one mass: with two, friction would not point straight against the slide. */
    private void trySlide(Lanes3 impulse, float[] mass) {
        float[] old1 = impulse.x;
        float[] old2 = impulse.y;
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

    private void fitInCone(float[] friction, float[] load) {
        float[] first = trial.x;
        float[] second = trial.y;
        float[] scale = this.scale;
        for (int i = from, end = to; i < end; i++) {
            float limit = friction[i] * load[i];
            float length = (float) Math.sqrt(first[i] * first[i] + second[i] * second[i]);
            scale[i] = limit / (limit + positivePart(length - limit) + TINY);
        }
    }

    private void addSlideToTwist(float[] coupling1, float[] coupling2) {
        float[] twist = grip.z;
        float[] first = gripChange.x;
        float[] second = gripChange.y;
        for (int i = from, end = to; i < end; i++) {
            twist[i] += coupling1[i] * first[i] + coupling2[i] * second[i];
        }
    }

    /** Stops one velocity with an impulse of at most friction × load. */
    private void resistWithin(
            float[] impulse, float[] velocity, float[] mass, float[] friction, float[] load, float[] change) {
        for (int i = from, end = to; i < end; i++) {
            float old = impulse[i];
            float limit = friction[i] * load[i];
            float next = Math.max(-limit, Math.min(limit, old - mass[i] * velocity[i]));
            impulse[i] = next;
            change[i] = next - old;
        }
    }

    private void replace(float[] total, float[] next, float[] change) {
        for (int i = from, end = to; i < end; i++) {
            float value = next[i];
            float difference = value - total[i];
            total[i] = value;
            change[i] = difference;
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

    /** Exactly max(x, 0), in half the instructions of {@link Math#max}. */
    private static float positivePart(float x) {
        return 0.5f * (x + Math.abs(x));
    }
}
