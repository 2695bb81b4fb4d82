package dev.firn.physics.engine;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.solver.Retracing;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.BodyTimes;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.sweep.Sweep;
import java.util.Arrays;

/**
 * Moves bodies along the {@link BodyTimes} outside the solver. Within a tick a body's previous pose is where its last step began. This
 * keeps the pose that it began the tick with, and makes that the previous one again at the end.
 */
final class BodyHistory {
    private static final int POSE_LENGTH = 7;

    private final WorldState state;
    private final Bodies bodies;
    private final BodyTimes times;
    private final Sweep sweep;
    private final Retracing retracing;

    /** The bodies that have taken a part of the tick as a step, and their poses at its start, in that order. */
    private final IntList divided = new IntList("body with several steps");

    private double[] startPoses = {};
    private boolean[] isDivided = {};

    private final Transform pose = new Transform();
    private final Vec3 vector = new Vec3();

    BodyHistory(WorldState state) {
        this.state = state;
        bodies = state.bodies;
        times = state.times;
        sweep = new Sweep(state);
        retracing = new Retracing(state);
    }

    void reserve(int bodyCount) {
        if (isDivided.length < bodyCount) {
            isDivided = Arrays.copyOf(isDivided, bodyCount + bodyCount / 4);
        }
    }

    void beginTick() {
        while (!divided.isEmpty()) {
            isDivided[divided.pop()] = false;
        }
    }

    void moveKinematic(int body) {
        times.recordStep(body, 0, Step.SLOTS, false);
        times.ramps.fit(body);
        bodies.rememberPose(body);
        if (bodies.hasTarget(body)) {
            bodies.getPoint(body, Bodies.TARGET_ORIGIN, pose.position);
            bodies.getRotation(body, Bodies.TARGET_ROTATION, pose.rotation);
            bodies.place(body, pose, vector);
        } else if (!bodies.is(body, Bodies.PLACED_BY_HAND)) {
            double seconds = state.stepSettings.tickSeconds();
            bodies.getPoint(body, Bodies.CENTER, pose.position)
                    .addScaled(bodies.getVector(body, Bodies.VELOCITY, vector), seconds);
            bodies.getRotation(body, Bodies.ROTATION, pose.rotation)
                    .turn(bodies.getVector(body, Bodies.ANGULAR_VELOCITY, vector), seconds)
                    .normalize();
            bodies.placeCenter(body, pose.position, pose.rotation, vector);
        }
    }

    void beginStep() {
        Step step = state.step;
        for (int i = 0; step.level > 0 && i < step.bodies.size(); i++) {
            int body = step.bodies.get(i);
            if (bodies.is(body, Bodies.DYNAMIC)) {
                keepStartPose(body, bodies.pose(body, pose));
            }
        }
    }

    /** Takes a body that is ahead back to now, by interpolating its last step. */
    void rewind(int body) {
        keepStartPose(body, bodies.previousPose(body, pose));
        state.vehicles.rewind(body, times.shareBeforeNow(body));
        sweep.centerAhead(body, 1);
        if (bodies.precesses(body)) {
            retracing.toNow(body);
            sweep.rotation.set(retracing.rotation);
            sweep.turn.set(retracing.spin);
        } else {
            sweep.turnAhead(body, 1);
        }
        bodies.placeCenter(body, sweep.center, sweep.rotation, vector);
        bodies.setVector(body, Bodies.VELOCITY, sweep.travel);
        bodies.setVector(body, Bodies.ANGULAR_VELOCITY, sweep.turn);
        times.setTime(body, times.now);
        bodies.setInt(
                body,
                Bodies.STEP_LEVEL,
                Math.max(bodies.getInt(body, Bodies.STEP_LEVEL), Step.coarsestLevelAt(times.now)));
        state.contacts.invalidateManifolds(body);
    }

    void endTick(BroadPhase broadPhase) {
        for (int i = 0; i < divided.size(); i++) {
            int body = divided.get(i);
            bodies.setPoint(body, Bodies.PREVIOUS_ORIGIN, vector.load(startPoses, POSE_LENGTH * i));
            bodies.setRotation(body, Bodies.PREVIOUS_ROTATION, pose.rotation.load(startPoses, POSE_LENGTH * i + 3));
        }
        broadPhase.refresh(divided, 0, divided.size());
    }

    private void keepStartPose(int body, Transform start) {
        reserve(body + 1);
        if (!isDivided[body]) {
            isDivided[body] = true;
            int at = POSE_LENGTH * divided.add(body);
            if (startPoses.length < at + POSE_LENGTH) {
                startPoses = Arrays.copyOf(startPoses, 2 * (at + POSE_LENGTH));
            }
            start.position.store(startPoses, at);
            start.rotation.store(startPoses, at + 3);
        }
    }
}
