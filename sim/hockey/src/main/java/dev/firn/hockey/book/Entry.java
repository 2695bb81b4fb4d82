package dev.firn.hockey.book;

import dev.firn.character.rig.HumanBone;
import dev.firn.hockey.model.HitKind;
import dev.firn.hockey.model.Play;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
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

    Entry() {}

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
}
