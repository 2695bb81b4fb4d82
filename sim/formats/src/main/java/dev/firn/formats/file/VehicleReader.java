package dev.firn.formats.file;

import dev.firn.physics.Axle;
import dev.firn.physics.Body;
import dev.firn.physics.Curve;
import dev.firn.physics.Drivetrain;
import dev.firn.physics.DrivingAid;
import dev.firn.physics.Tyre;
import dev.firn.physics.Vehicle;
import dev.firn.physics.VehicleDef;
import dev.firn.physics.WheelCast;
import dev.firn.physics.World;
import dev.firn.scenes.Scene;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Collectors;

/** Reads one of the {@code vehicles}, and the actions that drive it. */
final class VehicleReader {
    enum Type {
        CAR,
        MOTORCYCLE,
        TANK
    }

    static final Keys<Tyre> TYRE_KEYS = Keys.<Tyre>of("bySlipRatio", "bySlipAngle")
            .and("scale", (tyre, value) -> pair(value, "[along, across]", tyre::scaled))
            .and("rollingResistance", (tyre, value) -> tyre.rollingResistance(value.number()));

    /** Those that can change an axle that is already placed. */
    static final Keys<Axle> SETUP_KEYS = Keys.<Axle>of()
            .and("width", (axle, value) -> axle.width(value.number()))
            .and("cast", (axle, value) -> axle.cast(value.choice(WheelCast.values())))
            .and("travel", (axle, value) -> pair(value, "[up, down]", axle::travel))
            .and("spring", (axle, value) -> axle.spring(DriveReader.spring(DriveReader.SPRING_KEYS.read(value))))
            .and("antiRoll", (axle, value) -> axle.antiRoll(value.number()))
            .and("tyre", (axle, value) -> axle.tyre(tyre(value)))
            .and("inertia", (axle, value) -> axle.inertia(value.number()))
            .and("steering", (axle, value) -> axle.steering(value.number()))
            .and("drive", (axle, value) -> axle.drive(value.number()))
            .and("differentialLock", (axle, value) -> axle.differentialLock(value.number()))
            .and("brake", (axle, value) -> axle.brake(value.number()))
            .and("handbrake", (axle, value) -> axle.handbrake(value.number()));

    static final Keys<Axle> AXLE_KEYS = SETUP_KEYS.andLookedUp("hub", "radius", "single");

    static final Keys<Drivetrain> DRIVETRAIN_KEYS = Keys.<Drivetrain>of("peakTorque", "torque")
            .and("inertia", (train, value) -> train.inertia(value.number()))
            .and("clutchTorque", (train, value) -> train.clutchTorque(value.number()))
            .and(
                    "gears",
                    (train, value) -> train.gears(
                            value.items().stream().mapToDouble(Value::number).toArray()))
            .and("reverse", (train, value) -> train.reverse(value.number()))
            .and("finalDrive", (train, value) -> train.finalDrive(value.number()))
            .and("shiftSeconds", (train, value) -> train.shiftSeconds(value.number()))
            .and("automatic", (train, value) -> train.automatic(value.flag()))
            .and("centerLock", (train, value) -> train.centerLock(value.number()));

    static final Keys<VehicleDef> KEYS = Keys.<VehicleDef>of("body", "type")
            .and(
                    "axles",
                    (def, value) -> def.axles(
                            value.items().stream().map(VehicleReader::axle).collect(Collectors.toList())))
            .and("everyAxle", (def, value) -> def.everyAxle(axle -> SETUP_KEYS.apply(SETUP_KEYS.read(value), axle)))
            .and("drivetrain", (def, value) -> def.drivetrain(drivetrain(value)))
            .and(
                    "aids",
                    (def, value) -> def.aids(value.items().stream()
                            .map(aid -> aid.choice(DrivingAid.values()))
                            .toArray(DrivingAid[]::new)))
            .and("dragArea", (def, value) -> def.dragArea(value.number()))
            .and("ackermann", (def, value) -> def.ackermann(value.number()))
            .and("steeringRate", (def, value) -> def.steeringRate(value.number()))
            .and("tracks", (def, value) -> def.tracks(value.number()))
            .and("leans", (def, value) -> def.leans(value.number()));

    /** A vehicle whose keys are checked. Their values are read later, once its body exists. */
    record Entry(JsonMembers fields) {
        void addTo(Scene scene) {
            create(reference -> scene.body(reference.text()), scene.world());
        }

        void create(Function<Value, Body> bodies, World world) {
            Body chassis = bodies.apply(fields.require("body"));
            fields.object().blame(() -> world.add(KEYS.apply(fields, stock(fields, chassis))));
        }
    }

    private VehicleReader() {}

    /** {@code number} is its position in the list. */
    static Entry read(Value item, int number) {
        return new Entry(KEYS.read(item.called("vehicle " + number)));
    }

    /** The effect of a key that sets a control. */
    static BiFunction<Change<Body>, Value, Change<Body>> control(ObjDoubleConsumer<Vehicle> set) {
        return (change, value) -> {
            double setting = value.number();
            return change.then(body -> set.accept(vehicleOf(body), setting));
        };
    }

    static Change<Body> gear(Change<Body> change, Value value) {
        int gear = value.integer();
        return change.then(body -> vehicleOf(body).setGear(gear));
    }

    private static Vehicle vehicleOf(Body body) {
        Vehicle vehicle = body.vehicle();
        if (vehicle == null) {
            throw new IllegalArgumentException("the body is not among the \"vehicles\"");
        }
        return vehicle;
    }

    private static VehicleDef stock(JsonMembers fields, Body chassis) {
        Value type = fields.find("type");
        if (type == null) {
            fields.require("axles");
            return VehicleDef.of(chassis);
        }
        return switch (type.choice(Type.values())) {
            case CAR -> VehicleDef.car(chassis);
            case MOTORCYCLE -> VehicleDef.motorcycle(chassis);
            case TANK -> VehicleDef.tank(chassis);
        };
    }

    private static Axle axle(Value value) {
        JsonMembers fields = AXLE_KEYS.read(value);
        double radius = fields.require("radius").number();
        boolean single = fields.get("single", Value::flag, false);
        Axle placed = value.blame(() -> fields.require("hub")
                .vector((x, y, z) -> single ? Axle.single(x, y, z, radius) : Axle.pair(Math.abs(x), y, z, radius)));
        return AXLE_KEYS.apply(fields, placed);
    }

    private static Tyre tyre(Value value) {
        JsonMembers fields = TYRE_KEYS.read(value);
        fields.refuseWithout("bySlipRatio", "bySlipAngle");
        fields.refuseWithout("bySlipAngle", "bySlipRatio");
        Value along = fields.find("bySlipRatio");
        return TYRE_KEYS.apply(
                fields, along == null ? Tyre.ROAD : Tyre.of(curve(along), curve(fields.require("bySlipAngle"))));
    }

    private static Drivetrain drivetrain(Value value) {
        JsonMembers fields = DRIVETRAIN_KEYS.read(value);
        fields.refuseBoth("peakTorque", "torque");
        Value torque = fields.find("torque");
        return DRIVETRAIN_KEYS.apply(
                fields,
                torque == null
                        ? Drivetrain.petrol(fields.require("peakTorque").number())
                        : Drivetrain.of(curve(torque)));
    }

    private static Curve curve(Value value) {
        double[] xy = value.items().stream()
                .flatMapToDouble(point -> Arrays.stream(point.numbers(2, "[x, y]")))
                .toArray();
        return value.blame(() -> Curve.of(xy));
    }

    private static <T> T pair(Value value, String form, BiFunction<Double, Double, T> use) {
        double[] two = value.numbers(2, form);
        return use.apply(two[0], two[1]);
    }
}
