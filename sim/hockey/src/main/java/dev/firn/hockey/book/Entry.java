package dev.firn.hockey.book;

import dev.firn.character.rig.HumanBone;
import dev.firn.hockey.model.HitKind;
import dev.firn.hockey.model.Play;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.ShotKind;
import dev.firn.hockey.model.Side;
import dev.firn.physics.math.Vec3;
import org.jspecify.annotations.Nullable;

/** A play as the game writes it. */
public final class Entry implements Play {
    PlayType type = PlayType.FACEOFF;
    Side side = Side.HOME;

    @Nullable
    Player player;

    public @Nullable Player other;
    public double x;
    public double z;
    public double speed;
    public @Nullable HitKind hitKind;
    public @Nullable HumanBone struck;
    public boolean blindside;
    public @Nullable Rule infraction;

    public int minutes;
    public @Nullable ShotKind shotKind;
    public double fromX;
    public double fromZ;

    Entry() {}

    /** Moves it to where it happened, if that is not the puck. */
    public Entry at(Vec3 point) {
        x = point.x;
        z = point.z;
        return from(point);
    }

    public Entry from(Vec3 point) {
        fromX = point.x;
        fromZ = point.z;
        return this;
    }

    @Override
    public PlayType type() {
        return type;
    }

    @Override
    public Side side() {
        return side;
    }

    @Override
    public @Nullable Player player() {
        return player;
    }

    @Override
    public @Nullable Player other() {
        return other;
    }

    @Override
    public double x() {
        return x;
    }

    @Override
    public double z() {
        return z;
    }

    @Override
    public double speed() {
        return speed;
    }

    @Override
    public @Nullable HitKind hitKind() {
        return hitKind;
    }

    @Override
    public @Nullable HumanBone struck() {
        return struck;
    }

    @Override
    public boolean isBlindside() {
        return blindside;
    }

    @Override
    public @Nullable Rule infraction() {
        return infraction;
    }

    @Override
    public int minutes() {
        return minutes;
    }

    @Override
    public @Nullable ShotKind shotKind() {
        return shotKind;
    }

    @Override
    public double fromX() {
        return fromX;
    }

    @Override
    public double fromZ() {
        return fromZ;
    }
}
