package dev.firn.physics.query;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * Collide and slide. Each plane that a cast hits is added to a {@link PlaneSolver}, and the capsule heads for the
 * allowed point closest to where it wanted to go. So creases and corners need no cases of their own.
 */
public final class CollideAndSlide {
    private enum SlidePass {
        /** Everything is just a plane. */
        FREE,
        /** Walkable ground lifts the capsule, and steeper ground is a wall. */
        ACROSS,
        /** Walkable ground stops the capsule. */
        DOWN
    }

    private final MoverCast moverCast;
    private final RaySearch rays;
    private final PlaneSolver planeSolver = new PlaneSolver();
    private final PlaneSolver cradle = new PlaneSolver();
    private final QueryHits first = new QueryHits(QueryHits.Keep.CLOSEST);
    private final QueryHits ledge = new QueryHits(QueryHits.Keep.CLOSEST);
    private final Transform pose = new Transform();
    private final Vec3 position = pose.position;
    private final Vec3 start = new Vec3();
    private final Vec3 across = new Vec3();
    private final Vec3 plainEnd = new Vec3();

    /** The displacement wanted, from where the pass began. */
    private final Vec3 wanted = new Vec3();

    private final Vec3 done = new Vec3();
    private final Vec3 goal = new Vec3();
    private final Vec3 heading = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Vec3 up = new Vec3();
    private final Vec3 down = new Vec3();
    private final QueryHits metPlainly = new QueryHits(QueryHits.Keep.ALL);
    private boolean metLowWall;

    public CollideAndSlide(WorldState state, BroadPhase trees, RaySearch rays) {
        moverCast = new MoverCast(state, trees);
        this.rays = rays;
    }

    public void move(
            MoverSettings settings, Vec3 vertical, Vec3 from, Vec3 displacement, Selection selection, MoveResult out) {

        up.set(vertical);
        MoverSettings.stand(pose, up);
        position.set(from);
        down.setScaled(up, -1);
        moverCast.beginMove(settings, displacement, down);
        out.met.clear();
        out.stepped = 0;
        recover(settings, selection, out);
        if (settings.walks()) {
            findGround(settings, selection, out);
            walk(settings, displacement, selection, out);
        } else {
            wanted.set(displacement);
            slide(settings, SlidePass.FREE, selection, out);
        }
        touch(settings, selection, out);
        findGround(settings, selection, out);
        out.stuck = minSeparation(out) < -Tolerances.QUERY_TOUCH;
        out.position.set(position);
    }

    private void touch(MoverSettings settings, Selection selection, MoveResult out) {
        moverCast.gather(settings, pose, settings.skin() + Tolerances.MOVER_SAME_PLANE, selection, out.planes);
    }

    private static double minSeparation(MoveResult out) {
        return out.planes.count() == 0 ? Double.POSITIVE_INFINITY : out.planes.get(0).separation;
    }

    /**
     * Depenetration: pushes the capsule a skin clear of everything, in steps too short to tunnel through anything else.
     */
    private void recover(MoverSettings settings, Selection selection, MoveResult out) {
        touch(settings, selection, out);
        out.startedInside = minSeparation(out) < -Tolerances.QUERY_TOUCH;
        for (int push = 0;
                push < Tolerances.MOVER_MAX_PUSHES
                        && minSeparation(out) < settings.skin() - 0.5 * Tolerances.MOVER_SLACK;
                push++) {
            double stride = Math.min(0.5 * settings.capsule().radius, 4 * (settings.skin() - minSeparation(out)));
            moverCast.gather(settings, pose, settings.skin() + stride, selection, out.planes);
            findWayOut(settings.skin(), out);
            position.add(goal.limit(stride));
            touch(settings, selection, out);
            if (goal.length() < Tolerances.QUERY_TOUCH) {
                return;
            }
        }
    }

    /**
     * Sets the goal to the shortest move that gives a skin of clearance. In a tighter place it bisects for the most
     * clearance.
     */
    private void findWayOut(double skin, MoveResult out) {
        if (!clears(skin, out.planes)) {
            double possible = minSeparation(out);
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
        planeSolver.clear();
        for (int i = 0; i < planes.count(); i++) {
            planeSolver.add(planes.get(i).normal, room - planes.get(i).separation);
        }
        return planeSolver.nearest(vector.zero(), goal);
    }

    private void walk(MoverSettings settings, Vec3 displacement, Selection selection, MoveResult out) {
        double rise = displacement.dot(up);
        boolean standing = out.ground.handle != null && rise <= Tolerances.MOVER_MIN_MOVE;
        start.set(position);
        across.set(displacement).addScaled(up, -rise);
        wanted.set(across).addScaled(up, Math.max(0, rise));
        slide(settings, SlidePass.ACROSS, selection, out);
        // A slope lifts the capsule along its plane, which is too high if the slope has levelled out. Drop by that lift
        // again.
        double drop = Math.max(0, done.dot(up) - Math.max(0, rise)) + Math.max(0, -rise);
        if (standing && metLowWall && settings.stepHeight() > 0 && step(settings, selection, out)) {
            drop = Math.max(0, -rise);
        }
        wanted.setScaled(down, drop);
        boolean landed = slide(settings, SlidePass.DOWN, selection, out);
        if (standing
                && !landed
                && settings.snapDistance() > 0
                && cast(settings, down, settings.snapDistance() + Tolerances.MOVER_SAME_PLANE, selection)
                && supports(settings, first.get(0), selection)) {
            position.addScaled(down, first.get(0).distance);
        }
    }

    /** Tries the move again from a step higher, and keeps that if it gets further and ends on ground within a step. */
    private boolean step(MoverSettings settings, Selection selection, MoveResult out) {
        plainEnd.set(position);
        position.set(start);
        copy(out.met, metPlainly);
        out.met.clear();
        double height = settings.stepHeight() + Tolerances.MOVER_SAME_PLANE;
        double raised = cast(settings, up, height, selection) ? first.get(0).distance : height;
        position.addScaled(up, raised);
        wanted.set(across);
        slide(settings, SlidePass.ACROSS, selection, out);
        double gain = vector.setDifference(position, plainEnd).dot(across);
        double drop = Math.max(0, raised + done.dot(up));
        boolean better = gain > Tolerances.MOVER_SLACK * across.length();
        if (better && cast(settings, down, drop, selection)) {
            QueryHit landing = first.get(0);
            drop = landing.distance;
            better = vector.setDifference(landing.point, out.ground.point).dot(up) <= height
                    && supports(settings, landing, selection);
        }
        if (better) {
            position.addScaled(down, drop);
            out.stepped = Math.max(0, vector.setDifference(position, plainEnd).dot(up));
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
    private boolean slide(MoverSettings settings, SlidePass pass, Selection selection, MoveResult out) {
        planeSolver.clear();
        done.zero();
        goal.set(wanted);
        metLowWall = false;
        for (int i = 0; i < Tolerances.MOVER_MAX_CASTS; i++) {
            double length = heading.setDifference(goal, done).normalize();
            if (length < Tolerances.MOVER_MIN_MOVE) {
                break;
            }
            boolean stopped = cast(settings, heading, length, selection);
            QueryHit hit = first.get(0);
            position.addScaled(heading, stopped ? hit.distance : length);
            done.addScaled(heading, stopped ? hit.distance : length);
            if (!stopped) {
                break;
            }
            out.met.offerIfNew(hit, Tolerances.MOVER_SAME_PLANE);
            if (pass == SlidePass.DOWN && supports(settings, hit, selection)) {
                return true;
            }
            planeSolver.add(hit.normal, hit.normal.dot(done));
            if (pass == SlidePass.DOWN && i > 0) {
                touch(settings, selection, out);
                if (isCradled(settings, out.planes)) {
                    return true;
                }
            } else if (pass == SlidePass.ACROSS) {
                meetOnFoot(settings, hit);
            }
            if (!planeSolver.nearest(wanted, goal)) {
                break;
            }
        }
        return false;
    }

    private void meetOnFoot(MoverSettings settings, QueryHit hit) {
        Vec3 normal = hit.normal;
        double rise = normal.dot(up);
        if (settings.canStandOn(normal, up)) {
            double violation = Math.max(
                    vector.setDifference(done, wanted).dot(normal),
                    vector.setDifference(done, goal).dot(normal));
            wanted.addScaled(up, Math.max(0, violation) / rise);
            return;
        }
        // What meets its side above a step would still do so after one.
        double height = vector.setDifference(hit.point, position).dot(up) + settings.capsule().halfHeight;
        metLowWall |= height < settings.stepHeight() + Tolerances.MOVER_SAME_PLANE;
        if (rise > 0 && vector.set(normal).addScaled(up, -rise).normalize() > 0) {
            planeSolver.add(vector, vector.dot(done));
        }
    }

    private boolean cast(MoverSettings settings, Vec3 direction, double length, Selection selection) {
        moverCast.cast(settings, pose, direction, length, selection, first);
        return first.count() > 0;
    }

    /** Picks the most level of the planes that support the capsule. */
    private void findGround(MoverSettings settings, Selection selection, MoveResult out) {
        out.ground.clear();
        takeMostLevel(settings, selection, false, out);
        if (out.ground.handle == null && isCradled(settings, out.planes)) {
            takeMostLevel(settings, selection, true, out);
        }
    }

    /** In a cradle every plane that faces up bears it. */
    private void takeMostLevel(MoverSettings settings, Selection selection, boolean cradled, MoveResult out) {
        double highest = 0;
        for (int i = 0; i < out.planes.count(); i++) {
            QueryHit plane = out.planes.get(i);
            if (plane.normal.dot(up) > highest && (cradled || supports(settings, plane, selection))) {
                highest = plane.normal.dot(up);
                out.ground.set(plane);
            }
        }
    }

    /** Whether steep planes together leave no way down that is steeper than walkable ground, as in a ditch or between boulders. */
    private boolean isCradled(MoverSettings settings, QueryHits planes) {
        if (!settings.walks() || planes.count() < 2) {
            return false;
        }
        cradle.clear();
        for (int i = 0; i < planes.count(); i++) {
            cradle.add(planes.get(i).normal, 0);
        }
        double cosine = settings.leastGroundCosine();
        return !cradle.nearest(down, vector) || vector.lengthSquared() <= 1 - cosine * cosine;
    }

    /**
     * Whether a plane supports the capsule. Walkable ground does, and so does its edge at any normal, if that is within
     * a step of the feet.
     */
    private boolean supports(MoverSettings settings, QueryHit plane, Selection selection) {
        if (settings.canStandOn(plane.normal, up)) {
            return true;
        }
        double rise = plane.normal.dot(up);
        double radius = settings.capsule().radius;
        if (!settings.walks()
                || rise < Tolerances.MOVER_WALL_COSINE
                || (radius + settings.skin()) * (1 - rise) > settings.stepHeight() + Tolerances.MOVER_SAME_PLANE) {
            return false;
        }
        // The ray starts high enough to clear the steepest walkable slope.
        double inset = Tolerances.MOVER_LEDGE_INSET * radius;
        double above = inset / settings.leastGroundCosine();
        vector.set(plane.normal).addScaled(up, -rise).normalize();
        vector.scale(-inset).add(plane.point).addScaled(up, above);
        rays.cast(vector, down, 2 * above, selection, ledge);
        return ledge.count() > 0 && !ledge.get(0).startedInside && settings.canStandOn(ledge.get(0).normal, up);
    }
}
