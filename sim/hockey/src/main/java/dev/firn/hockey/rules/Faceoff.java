package dev.firn.hockey.rules;

import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.skating.Lineup;
import dev.firn.hockey.tuning.Officiating;
import dev.firn.hockey.tuning.Skating;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/** The nine dots, and the line-up round one of them. */
final class Faceoff {
    private final Sheet sheet;
    private final Lineup lineup;
    private final Vec3 dot;
    private final Vec3 spot = new Vec3();

    Faceoff(Sheet sheet) {
        this.sheet = sheet;
        lineup = new Lineup(sheet.roster());
        dot = sheet.ledger().vector();
    }

    void chooseCentre() {
        dot.zero();
    }

    /** The dot in a side's own zone that is on the puck's side of the ice. */
    void chooseEndOf(Side defender) {
        choose(-defender.direction() * Rink.END_DOT_X);
    }

    /** The dot just outside the zone that a side attacks. */
    void chooseOutside(Side attacker) {
        choose(attacker.direction() * Rink.NEUTRAL_DOT_X);
    }

    void chooseNearest() {
        double x = sheet.puck().position.x;
        choose(Scalars.withSignOf(Math.abs(x) > Rink.BLUE_LINE ? Rink.END_DOT_X : Rink.NEUTRAL_DOT_X, x));
    }

    Vec3 dot() {
        return dot;
    }

    /** Places those who are on the ice: a centre at the dot, wingers outside the circle, and the defence behind. */
    void lineUp(Side side) {
        lineup.fill(sheet.roster(), side);
        int direction = side.direction();
        for (int place = 0; place < lineup.size(); place++) {
            double lane = lineup.lane(place);
            if (place == 0) {
                spot.set(-Officiating.CENTRE_DISTANCE, 0, 0);
            } else if (lineup.size() > 6) {
                double angle = Math.PI * (place % 2 == 0 ? 0.9 : -0.9) * (place + 1) / (2 * lineup.size());
                spot.set(-Trig.cos(angle), 0, Trig.sin(angle)).scale(Officiating.RING_DISTANCE + (place / 2 % 2));
            } else if (lineup.isForward(place)) {
                spot.set(Math.abs(lane) < 1 ? -2.2 : -0.9, 0, Scalars.withSignOf(Officiating.RING_DISTANCE, lane));
            } else {
                spot.set(-Officiating.RING_DISTANCE + 0.3, 0, 2.6 * lane);
            }
            spot.scale(direction).add(dot);
            Arena.keepInside(spot, 2 * Skating.RADIUS);
            lineup.get(place).place(spot.x, spot.z, direction, 0);
        }
    }

    private void choose(double x) {
        dot.set(x, 0, sheet.puck().position.z < 0 ? -Rink.DOT_Z : Rink.DOT_Z);
    }
}
