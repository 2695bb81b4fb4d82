package dev.firn.hockey.skating;

import dev.firn.character.state.Choice;
import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Stick;
import dev.firn.hockey.tuning.Handling;
import dev.firn.hockey.tuning.Shooting;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import java.util.List;

/** Where a skater holds the blade. It swings round a point in front of them, with the shaft pointing back at that point. */
public final class Blade {
    /** Radians to the left of the heading. */
    public final Real bearing;

    private final Real reach;

    /** From 0 to 1, the top of a wind-up. */
    public final Real draw;

    /** Of its edge over the ice, to tip a shot. */
    public final Real height;

    /** The stroke that is being followed through, and the frames that are left of it. */
    public final Choice<Action> stroke;

    public final Count strokeFrames;

    /** The middle of the blade, and the level unit vector to its toe, as of the last {@link #locate}. */
    public final Vec3 position = new Vec3();

    public final Vec3 toe = new Vec3();
    private final Vec3 offset = new Vec3();

    Blade(Ledger ledger) {
        bearing = ledger.real();
        reach = ledger.real();
        draw = ledger.real();
        height = ledger.real();
        stroke = ledger.choice(List.of(Action.values()));
        strokeFrames = ledger.count();
        rest();
    }

    void rest() {
        bearing.value = Handling.CARRY_BEARING;
        reach.value = Handling.CARRY_REACH;
        draw.value = 0;
        height.value = 0;
        strokeFrames.value = 0;
    }

    /** Moves it for a frame, as fast as hands can. */
    public void moveToward(double wantedBearing, double wantedReach) {
        double step = Handling.BLADE_SPEED * Tuning.FRAME_SECONDS;
        bearing.value = Scalars.approach(
                bearing.value, Scalars.clamp(wantedBearing, Handling.LEAST_BEARING, Handling.GREATEST_BEARING), step);
        reach.value = Scalars.approach(reach.value, wantedReach, step);
    }

    /** Like {@link #moveToward}, for a point on the ice. */
    public void reachFor(Skater owner, Vec3 point, double shortest, double longest) {
        double distance = Flat.way(pivot(owner, offset), point, offset);
        moveToward(
                Trig.quickAtan2(Flat.leftward(owner.heading, offset), owner.heading.dot(offset)),
                Scalars.clamp(distance, shortest, longest));
    }

    public void begin(Action action) {
        stroke.set(action);
        strokeFrames.value = Handling.FOLLOW_THROUGH_FRAMES;
    }

    /** Rises from 0 to 1 and back while a stroke of this kind is followed through. */
    public double followThrough(Action action) {
        double left = (double) strokeFrames.value / Handling.FOLLOW_THROUGH_FRAMES;
        return stroke.get() == action ? 4 * left * (1 - left) : 0;
    }

    /** Works out where it is, but for a wind-up or a follow-through. */
    public void locate(Skater owner) {
        Flat.offset(toe.zero(), owner.heading, Trig.cos(bearing.value), Trig.sin(bearing.value));
        pivot(owner, position).addScaled(toe, reach.value).y = Stick.HALF_HEIGHT + height.value;
    }

    public boolean isOnBackhand() {
        return bearing.value < Shooting.BACKHAND_BEARING;
    }

    public double reach() {
        return reach.value;
    }

    public static Vec3 pivot(Skater owner, Vec3 out) {
        return Flat.offset(out.set(owner.position), owner.heading, Handling.PIVOT_AHEAD, Handling.PIVOT_LEFT);
    }
}
