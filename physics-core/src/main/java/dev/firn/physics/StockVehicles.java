package dev.firn.physics;

import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;

/** Fits the usual vehicles to a chassis. A model moves as its original would in slow motion: speeds and times go with the square root of its size. */
final class StockVehicles {
    private StockVehicles() {}

    /** The rear tyres are the stiffer, so that it understeers and is stable at any speed. */
    static VehicleDef car(VehicleDef bare, Body chassis) {
        Aabb box = boundsOf(chassis);
        double length = box.max.z - box.min.z;
        double radius = 0.075 * length;
        double middle = (box.min.z + box.max.z) / 2;
        double y = box.min.y + 0.35 * radius;
        return bare.axle(pairAcross(box, y, middle + 0.31 * length, radius)
                        .steering(0.6)
                        .antiRoll(0.7))
                .axle(pairAcross(box, y, middle - 0.31 * length, radius)
                        .drive(1)
                        .differentialLock(0.2)
                        .antiRoll(0.4)
                        .tyre(Tyre.ROAD.stiffer(0.7).scaled(1.1, 1.1)))
                .drivetrain(engine(chassis, radius, 0.2, 3.6))
                .dragArea(0.5 * (box.max.x - box.min.x) * (box.max.y - box.min.y));
    }

    /** Its brakes cannot lift the rear wheel. */
    static VehicleDef motorcycle(VehicleDef bare, Body chassis) {
        Aabb box = boundsOf(chassis);
        double length = box.max.z - box.min.z;
        double radius = 0.16 * length;
        double middle = (box.min.z + box.max.z) / 2;
        double x = (box.min.x + box.max.x) / 2;
        double fullBrake = chassis.mass() * Tolerances.STANDARD_GRAVITY * radius;
        return bare.axle(Axle.single(x, box.min.y, middle + 0.4 * length, radius)
                        .width(0.4 * radius)
                        .steering(0.5)
                        .brake(0.6 * fullBrake))
                .axle(Axle.single(x, box.min.y, middle - 0.4 * length, radius)
                        .width(0.5 * radius)
                        .drive(1)
                        .tyre(Tyre.ROAD.stiffer(0.9).scaled(1.05, 1.05)))
                .drivetrain(engine(chassis, radius, 0.2, 3.6))
                .dragArea(1.5 * (box.max.x - box.min.x) * (box.max.y - box.min.y))
                .steeringRate(1.5)
                .leans(0.7);
    }

    /** A track grips less across than along, or it could not turn. */
    static VehicleDef tank(VehicleDef bare, Body chassis) {
        Aabb box = boundsOf(chassis);
        double length = box.max.z - box.min.z;
        double radius = 0.07 * length;
        VehicleDef def = bare;
        for (int i = 0; i < 5; i++) {
            def = def.axle(pairAcross(box, box.min.y, box.max.z - (0.14 + 0.18 * i) * length, radius)
                    .width(1.2 * radius)
                    .antiRoll(0)
                    .drive(1)
                    .tyre(Tyre.ROAD.scaled(1, 0.5).rollingResistance(0.05)));
        }
        return def.drivetrain(engine(chassis, radius, 0.06, 14).gears(3.5, 2.3, 1.6, 1.2))
                .aids()
                .tracks(1.2);
    }

    private static Axle pairAcross(Aabb box, double y, double z, double radius) {
        return Axle.pair(0.45 * (box.max.x - box.min.x), y, z, radius).centredAt((box.min.x + box.max.x) / 2);
    }

    private static Drivetrain engine(Body chassis, double radius, double torquePerKilogram, double finalDrive) {
        double pace = Math.sqrt(radius / Axle.USUAL_RADIUS);
        double torque = torquePerKilogram * chassis.mass() * pace;
        return Drivetrain.petrol(torque)
                .inertia(pace * torque / 1500)
                .finalDrive(finalDrive * pace)
                .shiftSeconds(0.25 * pace);
    }

    /** In its own frame. */
    private static Aabb boundsOf(Body chassis) {
        if (chassis.type() != BodyType.DYNAMIC) {
            throw new IllegalArgumentException(chassis + " must be dynamic to have wheels");
        }
        Aabb box = chassis.localBounds();
        if (!(box.max.z > box.min.z && box.max.x > box.min.x)) {
            throw new IllegalArgumentException(chassis + " has no parts to fit wheels to");
        }
        return box;
    }
}
