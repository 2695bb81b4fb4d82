package dev.firn.physics;

import dev.firn.physics.engine.MotionEditor;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Vehicles;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.support.Require;
import dev.firn.physics.support.Tolerances;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A recipe for the wheels and the drivetrain of a dynamic body, for {@link World#add(VehicleDef)}. In the chassis's frame +Z is forward, +Y up and +X
 * left. The wheels are no bodies: they meet only what is under them, and their mass is in the chassis's.
 *
 * <p>Immutable: each method returns a changed copy, or throws {@link IllegalArgumentException} naming the bad value.
 */
public final class VehicleDef {
    /** In kg/m³. */
    private static final double AIR_DENSITY = 1.225;

    /** No wheel is sprung for less of an even share of the weight, however the centre of mass lies. */
    private static final double LEAST_SHARE = 0.1;

    private final Body chassis;
    private List<Axle> axles = List.of();
    private @Nullable Drivetrain drivetrain;
    private int aids = Vehicles.ANTI_LOCK | Vehicles.TRACTION_CONTROL | Vehicles.STEERING_AID;
    private double dragArea;
    private double ackermann = 1;
    private double steeringRate = 4;
    private double trackTurnRate;
    private double maxLean;

    private VehicleDef(Body chassis) {
        this.chassis = chassis;
    }

    /** With no axle and no engine yet. With one axle it is a trailer. */
    public static VehicleDef of(Body chassis) {
        Require.notNull("chassis", chassis);
        return new VehicleDef(chassis);
    }

    /** A rear-driven car with an automatic gearbox, fitted to the chassis's bounds and mass. Its wheels are front left, front right, and then the rear. */
    public static VehicleDef car(Body chassis) {
        return StockVehicles.car(of(chassis), chassis);
    }

    /** The same for two wheels in line, and a rider who leans. */
    public static VehicleDef motorcycle(Body chassis) {
        return StockVehicles.motorcycle(of(chassis), chassis);
    }

    /** The same for two tracks, of five wheels each. */
    public static VehicleDef tank(Body chassis) {
        return StockVehicles.tank(of(chassis), chassis);
    }

    /** Adds an axle. A vehicle has at most 32 wheels, which are numbered in the order of their axles. */
    public VehicleDef axle(Axle axle) {
        Require.notNull("axle", axle);
        return axles(Stream.concat(axles.stream(), Stream.of(axle)).collect(Collectors.toList()));
    }

    /** Its axles so far. */
    public List<Axle> axles() {
        return axles;
    }

    /** Replaces them. */
    public VehicleDef axles(List<Axle> replacements) {
        Require.notNull("axles", replacements);
        Require.within("the number of wheels", countWheels(replacements), 0, Vehicles.MAX_WHEELS);
        return with(copy -> copy.axles = List.copyOf(replacements));
    }

    /** Changes each of them, as in {@code everyAxle(axle -> axle.cast(WheelCast.SPHERE))}. */
    public VehicleDef everyAxle(UnaryOperator<Axle> change) {
        Require.notNull("change", change);
        return axles(axles.stream().map(change).collect(Collectors.toList()));
    }

    /** What drives the axles that have a {@link Axle#drive}. */
    public VehicleDef drivetrain(Drivetrain value) {
        Require.notNull("drivetrain", value);
        return with(copy -> copy.drivetrain = value);
    }

    /** Which aids it has (all). */
    public VehicleDef aids(DrivingAid... wanted) {
        Require.notNull("aids", wanted);
        return with(
                copy -> copy.aids = Stream.of(wanted).mapToInt(aid -> aid.flag).reduce(0, (a, b) -> a | b));
    }

    /** Its drag coefficient times its frontal area, in m² (0), in still air of 1.225 kg/m³. */
    public VehicleDef dragArea(double area) {
        return with(copy -> copy.dragArea = Require.notNegative("dragArea", area));
    }

    /** From 0, where a pair steers in parallel, to 1, where the inner wheel turns further so that neither scrubs (1). */
    public VehicleDef ackermann(double share) {
        return with(copy -> copy.ackermann = Require.within("ackermann", share, 0.0, 1.0));
    }

    /** How fast the steering follows its control, in full locks a second (4). */
    public VehicleDef steeringRate(double rate) {
        return with(copy -> copy.steeringRate = Require.positive("steeringRate", rate));
    }

    /** Makes the wheels of each side one track. Full steering runs the two at speeds that would turn it at this many rad/s if they did not slip. */
    public VehicleDef tracks(double turnRate) {
        return with(copy -> copy.trackTurnRate = Require.positive("turnRate", turnRate));
    }

    /** Gives it a rider, who holds it up and leans it into turns by at most this many radians. */
    public VehicleDef leans(double angle) {
        return with(copy -> copy.maxLean = Require.within("the lean, in radians,", angle, 0.01, 1.2));
    }

    Vehicle addTo(World world) {
        int body = chassis.rowIn(world);
        MotionEditor motion = world.engine.motionEditor();
        Vehicles table = world.engine.state.vehicles;
        requireSound(table.of(body));
        int vehicle = table.create(body, countWheels(axles));
        table.setBits(vehicle, Vehicles.FLAGS, aids, true);
        table.setFloat(vehicle, Vehicles.DRAG, AIR_DENSITY * dragArea / 2);
        table.setFloat(vehicle, Vehicles.ACKERMANN, ackermann);
        table.setFloat(vehicle, Vehicles.STEERING_RATE, steeringRate);
        table.setFloat(vehicle, Vehicles.TRACK_TURN_RATE, trackTurnRate);
        table.setFloat(vehicle, Vehicles.MAX_LEAN, maxLean);
        table.setFloat(vehicle, Vehicles.PIVOT, pivot());
        if (drivetrain != null) {
            drivetrain.write(table, vehicle);
        }
        double speed = chassis.velocity(new Vec3()).rotateBack(chassis.rotation(new Quat())).z;
        table.setFloat(vehicle, Vehicles.SPEEDS, speed);
        writeWheels(
                table.wheels,
                table.firstWheelOf(body),
                speed,
                world.engine.state.bodies.gravityStrength() * Math.abs(chassis.gravityScale()));
        motion.wake(body);
        return Objects.requireNonNull(chassis.vehicle());
    }

    private void requireSound(int present) {
        if (present != Table.NONE || chassis.type() != BodyType.DYNAMIC) {
            throw new IllegalArgumentException(
                    chassis + (present != Table.NONE ? " has wheels already" : " must be dynamic to have wheels"));
        }
        Require.within("the number of wheels", countWheels(axles), 1, Vehicles.MAX_WHEELS);
        if ((drivetrain != null) != axles.stream().anyMatch(axle -> axle.drive > 0)) {
            throw new IllegalArgumentException(
                    drivetrain != null
                            ? "a drivetrain needs an axle with a share of the drive"
                            : "a driven axle needs a drivetrain");
        }
        if (trackTurnRate > 0 && (drivetrain == null || !axles.stream().allMatch(axle -> axle.paired))) {
            throw new IllegalArgumentException("tracks need a drivetrain, and two wheels on every axle");
        }
    }

    /** They start rolling at the chassis's speed. */
    private void writeWheels(Wheels wheels, int first, double speed, double gravity) {
        Vec3 center = chassis.localCenterOfMass(new Vec3());
        double[] across = axles.stream()
                .flatMapToDouble(VehicleDef::sidesOf)
                .map(x -> x - center.x)
                .toArray();
        double[] along = axles.stream()
                .flatMapToDouble(axle -> sidesOf(axle).map(x -> axle.z - center.z))
                .toArray();
        double totalDrive = 0;
        for (Axle axle : axles) {
            totalDrive += axle.drive;
        }
        int wheel = first;
        int index = 0;
        for (Axle axle : axles) {
            double[] sides = sidesOf(axle).toArray();
            for (int side = 0; side < sides.length; side++, index++, wheel = wheels.next(wheel)) {
                double share = Math.max(
                        LEAST_SHARE / along.length,
                        1.0 / along.length + extraShare(across, index) + extraShare(along, index));
                axle.write(wheels, wheel, sides[side], share * chassis.mass(), gravity);
                wheels.setInt(wheel, Wheels.PAIRED, side + 1 < sides.length ? 1 : 0);
                wheels.setFloat(wheel, Wheels.DRIVE, axle.drive == 0 ? 0 : axle.drive / (totalDrive * sides.length));
                wheels.setFloat(wheel, Wheels.SPEED, speed);
            }
        }
    }

    /** The least change to even shares of the weight that leaves no moment about the centre of mass. Wheels in a row can give none. */
    private static double extraShare(double[] offsets, int index) {
        double mean = 0;
        for (double offset : offsets) {
            mean += offset / offsets.length;
        }
        double spread = 0;
        for (double offset : offsets) {
            spread += (offset - mean) * (offset - mean);
        }
        return -mean * (offsets[index] - mean) / (spread + Tolerances.MIN_ROD_LENGTH);
    }

    /** Midway among the axles that do not steer, or among all if all do. */
    private double pivot() {
        boolean allSteer = axles.stream().allMatch(axle -> axle.lock != 0);
        double sum = 0;
        int count = 0;
        for (Axle axle : axles) {
            sum += allSteer || axle.lock == 0 ? axle.z : 0;
            count += allSteer || axle.lock == 0 ? 1 : 0;
        }
        return sum / count;
    }

    private static DoubleStream sidesOf(Axle axle) {
        return axle.paired ? DoubleStream.of(axle.middle + axle.x, axle.middle - axle.x) : DoubleStream.of(axle.x);
    }

    private static int countWheels(List<Axle> axles) {
        return axles.stream().mapToInt(axle -> axle.paired ? 2 : 1).sum();
    }

    private VehicleDef with(Consumer<VehicleDef> change) {
        VehicleDef copy = new VehicleDef(chassis);
        copy.axles = axles;
        copy.drivetrain = drivetrain;
        copy.aids = aids;
        copy.dragArea = dragArea;
        copy.ackermann = ackermann;
        copy.steeringRate = steeringRate;
        copy.trackTurnRate = trackTurnRate;
        copy.maxLean = maxLean;
        change.accept(copy);
        return copy;
    }
}
