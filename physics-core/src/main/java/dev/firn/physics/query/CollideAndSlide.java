package dev.firn.physics.query;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * Collide and slide. Each plane that a cast meets joins a fence, and the capsule heads for the point inside the fence that
 * is nearest to where it wanted to go. So creases and corners need no cases of their own.
 */
public final class CollideAndSlide {







    private enum Pass {
        /** Everything is just a plane. */
        FREE,
        /** Ground lifts it, and what is too steep is a wall. */
        ACROSS,
        /** Ground stops it. */
        DOWN
    }

    private final MoverCast feeler;
    private final RaySearch rays;
    private final PlaneSolver fence = new PlaneSolver();
    private final QueryHits first = new QueryHits(QueryHits.Keep.CLOSEST);
    private final QueryHits ledge = new QueryHits(QueryHits.Keep.CLOSEST);
    private final Transform pose = new Transform();
    private final Vec3 position = pose.position;
    private final Vec3 start = new Vec3();
    private final Vec3 across = new Vec3();
    private final Vec3 plainEnd = new Vec3();

    /** From where the pass began. */
    private final Vec3 wanted = new Vec3();

    private final Vec3 done = new Vec3();
    private final Vec3 goal = new Vec3();
    private final Vec3 heading = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Vec3 down = new Vec3();
    private final QueryHits metPlainly = new QueryHits(QueryHits.Keep.ALL);
    private boolean metWall;

    public CollideAndSlide(WorldState state, BroadPhase trees, RaySearch rays) {
        feeler = new MoverCast(state, trees);
        this.rays = rays;
    }

    public void move(MoverSettings gait, Vec3 from, Vec3 displacement, Selection selection, MoveResult out) {
        feeler.forgetNeighbours();
        gait.stand(pose);
        position.set(from);
        down.setScaled(gait.up(), -1);
        out.met.clear();
        out.stepped = 0;
        recover(gait, selection, out);
        if (gait.walks()) {
            findGround(gait, selection, out);
            walk(gait, displacement, selection, out);
        } else {
            wanted.set(displacement);
            slide(gait, Pass.FREE, selection, out);
        }
        touch(gait, selection, out);
        findGround(gait, selection, out);
        out.stuck = leastGap(out) < -Tolerances.QUERY_TOUCH;
        out.position.set(position);
    }

    private void touch(MoverSettings gait, Selection selection, MoveResult out) {
        feeler.gather(gait, pose, gait.skin() + Tolerances.MOVER_SAME_PLANE, selection, out.planes);
    }

    private static double leastGap(MoveResult out) {
        return out.planes.count() == 0 ? Double.POSITIVE_INFINITY : out.planes.get(0).separation;
    }

    /** Pushes the capsule a skin clear of everything, by steps too short to take it through anything else. */
    private void recover(MoverSettings gait, Selection selection, MoveResult out) {
        touch(gait, selection, out);
        out.startedInside = leastGap(out) < -Tolerances.QUERY_TOUCH;
        for (int push = 0; push < Tolerances.MOVER_MAX_PUSHES && leastGap(out) < gait.skin() - 0.5 * Tolerances.MOVER_SLACK; push++) {
            double stride = Math.min(0.5 * gait.capsule().radius, 4 * (gait.skin() - leastGap(out)));
            feeler.gather(gait, pose, gait.skin() + stride, selection, out.planes);
            findWayOut(gait.skin(), out);
            position.add(goal.limit(stride));
            touch(gait, selection, out);
            if (goal.length() < Tolerances.QUERY_TOUCH) {
                return;
            }
        }
    }

    /** Sets the goal to the shortest move that gives a skin of room, or where there is not that much, the most. */
    private void findWayOut(double skin, MoveResult out) {
        if (!clears(skin, out.planes)) {
            double possible = leastGap(out);
            double impossible = skin;
            for (int i = 0; i < Tolerances.MOVER_SQUEEZE_BISECTIONS; i++) {
                double room = 0.5 * (possible + impossible);
                if (clears(room, out.planes)) {
                    possible = room;
                } else {
                    impossible = room;
                }
            }
            if (!clears(possible, out.planes)) {
                goal.zero();
            }
        }
    }

    private boolean clears(double room, QueryHits planes) {
        fence.clear();
        for (int i = 0; i < planes.count(); i++) {
            fence.add(planes.get(i).normal, room - planes.get(i).separation);
        }
        return fence.nearest(vector.zero(), goal);
    }

    private void walk(MoverSettings gait, Vec3 displacement, Selection selection, MoveResult out) {
        Vec3 up = gait.up();
        double rise = displacement.dot(up);
        boolean standing = out.ground.handle != null && rise <= Tolerances.MOVER_MIN_MOVE;
        start.set(position);
        across.set(displacement).addScaled(up, -rise);
        wanted.set(across).addScaled(up, Math.max(0, rise));
        slide(gait, Pass.ACROSS, selection, out);
        // Ground lifts it to the plane that it met, which is too high once the slope has levelled out.
        double drop = Math.max(0, done.dot(up) - Math.max(0, rise)) + Math.max(0, -rise);
        if (standing && metWall && gait.stepHeight() > 0 && step(gait, selection, out)) {
            drop = Math.max(0, -rise);
        }
        wanted.setScaled(down, drop);
        boolean landed = slide(gait, Pass.DOWN, selection, out);
        if (standing
                && !landed
                && gait.snapDistance() > 0
                && cast(gait, down, gait.snapDistance() + Tolerances.MOVER_SAME_PLANE, selection)
                && supports(gait, first.get(0), selection)) {
            position.addScaled(down, first.get(0).distance);
        }
    }

    /** Tries the move again from a step higher, and keeps that if it gets further and ends on ground within a step. */
    private boolean step(MoverSettings gait, Selection selection, MoveResult out) {
        plainEnd.set(position);
        position.set(start);
        copy(out.met, metPlainly);
        out.met.clear();
        double height = gait.stepHeight() + Tolerances.MOVER_SAME_PLANE;
        double raised = cast(gait, gait.up(), height, selection) ? first.get(0).distance : height;
        position.addScaled(gait.up(), raised);
        wanted.set(across);
        slide(gait, Pass.ACROSS, selection, out);
        double gain = vector.setDifference(position, plainEnd).dot(across);
        double drop = Math.max(0, raised + done.dot(gait.up()));
        boolean better = gain > Tolerances.MOVER_SLACK * across.length();
        if (better && cast(gait, down, drop, selection)) {
            QueryHit landing = first.get(0);
            drop = landing.distance;
            better = vector.setDifference(landing.point, out.ground.point).dot(gait.up()) <= height
                    && supports(gait, landing, selection);
        }
        if (better) {
            position.addScaled(down, drop);
            out.stepped = Math.max(0, vector.setDifference(position, plainEnd).dot(gait.up()));
        } else {
            position.set(plainEnd);
            copy(metPlainly, out.met);
        }
        return better;
    }

    private static void copy(QueryHits from, QueryHits to) {
        to.clear();
        for (int i = 0; i < from.count(); i++) {
            to.offer(from.get(i));
        }
    }

    /** Moves by as much of {@link #wanted} as it can. Returns whether it landed. */
    private boolean slide(MoverSettings gait, Pass pass, Selection selection, MoveResult out) {
        fence.clear();
        done.zero();
        goal.set(wanted);
        metWall = false;
        for (int i = 0; i < Tolerances.MOVER_MAX_CASTS; i++) {
            double length = heading.setDifference(goal, done).normalize();
            if (length < Tolerances.MOVER_MIN_MOVE) {
                break;
            }
            boolean stopped = cast(gait, heading, length, selection);
            QueryHit hit = first.get(0);
            position.addScaled(heading, stopped ? hit.distance : length);
            done.addScaled(heading, stopped ? hit.distance : length);
            if (!stopped) {
                break;
            }
            out.met.offerIfNew(hit, Tolerances.MOVER_SAME_PLANE);
            if (pass == Pass.DOWN && supports(gait, hit, selection)) {
                return true;
            }
            fence.add(hit.normal, hit.normal.dot(done));
            if (pass == Pass.ACROSS) {
                meetOnFoot(gait, hit.normal);
            }
            if (!fence.nearest(wanted, goal)) {
                break;
            }
        }
        return false;
    }

    private void meetOnFoot(MoverSettings gait, Vec3 normal) {
        double rise = normal.dot(gait.up());
        if (gait.canStandOn(normal)) {
            double lack = Math.max(
                    vector.setDifference(done, wanted).dot(normal),
                    vector.setDifference(done, goal).dot(normal));
            wanted.addScaled(gait.up(), Math.max(0, lack) / rise);
            return;
        }
        metWall = true;
        if (rise > 0 && vector.set(normal).addScaled(gait.up(), -rise).normalize() > 0) {
            fence.add(vector, vector.dot(done));
        }
    }

    private boolean cast(MoverSettings gait, Vec3 direction, double length, Selection selection) {
        feeler.cast(gait, pose, direction, length, selection, first);
        return first.count() > 0;
    }

    /** Picks the most level of the planes that hold it up. */
    private void findGround(MoverSettings gait, Selection selection, MoveResult out) {
        out.ground.clear();
        double highest = 0;
        for (int i = 0; i < out.planes.count(); i++) {
            QueryHit plane = out.planes.get(i);
            if (plane.normal.dot(gait.up()) > highest && supports(gait, plane, selection)) {
                highest = plane.normal.dot(gait.up());
                out.ground.set(plane);
            }
        }
    }

    /** Ground does; and so does the edge of ground that is within a step of the feet, however steeply it is met. */
    private boolean supports(MoverSettings gait, QueryHit plane, Selection selection) {
        if (gait.canStandOn(plane.normal)) {
            return true;
        }
        double rise = plane.normal.dot(gait.up());
        double radius = gait.capsule().radius;
        if (!gait.walks() || rise < Tolerances.MOVER_WALL_COSINE || (radius + gait.skin()) * (1 - rise) > gait.stepHeight() + Tolerances.MOVER_SAME_PLANE) {
            return false;
        }
        // Ground that slopes up from the edge as steeply as it may is still under the ray's start.
        double inset = Tolerances.MOVER_LEDGE_INSET * radius;
        double above = inset / gait.leastGroundCosine();
        vector.set(plane.normal).addScaled(gait.up(), -rise).normalize();
        vector.scale(-inset).add(plane.point).addScaled(gait.up(), above);
        rays.cast(vector, down, 2 * above, selection, ledge);
        return ledge.count() > 0 && !ledge.get(0).startedInside && gait.canStandOn(ledge.get(0).normal);
    }
}
