package dev.firn.hockey.rules;

import dev.firn.character.state.Count;
import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.model.Piece;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.rink.Net;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Goaltending;
import dev.firn.physics.Body;
import dev.firn.physics.EventType;
import dev.firn.physics.Events;
import java.util.Arrays;
import java.util.List;

/** Reads from a tick's events what the puck met, and tells those whom that concerns. */
final class PuckContacts {
    /** What the last {@link #read} found: whether a goalie met it, and whether a player of each side did. */
    boolean saved;

    private final boolean[] touched = new boolean[2];

    private final Sheet sheet;
    private final List<GoalJudge> judges;

    /** The last touch after which it met anything but the ice. */
    private final Count hinderedTouch;

    PuckContacts(Sheet sheet, List<GoalJudge> judges) {
        this.sheet = sheet;
        this.judges = judges;
        hinderedTouch = sheet.ledger().count();
    }

    boolean metPlayerOf(Side side) {
        return touched[side == Side.HOME ? 0 : 1];
    }

    /** Whether it has met nothing but the ice since it left a stick. */
    boolean isUnhindered() {
        return hinderedTouch.value != sheet.possession().touches();
    }

    /** A shootout has no shots on goal. */
    void read(Events events, boolean countsShots) {
        saved = false;
        Arrays.fill(touched, false);
        Body puck = sheet.puck().body();
        for (int i = 0; i < events.count(); i++) {
            boolean first = events.bodyA(i).equals(puck);
            if (events.type(i) != EventType.CONTACT_HIT
                    || !(first || events.bodyB(i).equals(puck))) {
                continue;
            }
            Body other = first ? events.bodyB(i) : events.bodyA(i);
            Object role = other.userObject();
            if (role instanceof Goalie goalie) {
                meetGoalie(goalie, other, countsShots);
            } else if (sheet.owners().of(other) instanceof Skater skater) {
                knockLoose(skater);
                sheet.attempts().meet(skater, role == Piece.BLADE);
            } else if (role == Piece.NET
                    && Net.isFrame(first ? events.partB(i) : events.partA(i))
                    && events.speed(i) > Goaltending.SHOT_SPEED) {
                sheet.book()
                        .write(
                                PlayType.POST,
                                sheet.puck().position.x > 0 ? Side.HOME : Side.AWAY,
                                sheet.possession().sender());
            }
            if (role != Piece.ICE) {
                hinderedTouch.value = sheet.possession().touches();
            }
        }
    }

    private void meetGoalie(Goalie goalie, Body piece, boolean countsShots) {
        if (countsShots) {
            judges.get(goalie.side() == Side.HOME ? 1 : 0).save();
        }
        knockLoose(goalie);
        sheet.gear(goalie.side()).meet(piece);
        saved = true;
    }

    /** A puck that is carried into an opponent is lost. */
    private void knockLoose(Player player) {
        touched[player.side() == Side.HOME ? 0 : 1] = true;
        Skater carrier = sheet.possession().carrier();
        if (carrier != null && carrier.side() != player.side()) {
            sheet.possession().release();
        }
    }
}
