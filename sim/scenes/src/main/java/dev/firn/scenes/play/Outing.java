package dev.firn.scenes.play;

import dev.firn.character.state.Flag;
import dev.firn.physics.Axle;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.JointDef;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.Vehicle;
import dev.firn.physics.VehicleDef;
import dev.firn.physics.WheelCast;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Scene;

/** A car with a trailer on the {@link Course}. It drives itself until a person takes the wheel. */
public final class Outing {
    /** In m/s. */
    private static final double CRUISE = 12;

    /** These are in metres. */
    private static final double LOOK_AHEAD = 9;

    private static final double RIDE_HEIGHT = 0.6;
    private static final double HITCH_BEHIND = 2.45;
    private static final double TRAILER_BEHIND = 4.7;

    private final Vehicle car;
    private final Vehicle trailer;
    private final Flag driven;
    private final Vec3 point = new Vec3();
    private final Vec3 ahead = new Vec3();
    private final Quat rotation = new Quat();

    /** Adds the two to a scene that has the course, and registers itself in its {@linkplain Scene#cast cast}. */
    public Outing(Scene scene) {
        Body saloon = scene.add(
                "car",
                BodyDef.dynamic(
                                Part.of(Shapes.box(0.9, 0.3, 2.2)),
                                Part.of(Shapes.box(0.78, 0.26, 1.05)).at(0, 0.56, -0.25))
                        .mass(1400)
                        .centerOfMass(0, -0.05, 0.1));
        Body cart = scene.add(
                "trailer",
                BodyDef.dynamic(
                                Part.of(Shapes.box(0.65, 0.2, 1.1)),
                                Part.of(Shapes.box(0.05, 0.04, 0.55)).at(0, -0.1, 1.65))
                        .at(0, 0, -TRAILER_BEHIND)
                        .mass(300)
                        .centerOfMass(0, -0.05, 0));
        car = scene.world().add(VehicleDef.car(saloon).everyAxle(axle -> axle.cast(WheelCast.CYLINDER)));
        trailer = scene.world()
                .add(VehicleDef.of(cart).axle(Axle.pair(0.78, -0.22, -0.15, 0.3).cast(WheelCast.CYLINDER)));
        scene.add(
                "hitch", JointDef.ball(saloon, cart).at(0, -0.1, -HITCH_BEHIND).collide(true));
        driven = scene.ledger().flag();
        placeNear(point.set(-Course.HALF_STRAIGHT + TRAILER_BEHIND, 0, Course.BEND_RADIUS));
        scene.addScript(tick -> drive());
        scene.introduce(this);
    }

    public Vehicle car() {
        return car;
    }

    /** Returns the car, whose controls are then left to the caller. */
    public Vehicle takeWheel() {
        driven.set(true);
        return car;
    }

    public void handBack() {
        driven.set(false);
    }

    /** Stands both at rest on the nearest part of the road. */
    public void recover() {
        if (car.isValid() && trailer.isValid()) {
            placeNear(car.chassis().position(point));
            lift(car.chassis());
            lift(trailer.chassis());
        }
    }

    private void placeNear(Vec3 place) {
        Course.centre(place, ahead);
        rotation.setAxisAngle(0, 1, 0, Trig.atan2(ahead.x, ahead.z));
        place.y += RIDE_HEIGHT;
        car.chassis().teleport(place, rotation);
        trailer.chassis().teleport(place.addScaled(ahead, -TRAILER_BEHIND), rotation);
    }

    /** Clear of the jump, wherever that is. */
    private static void lift(Body body) {
        body.setPosition(body.x(), body.y() + 1, body.z());
        body.setVelocity(0, 0, 0);
        body.setAngularVelocity(0, 0, 0);
    }

    /** It steers toward a point of the road ahead. */
    private void drive() {
        if (driven.get() || !car.isValid()) {
            return;
        }
        Course.centre(car.chassis().position(point), ahead);
        Course.centre(point.addScaled(ahead, LOOK_AHEAD), ahead);
        point.sub(car.chassis().position(ahead)).rotateBack(car.chassis().rotation(rotation));
        car.setSteering(Scalars.clamp(3 * Trig.atan2(point.x, point.z), -1, 1));
        car.setThrottle(Scalars.clamp((CRUISE - car.speed()) / 2, 0, 1));
        car.setHandbrake(0);
    }
}
