package dev.firn.hockey.rules;

import dev.firn.character.state.Count;
import dev.firn.character.state.Flag;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Officiating;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps the penalty box. */
public final class Discipline {
    /** A side is never more than this many skaters down, nor left with none. A further penalty starts when one of those ends. */
    private static final int MOST_DOWN = 2;

    private final Sheet sheet;

    /** For each skater, the frames left to serve, and how many of those are of majors, which are served first. */
    private final Count[] sentences;

    private final Count[] majors;

    /** The skater whose place is to go to another player at the next faceoff, by index. */
    private final Flag[] ejected;

    public Discipline(Sheet sheet) {
        this.sheet = sheet;
        sentences = new Count[sheet.roster().size()];
        majors = new Count[sentences.length];
        ejected = new Flag[sentences.length];
        Arrays.setAll(sentences, i -> sheet.ledger().count());
        Arrays.setAll(majors, i -> sheet.ledger().count());
        Arrays.setAll(ejected, i -> sheet.ledger().flag());
    }

    public int framesLeft(Skater skater) {
        return sentences[skater.index()].value;
    }

    public void sentence(Skater skater, int frames) {
        sentences[skater.index()].value = frames;
        majors[skater.index()].value = 0;
    }

    public boolean isShortHanded(Side side) {
        return serving(side) > serving(side.opponent());
    }

    /** Returns the frames that it costs. Repeated fouls are majors, and repeated majors end a player's game. */
    int punish(Skater guilty, boolean grave) {
        boolean major = ++guilty.shift.fouls().value >= Officiating.MAJOR_REPEAT || grave;
        int frames = major ? Officiating.MAJOR_FRAMES : Officiating.PENALTY_FRAMES;
        Skater first = nextOut(guilty.side());
        boolean full = first != null && serving(guilty.side()) >= Math.min(MOST_DOWN, sheet.roster().perTeam - 1);
        Skater server = full
                ? Objects.requireNonNull(first)
                : guilty.seat < sheet.roster().perTeam ? guilty : firstFree(guilty.side());
        sentences[server.index()].value += frames;
        majors[server.index()].value += major ? frames : 0;
        if (major
                && ++guilty.shift.majors().value >= Officiating.EJECTING_MAJORS
                && guilty.shift.hasSubstitute()
                && !ejected[guilty.index()].get()) {
            ejected[guilty.index()].set(true);
            sheet.book().write(PlayType.EJECTION, guilty);
        }
        return frames;
    }

    /** Has substitutes take the places of those who were ejected, and serve their time. */
    void replaceEjected() {
        for (int i = 0; i < ejected.length; i++) {
            if (ejected[i].get()) {
                sheet.roster().get(i).shift.eject();
                ejected[i].set(false);
            }
        }
    }

    /** A goal on the power play ends the minor that has least left. */
    void releaseOne(Side conceding) {
        Skater next = null;
        for (int seat = 0; seat < sheet.roster().perTeam; seat++) {
            Skater skater = sheet.roster().of(conceding).get(seat);
            if (framesLeft(skater) > 0
                    && majors[skater.index()].value == 0
                    && (next == null || framesLeft(skater) < framesLeft(next))) {
                next = skater;
            }
        }
        if (next != null && isShortHanded(conceding)) {
            sentence(next, (framesLeft(next) - 1) / Officiating.PENALTY_FRAMES * Officiating.PENALTY_FRAMES);
        }
    }

    /** Call it for each frame of live play. */
    void runDown() {
        for (int i = 0; i < sentences.length; i++) {
            majors[i].runDown();
            if (sentences[i].value > 0 && --sentences[i].value == 0) {
                sheet.sendOn(sheet.roster().get(i), 1);
            }
        }
    }

    int serving(Side side) {
        int count = 0;
        for (int seat = 0; seat < sheet.roster().perTeam; seat++) {
            count += framesLeft(sheet.roster().of(side).get(seat)) > 0 ? 1 : 0;
        }
        return count;
    }

    private @Nullable Skater nextOut(Side side) {
        Skater next = null;
        for (int seat = 0; seat < sheet.roster().perTeam; seat++) {
            Skater skater = sheet.roster().of(side).get(seat);
            if (framesLeft(skater) > 0 && (next == null || framesLeft(skater) < framesLeft(next))) {
                next = skater;
            }
        }
        return next;
    }

    private Skater firstFree(Side side) {
        int seat = 0;
        while (framesLeft(sheet.roster().of(side).get(seat)) > 0) {
            seat++;
        }
        return sheet.roster().of(side).get(seat);
    }
}
