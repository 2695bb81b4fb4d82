package dev.firn.physics.vehicle;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.island.Activity;
import dev.firn.physics.shape.NearbyTriangles;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Vehicles;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Hash;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.PerWorker;
import java.util.ArrayList;
import java.util.List;

/** Once a tick, finds the ground under the wheels of the awake vehicles, and wakes the sleeping ones whose ground has changed. */
public final class WheelCasts {
    private static final int VEHICLES_PER_ITEM = 32;

    private final Bodies bodies;
    private final Vehicles vehicles;
    private final Wheels wheels;
    private final Activity activity;
    private final UnsprungMass unsprung;
    private final PerWorker<WheelCaster> casters;
    private final IntList awake = new IntList("awake chassis");
    private final KeySort byId = new KeySort(body -> body);
    private final ListStage cast;

    /** By wheel: the body that its cast found. */
    private final IntList found = new IntList("ground of a wheel");

    private final List<NearbyTriangles> underWheels = new ArrayList<>();

    public WheelCasts(WorldState state, BroadPhase broadPhase, Activity activity) {
        bodies = state.bodies;
        vehicles = state.vehicles;
        wheels = vehicles.wheels;
        this.activity = activity;
        unsprung = new UnsprungMass(state);
        casters = new PerWorker<>(state.executor, () -> new WheelCaster(state, broadPhase));
        cast = ListStage.over(state.executor, awake, VEHICLES_PER_ITEM, this::cast);
    }

    /** Of a body that a vehicle stands on. A dynamic one is in its island, so its pose is left out. */
    public static int stampOf(Bodies bodies, int body) {
        long hash = Hash.mix(
                bodies.getInt(body, Bodies.REVISION),
                bodies.getInt(body, Bodies.FLAGS) & (Bodies.ANY_TYPE | Bodies.ENABLED | Bodies.SENSOR));
        long sum = 31L * bodies.getInt(body, Bodies.LAYER) + bodies.getInt(body, Bodies.MASK);
        sum = 31 * sum + Float.floatToIntBits(bodies.getFloat(body, Bodies.FRICTION));
        for (int i = 0; i < 3 && !bodies.is(body, Bodies.DYNAMIC); i++) {
            sum = 31 * sum + Double.doubleToLongBits(bodies.getDouble(body, Bodies.ORIGIN + i));
            sum = 31 * sum + Float.floatToIntBits(bodies.getFloat(body, Bodies.ROTATION + i));
            sum = 31 * sum + Float.floatToIntBits(bodies.getFloat(body, Bodies.SURFACE_VELOCITY + i));
            sum = 31 * sum + Float.floatToIntBits(bodies.getFloat(body, Bodies.VELOCITY + i));
        }
        return (int) Hash.mix(hash, sum);
    }

    public void findGround() {
        for (int vehicle = 0; vehicle < vehicles.rows(); vehicle++) {
            if (isDriving(vehicle) && !bodies.isAwake(vehicles.chassis(vehicle)) && hasGroundChanged(vehicle)) {
                activity.wake(vehicles.chassis(vehicle));
            }
        }
        awake.resize(0);
        for (int vehicle = 0; vehicle < vehicles.rows(); vehicle++) {
            if (isDriving(vehicle) && bodies.isAwake(vehicles.chassis(vehicle))) {
                awake.add(vehicles.chassis(vehicle));
            }
        }
        byId.sort(awake);
        found.room(wheels.rows());
        while (underWheels.size() < wheels.rows()) {
            underWheels.add(new NearbyTriangles());
        }
        cast.execute();
        for (int i = 0; i < awake.size(); i++) {
            for (int wheel = vehicles.firstWheelOf(awake.get(i)); wheel != Table.NONE; wheel = wheels.next(wheel)) {
                place(wheel, found.ints[wheel]);
            }
        }
    }

    /** Once the water has set the tick's added masses. */
    public void addUnsprungMass() {
        for (int i = 0; i < awake.size(); i++) {
            unsprung.addUnder(awake.get(i));
        }
    }

    private boolean isDriving(int vehicle) {
        int chassis = vehicles.chassis(vehicle);
        return vehicles.is(vehicle, Vehicles.EXISTS)
                && bodies.is(chassis, Bodies.DYNAMIC)
                && bodies.is(chassis, Bodies.ENABLED);
    }

    private void cast(int from, int to, int worker) {
        WheelCaster caster = casters.get(worker);
        for (int place = from; place < to; place++) {
            caster.select(awake.get(place), vehicles.firstWheelOf(awake.get(place)));
            for (int wheel = vehicles.firstWheelOf(awake.get(place)); wheel != Table.NONE; wheel = wheels.next(wheel)) {
                found.ints[wheel] = caster.cast(wheel, underWheels.get(wheel));
            }
        }
    }

    private void place(int wheel, int ground) {
        boolean stale = wheels.getInt(wheel, Wheels.GROUND) != ground || wheels.ground(wheel) != ground;
        if (stale || bodies.isDynamic(ground) != wheels.isLinked(wheel)) {
            activity.placeWheel(wheel, ground);
        }
        if (ground != Table.NONE && bodies.is(ground, Bodies.KINEMATIC) && bodies.isMoving(ground)) {
            bodies.resetSleepTimer(wheels.chassis(wheel));
        }
    }

    private boolean hasGroundChanged(int vehicle) {
        for (int wheel = vehicles.getInt(vehicle, Vehicles.FIRST_WHEEL);
                wheel != Table.NONE;
                wheel = wheels.next(wheel)) {
            int ground = wheels.ground(wheel);
            if (ground != wheels.getInt(wheel, Wheels.GROUND)
                    || (ground != Table.NONE && stampOf(bodies, ground) != wheels.getInt(wheel, Wheels.GROUND_STAMP))) {
                return true;
            }
        }
        return false;
    }
}
