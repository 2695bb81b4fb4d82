package dev.firn.hockey.game;

import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.rules.Referee;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;
import java.util.List;

/** Writes a match as a flat array, turned half round for the away side so that each side attacks +x. */
public final class Observer {
    private static final int HEADER = 14;
    private static final int GOALIE = 5;
    private static final int SKATER = 11;
    private static final int SELF = 7;

    private final Game game;
    private float[] out = {};
    private int at;
    private int direction;

    public Observer(Game game) {
        this.game = game;
    }

    public int size() {
        return HEADER + 2 * GOALIE + SKATER * game.sheet.roster().size();
    }

    public int sizeForSkater() {
        return size() + SELF;
    }

    /** That of their side, with them in the first skater's place and that skater in theirs, and then what only they know. */
    public void write(Skater self, float[] into) {
        write(self.side(), into);
        int first = HEADER + GOALIE;
        for (int i = 0; i < SKATER; i++) {
            float own = out[first + SKATER * self.seat + i];
            out[first + SKATER * self.seat + i] = out[first + i];
            out[first + i] = own;
        }
        put(self.isDefender());
        put(self.energy());
        put(self.stride.backward.value);
        put(self.stride.kneel.value);
        put(self.pinned.value > 0);
        putFlat(self.blade.position);
    }

    public void write(Side side, float[] into) {
        out = into;
        at = 0;
        direction = side.direction();
        Sheet sheet = game.sheet;
        Referee referee = game.referee;
        Puck puck = sheet.puck();
        put(referee.phase() == Phase.PLAY);
        put(referee.phase() == Phase.FACEOFF);
        put(referee.isDrawing());
        put(referee.shootout.hasBegun());
        put(referee.clock.period());
        put(referee.secondsLeft());
        put(sheet.book().lead(PlayType.GOAL, side));
        put(!referee.isZoneClosed(side));
        putFlat(puck.position);
        put(puck.position.y);
        putFlat(puck.velocity);
        put(puck.velocity.y);
        putSide(side);
        putSide(side.opponent());
    }

    private void putSide(Side side) {
        Goalie goalie = game.sheet.goalie(side);
        put(goalie.footing() != Footing.OFF);
        putFlat(goalie.position);
        put(goalie.crouch.drop.value);
        put(goalie.hasCovered());
        List<Skater> skaters = game.sheet.roster().of(side);
        for (int seat = 0; seat < skaters.size(); seat++) {
            Skater skater = skaters.get(seat);
            int start = at;
            put(skater.isOnIce());
            put(skater.isUpright());
            put(game.sheet.possession().isCarrier(skater));
            putFlat(skater.position);
            putFlat(skater.velocity);
            putFlat(skater.heading);
            put(skater.blade.draw.value);
            if (!skater.isOnIce()) {
                Arrays.fill(out, start, at, 0);
            }
            put(game.referee.discipline.framesLeft(skater) * Tuning.FRAME_SECONDS);
        }
    }

    private void putFlat(Vec3 vector) {
        put(direction * vector.x);
        put(direction * vector.z);
    }

    private void put(boolean value) {
        put(value ? 1 : 0);
    }

    private void put(double value) {
        out[at++] = (float) value + 0f;
    }
}
