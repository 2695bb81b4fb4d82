package dev.firn.physics.solver;

import dev.firn.physics.direct.Rows;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/** The {@link ContactKernel}'s equations as rows for the {@link DirectSolver}. One for each worker. */
final class ContactRows implements DirectRows {
    private final Bodies bodies;
    private final Contacts contacts;
    private final Step step;
    private final SolverBodies packed;
    private final ContactSolver blocks;
    private final ContactSoftness softness;
    private final Buckling buckling;
    private final boolean boxFriction;
    private final float restitutionThreshold;

    /** Of the selected contact: B's surface velocity less A's, along its two tangents and its normal. */
    private final Vec3 surfaceSpeeds = new Vec3();

    private final Vec3 normal = new Vec3();
    private final Vec3 tangent1 = new Vec3();
    private final Vec3 tangent2 = new Vec3();
    private final Vec3 anchorA = new Vec3();
    private final Vec3 anchorB = new Vec3();
    private final Vec3 armA = new Vec3();
    private final Vec3 armB = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Vec3 spin = new Vec3();
    private final Mat3 weight = new Mat3();

    ContactRows(WorldState state, SolverBodies packed, ContactSolver blocks) {
        bodies = state.bodies;
        contacts = state.contacts;
        step = state.step;
        this.packed = packed;
        this.blocks = blocks;
        buckling = new Buckling(state, packed);
        softness = new ContactSoftness(state.stepSettings);
        restitutionThreshold = (float) state.stepSettings.restitutionThreshold();
        boxFriction = state.stepSettings.boxFriction();
    }

    @Override
    public void add(int from, int to, BodySystem system, Pass pass) {
        for (int place = from; place < to; place++) {
            ContactBlock block = blocks.blockAt(place);
            int lane = place - block.firstPlace;
            if ((block.flags[lane] & Contacts.WELDED) != 0) {
                continue;
            }
            int count = select(block, lane);
            followRider(block, lane);
            system.join(block.a.rows[lane], block.b.rows[lane]);
            double stiffness = softness.of(block.flags[lane]).stiffness();
            int firstNormal = system.rows.count();
            double most = (block.flags[lane] & Contacts.CAPPED) == 0
                    ? Double.POSITIVE_INFINITY
                    : contacts.impulseLeft(block.list.get(place), step, block.tickImpulse[lane]) / count;
            for (int p = 0; p < count; p++) {
                addPoint(system.rows, block, lane, block.points[p], stiffness, most, pass);
            }
            // Friction remembers its impulse, so it cannot creep. Stiffened, it would leave to rounding which of many
            // supports bear a load.
            double shear = stiffness / Tolerances.STIFFENING;
            if (block.friction[lane] > 0) {
                addFriction(system.rows, block, lane, shear, firstNormal, count);
            }
            if ((block.flags[lane] & Contacts.RESISTS_ROLLING) != 0) {
                int row = system.rows.addAngular(tangent1, 0, block.extras().rollImpulse1[lane]);
                system.rows.addAngular(tangent2, 0, block.extras().rollImpulse2[lane]);
                system.rows.addAngular(vector.zero(), 0, 0);
                closeFriction(system.rows, row, shear, block.extras().rollResistance[lane], firstNormal, count);
            }
        }
    }

    @Override
    public void followBodies(int from, int to) {
        for (int place = from; place < to; place++) {
            ContactBlock block = blocks.blockAt(place);
            followBodies(block, place - block.firstPlace);
        }
    }

    @Override
    public void tally(int from, int to) {
        for (int place = from; place < to; place++) {
            ContactBlock block = blocks.blockAt(place);
            int lane = place - block.firstPlace;
            for (int p = 0; p < contacts.pointCount(block.list.get(place)); p++) {
                block.tickImpulse[lane] += block.points[p].impulse[lane];
            }
        }
    }

    @Override
    public void keep(int from, int to, BodySystem system, int firstRow) {
        Rows rows = system.rows;
        for (int place = from, row = firstRow; place < to; place++) {
            ContactBlock block = blocks.blockAt(place);
            int lane = place - block.firstPlace;
            if ((block.flags[lane] & Contacts.WELDED) != 0) {
                release(block, lane);
                continue;
            }
            for (int p = 0; p < contacts.pointCount(block.list.get(place)); p++) {
                block.points[p].impulse[lane] = (float) rows.impulse(row++);
            }
            vector.zero();
            if (block.friction[lane] > 0) {
                vector.set(rows.impulse(row), rows.impulse(row + 1), rows.impulse(row + 2));
                row += 3;
            }
            block.frictionImpulse.set(lane, vector);
            if ((block.flags[lane] & Contacts.RESISTS_ROLLING) != 0) {
                block.extras().rollImpulse1[lane] = (float) rows.impulse(row);
                block.extras().rollImpulse2[lane] = (float) rows.impulse(row + 1);
                row += 3;
            }
        }
    }

    @Override
    public double strainOfSweeps(int from, int to) {
        double strain = 0;
        for (int place = from; place < to; place++) {
            ContactBlock block = blocks.blockAt(place);
            int lane = place - block.firstPlace;
            double own = softness.strainOfLoad(block, lane, step, contacts.floats[block.rows[lane] + Contacts.SIZE]);
            strain = Scalars.max(strain, own / Math.max(1, block.sweptStrain(lane, packed)));
            strain = Scalars.max(strain, buckling.strain(block, lane));
        }
        return strain;
    }

    private void release(ContactBlock block, int lane) {
        for (int p = 0; p < block.pointCount; p++) {
            block.points[p].impulse[lane] = 0;
        }
        block.frictionImpulse.set(lane, vector.zero());
        if (block.rolls) {
            block.extras().rollImpulse1[lane] = 0;
            block.extras().rollImpulse2[lane] = 0;
        }
    }

    /** Loads a lane's axes, anchors and surface speeds, and returns its number of points. */
    private int select(ContactBlock block, int lane) {
        int contact = block.list.get(block.firstPlace + lane);
        surfaceSpeeds.zero();
        if ((block.flags[lane] & Contacts.CONVEYS) != 0) {
            surfaceSpeeds.set(
                    contacts.surfaceSpeed(contact, 0, step.elapsed),
                    contacts.surfaceSpeed(contact, 1, step.elapsed),
                    contacts.surfaceSpeed(contact, 2, step.elapsed));
        }
        tangent2.setCross(block.normal.get(lane, normal), block.tangent1.get(lane, tangent1));
        block.a.anchor.get(lane, anchorA);
        block.b.anchor.get(lane, anchorB);
        return contacts.pointCount(contact);
    }

    /**
     * Moves a dynamic carrier's anchor to where its rider's now is, and leaves the speed across the contact as it was. With the two apart, the
     * pair of forces would be a torque, and a loaded turntable would not coast.
     */
    private void followRider(ContactBlock block, int lane) {
        int contact = block.list.get(block.firstPlace + lane);
        if ((block.flags[lane] & (Contacts.CONVEYS | Contacts.ONE_SIDED)) != Contacts.CONVEYS
                || contacts.getVector(contact, Contacts.SURFACE_ACCELERATIONS, vector)
                        .isZero()) {
            return;
        }
        int a = contacts.bodyA(contact);
        int b = contacts.bodyB(contact);
        Vec3 gap = bodies.getPoint(b, Bodies.CENTER, armB).sub(bodies.getPoint(a, Bodies.CENTER, armA));
        gap.add(vector.load(packed.masses, block.b.rows[lane] + SolverBodies.DISPLACEMENT)
                        .add(anchorB))
                .sub(vector.load(packed.masses, block.a.rows[lane] + SolverBodies.DISPLACEMENT)
                        .add(anchorA));
        boolean carriedByA = bodies.getFloat(a, Bodies.OUTER_RADIUS) >= bodies.getFloat(b, Bodies.OUTER_RADIUS);
        (carriedByA ? anchorA : anchorB).addScaled(gap, carriedByA ? 1 : -1);
        vector.setCross(spin.load(packed.motion, (carriedByA ? block.a : block.b).rows[lane] + 3), gap);
        surfaceSpeeds.add(spin.set(vector.dot(tangent1), vector.dot(tangent2), vector.dot(normal)));
    }

    /** C += J Δx, and the drift of {@link ContactKernel}. */
    private void followBodies(ContactBlock block, int lane) {
        int count = select(block, lane);
        int a = block.a.rows[lane] + SolverBodies.STEP;
        int b = block.b.rows[lane] + SolverBodies.STEP;
        armA.load(packed.motion, a + 3);
        armB.load(packed.motion, b + 3);
        float[] motion = packed.motion;
        vector.set(motion[b] - motion[a], motion[b + 1] - motion[a + 1], motion[b + 2] - motion[a + 2])
                .addCross(armB, anchorB)
                .addCross(anchorA, armA);
        double perRadian = contacts.floats[block.rows[lane] + Contacts.VALIDITY_PER_RADIAN];
        block.drift[lane] = (float) Math.sqrt(
                vector.lengthSquared() + (armA.lengthSquared() + armB.lengthSquared()) * perRadian * perRadian);
        armB.sub(armA);
        for (int p = 0; p < count; p++) {
            ContactBlock.PointLanes point = block.points[p];
            point.separation[lane] += (float) (vector.dot(normal)
                    + surfaceSpeeds.z * step.substepSeconds
                    + point.arm1[lane] * armB.dot(tangent1)
                    + point.arm2[lane] * armB.dot(tangent2));
        }
    }

    private void addPoint(
            Rows rows,
            ContactBlock block,
            int lane,
            ContactBlock.PointLanes point,
            double stiffness,
            double most,
            Pass pass) {
        vector.setScaled(tangent2, point.arm1[lane]).addScaled(tangent1, -point.arm2[lane]);
        float separation = point.separation[lane];
        armA.set(anchorA).add(vector);
        armB.set(anchorB).add(vector);
        double bias = pass == Pass.SOLVE
                ? ContactKernel.softBias(separation, block.biasRate[lane], step.inverseSubstep)
                : relaxBias(separation, block, lane, pass);
        int row = rows.addLinear(normal, armA, armB, -bias - surfaceSpeeds.z, point.impulse[lane]);
        rows.closeInterval(
                stiffness * rows.stiffMass(row, pass == Pass.SOLVE ? -separation : 0),
                pass == Pass.SOLVE ? 0 : 1,
                0,
                most);
    }

    private double relaxBias(float separation, ContactBlock block, int lane, Pass pass) {
        float clearance = pass == Pass.LAST_RELAX ? block.leastSeparation(lane) : 0;
        double bias = ContactKernel.speculativeBias(separation, clearance, step.inverseSubstep);
        if ((block.flags[lane] & Contacts.ELASTIC) == 0) {
            return bias;
        }
        bias += ContactKernel.releaseBias(separation, step.inverseSubstep, restitutionThreshold);
        // Joints can whip a point onto the surface sooner than a rebound foresaw. It strikes in the next substep.
        double approach = speedOf(block.a.rows[lane], armA) - speedOf(block.b.rows[lane], armB) - surfaceSpeeds.z;
        return approach > restitutionThreshold ? Scalars.max(bias, approach) : bias;
    }

    /** Of a packed body's point, along the normal. */
    private double speedOf(int row, Vec3 arm) {
        return vector.load(packed.motion, row)
                .addCross(spin.load(packed.motion, row + 3), arm)
                .dot(normal);
    }

    private void addFriction(Rows rows, ContactBlock block, int lane, double stiffness, int firstNormal, int count) {
        int row = rows.count();
        for (int i = 0; i < 3; i++) {
            double previous = block.frictionImpulse.get(lane, vector).get(i);
            if (i < 2) {
                rows.addLinear(i == 0 ? tangent1 : tangent2, anchorA, anchorB, -surfaceSpeeds.get(i), previous);
            } else {
                rows.addAngular(vector.setScaled(normal, block.twistRadius[lane]), 0, previous);
            }
            if (boxFriction) {
                rows.closeInterval(stiffness * rows.stiffMass(row + i), 1, 0, 0);
                rows.boundByFriction(block.friction[lane], firstNormal, count);
            }
        }
        if (!boxFriction) {
            closeFriction(rows, row, stiffness, block.friction[lane], firstNormal, count);
        }
    }

    /** The rows share one weight, so that the impulse opposes the slip. */
    private void closeFriction(Rows rows, int row, double stiffness, double coefficient, int firstNormal, int count) {
        double each = stiffness * Scalars.max(rows.stiffMass(row), rows.stiffMass(row + 1));
        each = each > 0 ? each : stiffness * rows.stiffMass(row + 2);
        rows.closeBall(weight.setDiagonal(each, each, each), 1, 0);
        rows.boundByFriction(coefficient, firstNormal, count);
    }
}
