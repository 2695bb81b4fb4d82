package dev.firn.physics.sweep;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.BodyTimes;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * The path of a body that struck something in the tick that has just ended, as two straight legs. It kept its first velocity for a share τ of the
 * tick, and had its last for the rest:
 *
 * <pre>
 * travel = (τ v0 + (1 − τ) v1) Δt
 * </pre>
 */
public final class BentPath {
    private final Bodies bodies;
    private final BodyTimes times;
    private final double tickSeconds;
    private final int substeps;
    private final Vec3 change = new Vec3();
    private final Vec3 vector = new Vec3();

    /** From the chord to the bend. */
    private final Vec3 detour = new Vec3();

    private int body;
    private double share;

    public BentPath(WorldState state) {
        bodies = state.bodies;
        times = state.times;
        tickSeconds = state.stepSettings.tickSeconds();
        substeps = state.stepSettings.substeps();
    }

    /** Returns false if the chord is as good, or if one bend does not explain the travel. The sweep is scratch. */
    public boolean find(int anyBody, Sweep chord) {
        body = anyBody;
        if (!bodies.isDynamic(body) || !bodies.isAwake(body) || times.spanOfRebounds(body) * substeps > 1) {
            return false;
        }
        times.velocityAtStartOfTick(body, change).sub(bodies.getVector(body, Bodies.VELOCITY, vector));
        double stray = Tolerances.MAX_STRAY * bodies.getFloat(body, Bodies.INNER_RADIUS);
        double squared = change.scale(tickSeconds).lengthSquared();
        // The detour is at most a quarter of that change.
        if (!(squared > 16 * stray * stray)) {
            return false;
        }
        vector.scale(-tickSeconds).add(chord.centerBehind(body).travel);
        share = vector.dot(change) / squared;
        detour.setScaled(change, share * (1 - share));
        return share > 0 && share < 1 && vector.addScaled(change, -share).length() < detour.length() / 2;
    }

    /** Writes a leg of the path that was last found, or what another body did meanwhile. */
    public Sweep leg(int anyBody, boolean second, Sweep out) {
        out.behind(anyBody);
        if (second) {
            out.advance(share);
        } else {
            out.travel.scale(share);
            out.turn.scale(share);
        }
        if (anyBody == body) {
            out.center.addScaled(detour, second ? 1 : 0);
            out.travel.addScaled(detour, second ? -1 : 1);
        }
        return out;
    }
}
