package dev.firn.physics.migration;

import dev.firn.physics.engine.Engine;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Vehicles;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.support.Require;
import dev.firn.physics.vehicle.WheelCasts;
import java.util.BitSet;
import java.util.List;

/** Adds the stored vehicles, with their numbers, their controls and their spins. */
final class VehicleMigration {
    private VehicleMigration() {}

    static void addAll(StoredWorld world, Engine engine) {
        if (!world.has("vehicle")) {
            return;
        }
        StoredTable stored = world.table("vehicle");
        StoredTable storedWheels = world.table("wheel");
        Vehicles vehicles = engine.state.vehicles;
        BitSet taken = new BitSet();
        for (int from = 0; from < stored.rows(); from++) {
            if (stored.integer(from, "wheel count") == 0) {
                continue;
            }
            int chassis = stored.integer(from, "chassis");
            if (!engine.state.bodies.exists(chassis) || vehicles.of(chassis) != Table.NONE) {
                throw new IllegalArgumentException("vehicle " + from + " has no chassis of its own");
            }
            List<Integer> rows = storedWheels.chain(stored.integer(from, "first wheel"), "next", taken);
            int vehicle = vehicles.create(
                    chassis, Require.within("the number of wheels", rows.size(), 1, Vehicles.MAX_WHEELS));
            int gears = Require.within(
                    "the number of gears", stored.integer(from, "forward gears"), 0, Vehicles.MAX_FORWARD_GEARS);
            vehicles.setBits(vehicle, Vehicles.FLAGS, stored.integer(from, "flags"), true);
            vehicles.setInt(vehicle, Vehicles.FORWARD_GEARS, gears);
            vehicles.setInt(vehicle, Vehicles.GEAR, Require.within("a gear", stored.integer(from, "gear"), -1, gears));
            copyFloats(stored, from, vehicles, vehicle);
            int wheel = vehicles.firstWheelOf(chassis);
            for (int row : rows) {
                vehicles.wheels.setInt(
                        wheel,
                        Wheels.CAST,
                        storedWheels.decoded(row, "cast", List.of(Wheels.RAY, Wheels.SPHERE, Wheels.CYLINDER)));
                vehicles.wheels.setInt(wheel, Wheels.PAIRED, storedWheels.integer(row, "paired"));
                copyFloats(storedWheels, row, vehicles.wheels, wheel);
                restoreGround(engine, wheel, storedWheels, row);
                wheel = vehicles.wheels.next(wheel);
            }
        }
    }

    /** So that a sleeping vehicle is in its ground's island, and stands on it when it wakes within a tick. */
    private static void restoreGround(Engine engine, int wheel, StoredTable stored, int row) {
        Wheels wheels = engine.state.vehicles.wheels;
        Bodies bodies = engine.state.bodies;
        int ground = stored.integer(row, "ground");
        if (bodies.exists(ground)
                && bodies.generation(ground) == stored.integer(row, "ground generation")
                && bodies.is(ground, Bodies.ENABLED)
                && bodies.is(wheels.chassis(wheel), Bodies.ENABLED)
                && bodies.isDynamic(wheels.chassis(wheel))) {
            engine.activity.placeWheel(wheel, ground);
            wheels.setPoint(wheel, Wheels.POINT, stored.point(row, "ground point"));
            wheels.setInt(wheel, Wheels.GROUND_STAMP, WheelCasts.stampOf(bodies, ground));
            wheels.setFloat(wheel, Wheels.GROUND_FORCES, stored.numbers(row, "ground forces", 3)[0]);
        }
    }

    private static void copyFloats(StoredTable stored, int from, Table table, int row) {
        for (Layout.Column column : table.columns()) {
            if (column.type() == Layout.Type.FLOAT && stored.has(column.name())) {
                stored.copyFloats(from, column.name(), column.width(), table, row, column.offset());
            }
        }
    }
}
