package dev.firn.viewer.show;

import dev.firn.physics.Vehicle;
import dev.firn.scenes.Scene;
import dev.firn.scenes.play.Outing;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.input.PadState;
import dev.firn.viewer.input.Seats;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** The car and its trailer, with a person at the wheel. */
public final class DrivingShow extends SceneShow {
    private static final double KMH_PER_MPS = 3.6;

    private final Outing outing;
    private @Nullable Seats seats;

    public DrivingShow(Scene scene, boolean labelled) {
        super(scene, labelled);
        outing = scene.cast(Outing.class).get(0);
    }

    @Override
    public boolean attach(Seats people, Supplier<View> view) {
        seats = people;
        return true;
    }

    @Override
    public void step() {
        if (seats != null && seats.isPlaying(0) && outing.car().isValid()) {
            PadState pad = seats.state(0);
            Vehicle car = outing.takeWheel();
            car.setThrottle(Math.max(-1, Math.min(1, pad.leftY() + pad.rightTrigger())));
            car.setSteering(Math.max(-1, Math.min(1, -pad.leftX())));
            car.setHandbrake(pad.holds(PadState.Button.A) ? 1 : pad.leftTrigger());
        } else {
            outing.handBack();
        }
        if (seats != null) {
            seats.endTick();
        }
        super.step();
    }

    @Override
    public @Nullable Vector3dc focus(double blend) {
        if (!outing.car().isValid()) {
            return null;
        }
        double lag = (blend - 1) / world().settings().tickRate();
        return outing.car()
                .chassis()
                .position(new Vector3d())
                .fma(lag, outing.car().chassis().velocity(new Vector3f()));
    }

    @Override
    public boolean key(int key) {
        if (key == GLFW.GLFW_KEY_E) {
            outing.recover();
        }
        return key == GLFW.GLFW_KEY_E;
    }

    @Override
    public List<String> help() {
        return List.of(
                "{W}, {S}, left stick\tdrive; brake and reverse",
                "{A}, {D}, left stick\tsteer",
                "Space, LT\thandbrake",
                "{E}\tback on to the road");
    }

    @Override
    public void draw(Frame frame, double blend) {
        super.draw(frame, blend);
        Vehicle car = outing.car();
        if (car.isValid()) {
            String gauges = Math.round(KMH_PER_MPS * Math.abs(car.speed())) + " km/h, gear "
                    + (car.gear() < 0 ? "R" : car.gear()) + ", " + Math.round(car.rpm()) + " rpm";
            frame.display().panel(List.of(gauges), 12, frame.display().height() - 70, Colour.WHITE);
        }
    }
}
