package dev.firn.physics;

import dev.firn.physics.state.Vehicles;
import dev.firn.physics.support.Require;
import java.util.function.Consumer;

/**
 * A recipe for an engine, a clutch and a gearbox. The clutch closes by itself as the engine speeds up, so it never stalls.
 *
 * <p>Immutable: each method returns a changed copy, or throws {@link IllegalArgumentException} naming the bad value.
 */
public final class Drivetrain {
    static final double RADIANS_PER_RPM = Math.PI / 30;

    private final Curve torque;
    private double inertia;
    private double clutchTorque;
    private double[] forward = {3.5, 2.1, 1.45, 1.1, 0.87, 0.7};
    private double reverse = 3.2;
    private double finalDrive = 3.6;
    private double shiftSeconds = 0.25;
    private boolean automatic = true;
    private double centerLock;

    private Drivetrain(Curve torque) {
        this.torque = torque;
        inertia = torque.peak() / 1500;
        clutchTorque = 1.5 * torque.peak();
    }

    /** Takes the torque at full throttle in N·m, by rpm. It idles at the first point, which may be 0 for an electric motor, and is limited to the last. */
    public static Drivetrain of(Curve torqueByRpm) {
        Require.notNull("torqueByRpm", torqueByRpm);
        Require.positive("the engine's peak torque", torqueByRpm.peak());
        return new Drivetrain(torqueByRpm);
    }

    /** A petrol engine that idles at 900 rpm, has this torque in N·m at 4,500, and is limited to 7,000. */
    public static Drivetrain petrol(double peakTorque) {
        return of(Curve.of(900, 0.6, 2500, 0.9, 4500, 1, 6000, 0.92, 7000, 0.78)
                .scaled(Require.positive("peakTorque", peakTorque)));
    }

    /** Of the engine, in kg·m² (0.2 for each 300 N·m). */
    public Drivetrain inertia(double value) {
        return with(copy -> copy.inertia = Require.positive("inertia", value));
    }

    /** The most that the clutch passes, in N·m (1.5 times the engine's peak). */
    public Drivetrain clutchTorque(double value) {
        return with(copy -> copy.clutchTorque = Require.positive("clutchTorque", value));
    }

    /** The ratios of one to 18 forward gears, each under the last (3.5, 2.1, 1.45, 1.1, 0.87, 0.7). */
    public Drivetrain gears(double... ratios) {
        Require.notNull("ratios", ratios);
        Require.within("the number of gears", ratios.length, 1, Vehicles.MAX_FORWARD_GEARS);
        for (int i = 0; i < ratios.length; i++) {
            if (Require.positive("the ratio of gear " + (i + 1), ratios[i])
                    >= (i == 0 ? Double.POSITIVE_INFINITY : ratios[i - 1])) {
                throw Require.refusal(
                        "the ratio of gear " + (i + 1), "under " + ratios[i - 1], String.valueOf(ratios[i]));
            }
        }
        return with(copy -> copy.forward = ratios.clone());
    }

    /** The ratio of the reverse gear, without its sign (3.2). */
    public Drivetrain reverse(double ratio) {
        return with(copy -> copy.reverse = Require.positive("reverse", ratio));
    }

    /** What every gear's ratio is multiplied by (3.6). */
    public Drivetrain finalDrive(double ratio) {
        return with(copy -> copy.finalDrive = Require.positive("finalDrive", ratio));
    }

    /** How long a change of gear leaves the wheels without drive (0.25). */
    public Drivetrain shiftSeconds(double seconds) {
        return with(copy -> copy.shiftSeconds = Require.notNegative("shiftSeconds", seconds));
    }

    /** Whether it chooses its own gear (true). A manual one starts in first. */
    public Drivetrain automatic(boolean on) {
        return with(copy -> copy.automatic = on);
    }

    /** Like {@link Axle#differentialLock}, between the first driven axle and each other one (0). */
    public Drivetrain centerLock(double share) {
        return with(copy -> copy.centerLock = Require.within("centerLock", share, 0.0, 1.0));
    }

    void write(Vehicles table, int vehicle) {
        torque.write(table, vehicle, Vehicles.TORQUE_CURVE, rpm -> rpm * RADIANS_PER_RPM);
        table.setFloat(vehicle, Vehicles.PEAK_TORQUE, torque.peak());
        table.setFloat(vehicle, Vehicles.ENGINE_INERTIA, inertia);
        table.setFloat(vehicle, Vehicles.ENGINE_SPEED, table.idleSpeed(vehicle));
        table.setFloat(vehicle, Vehicles.MAX_CLUTCH, clutchTorque);
        table.setFloat(vehicle, Vehicles.SHIFT_SECONDS, shiftSeconds);
        table.setFloat(vehicle, Vehicles.CENTER_LOCK, centerLock);
        table.setBits(vehicle, Vehicles.FLAGS, Vehicles.AUTOMATIC, automatic);
        table.setInt(vehicle, Vehicles.GEAR, 1);
        table.setInt(vehicle, Vehicles.FORWARD_GEARS, forward.length);
        table.setFloat(vehicle, Vehicles.RATIOS, -reverse * finalDrive);
        for (int i = 0; i < forward.length; i++) {
            table.setFloat(vehicle, Vehicles.RATIOS + 2 + i, forward[i] * finalDrive);
        }
    }

    private Drivetrain with(Consumer<Drivetrain> change) {
        Drivetrain copy = new Drivetrain(torque);
        copy.inertia = inertia;
        copy.clutchTorque = clutchTorque;
        copy.forward = forward;
        copy.reverse = reverse;
        copy.finalDrive = finalDrive;
        copy.shiftSeconds = shiftSeconds;
        copy.automatic = automatic;
        copy.centerLock = centerLock;
        change.accept(copy);
        return copy;
    }
}
