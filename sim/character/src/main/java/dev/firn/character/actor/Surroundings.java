package dev.firn.character.actor;

import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.Hit;
import dev.firn.physics.Hits;
import dev.firn.physics.Move;
import dev.firn.physics.Part;
import dev.firn.physics.Queries;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.World;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The queries that a group of actors ask of their world, and their scratch memory. Sharing it keeps a crowd in the processor's cache. */
final class Surroundings {
    private static final Comparator<Body> BY_ID = Comparator.comparingInt(Body::id);

    /** In metres. */
    private static final double WHOLE_WORLD = 1e16;

    /** In m/s. */
    private static final double UNSURVEYED_SPEED = 120;

    final World world;
    final Queries queries;
    final double tickSeconds;
    final Move move = new Move();
    final Hit hit = new Hit();
    final Hits contacts = new Hits();
    final Hits overlaps = new Hits();
    final TwoBodyMass twoBodyMass = new TwoBodyMass();

    /** What {@link #findMovable} found, in the order of their ids. */
    final List<Body> found = new ArrayList<>();

    private @Nullable Body single;

    private final QueryFilter collector = QueryFilter.SOLIDS.where(this::collect);
    private final QueryFilter kinematic = collector.types(BodyType.KINEMATIC);
    private final QueryFilter movable = collector.types(BodyType.KINEMATIC, BodyType.DYNAMIC);
    private final QueryFilter finder = QueryFilter.SOLIDS.sensors(true).where(this::notice);
    private final Vec3 min = new Vec3();
    private final Vec3 max = new Vec3();
    private boolean noticed;

    /** Of the kinematic bodies that are no actors, as the last {@link #survey} found them. */
    private boolean anyPlatform;

    private double furthestTravel;

    Surroundings(World world) {
        this.world = world;
        queries = new Queries(world);
        tickSeconds = 1 / world.settings().tickRate();
    }

    /** Once for an update of all the actors. */
    void survey() {
        findMovable(min.zero(), WHOLE_WORLD, false);
        anyPlatform = !found.isEmpty();
        furthestTravel = 0;
        for (int i = 0; i < found.size(); i++) {
            Body body = found.get(i);
            double speed = body.velocity(min).length();
            double spin = body.angularVelocity(min).length();
            if (spin > 0) {
                body.bounds(min, max);
                speed += spin
                        * (max.sub(min).length()
                                + body.centerOfMass(max).sub(min).length());
            }
            furthestTravel = Math.max(furthestTravel, speed * tickSeconds);
        }
    }

    /** For an actor that is updated by itself, where a survey would cost as much as all the others. */
    void assumeAnything() {
        anyPlatform = true;
        furthestTravel = UNSURVEYED_SPEED * tickSeconds;
    }

    /** No point of a kinematic body has gone further in the last tick. */
    double furthestTravel() {
        return furthestTravel;
    }

    boolean isPlatformNear(Vec3 point, double reach) {
        if (anyPlatform) {
            findMovable(point, reach, false);
        }
        return anyPlatform && !found.isEmpty();
    }

    /** Lists the kinematic bodies that may be within reach, and the dynamic ones if they are wanted. It leaves out actors. */
    void findMovable(Vec3 point, double reach, boolean dynamicToo) {
        found.clear();
        search(point, reach, dynamicToo ? movable : kinematic);
    }

    boolean isNear(Body body, Vec3 point, double reach) {
        single = body;
        noticed = false;
        search(point, reach, finder);
        return noticed;
    }

    /** For the filters that ask {@link #isSingledOut}. */
    void singleOut(Body body) {
        single = body;
    }

    boolean isSingledOut(Body body) {
        return body.equals(single);
    }

    private void search(Vec3 point, double reach, QueryFilter filter) {
        queries.overlapSphere(point, reach, filter, overlaps);
    }

    /** This and the next refuse every part, so that only the broad phase is searched. */
    private boolean collect(Body body, Part part) {
        if (!(part.userObject() instanceof Actor)) {
            int place = Collections.binarySearch(found, body, BY_ID);
            if (place < 0) {
                found.add(~place, body);
            }
        }
        return false;
    }

    private boolean notice(Body body, Part part) {
        noticed |= isSingledOut(body);
        return false;
    }
}
