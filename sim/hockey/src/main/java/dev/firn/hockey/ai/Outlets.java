package dev.firn.hockey.ai;

import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.rules.Linesman;
import dev.firn.hockey.rules.Referee;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Judgement;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/** Weighs sending the puck to open ice and not to a stick: off the boards, round them, or in behind the defence. It holds only scratch. */
final class Outlets {
    /** In radians from the line of the nearest boards, toward them; each is tried both ways along them. The speeds go with them. */
    private static final double[] ANGLES = {0.08, 0.2, 0.45, 0.8};

    private static final double[] SPEEDS = {16, 9, 6, 8};
    private static final double DUMP_SPEED = 20;

    /** The best that the last {@link #weigh} found, and the chance that the side gets it back. */
    final Vec3 best = new Vec3();

    double chance;

    private final Sheet sheet;
    private final Referee referee;
    private final Scout scout;
    private final Side side;
    private final PuckPath path = new PuckPath();
    private final Vec3 outward = new Vec3();
    private final Vec3 velocity = new Vec3();
    private double worth;

    Outlets(Sheet sheet, Referee referee, Scout scout, Side side) {
        this.sheet = sheet;
        this.referee = referee;
        this.scout = scout;
        this.side = side;
    }

    /** Returns the worth of the best. */
    double weigh(Skater carrier) {
        Vec3 puck = sheet.puck().position;
        worth = Double.NEGATIVE_INFINITY;
        Arena.outward(puck, outward);
        for (int i = 0; i < 2 * ANGLES.length; i++) {
            double angle = ANGLES[i / 2] + 0.04 * Rink.clearance(puck.x, puck.z);
            consider(
                    carrier,
                    Flat.offset(velocity.zero(), outward, Trig.sin(angle), (i % 2 == 0 ? 1 : -1) * Trig.cos(angle))
                            .scale(SPEEDS[i / 2]));
        }
        for (int corner = -1; corner <= 1 && sheet.puck().depth(side) < Linesman.ZONE; corner += 2) {
            velocity.set(side.direction() * (Rink.GOAL_LINE - 4) - puck.x, 0, corner * (Rink.HALF_WIDTH - 0.5) - puck.z)
                    .normalize();
            consider(carrier, velocity.scale(DUMP_SPEED));
        }
        return worth;
    }

    private void consider(Skater carrier, Vec3 sent) {
        path.trace(sheet.puck().position, sent);
        double ours = scout.race(side, carrier, path);
        double theirs = scout.race(side.opponent(), null, path);
        Vec3 won = Scout.placeAt(path, ours);
        Vec3 lost = Scout.placeAt(path, theirs);
        int direction = side.direction();
        double depth = sheet.puck().depth(side);
        boolean offside = referee.isZoneClosed(side)
                ? direction * won.x > Linesman.ZONE && referee.linesman(side).isAnyoneIn(carrier)
                : depth > Linesman.ZONE && direction * won.x < Linesman.ZONE;
        double odds = offside || theirs < 0.4
                ? 0
                : Scalars.ramp(theirs - ours, -Judgement.LOST_RACE, Judgement.WON_RACE) * (ours < theirs ? 0.9 : 0.6);
        double found = Scalars.lerp(
                Worth.ofGamble(odds, won, lost, direction), -Judgement.ICING_COST, chanceOfIcing(ours, theirs));
        found += Judgement.WHIM * sheet.dice().scatter();
        if (found > worth) {
            worth = found;
            chance = odds;
            best.set(sent);
        }
    }

    /** A teammate may fumble a quick puck, and opponents let one go by. */
    private double chanceOfIcing(double ours, double theirs) {
        int last = PuckPath.STEPS - 1;
        boolean far = false;
        for (int step = 0; step <= last; step++) {
            far |= side.direction() * path.at(step).x
                    > (step < last ? Rink.GOAL_LINE : Rink.GOAL_LINE - 3 * path.speedAt(last));
        }
        if (!far
                || sheet.puck().depth(side) > 0
                || !referee.enforces(Rule.ICING)
                || referee.discipline.isShortHanded(side)) {
            return 0;
        }
        double first = Math.min(ours, theirs);
        double speed = path.speedAt(Scout.stepAt(first));
        if (first > PuckPath.secondsAt(last) || side.direction() * Scout.placeAt(path, first).x > Rink.GOAL_LINE - 3) {
            return 1;
        }
        return ours < theirs - 0.3 ? 0.6 * Scalars.ramp(speed, 4, 16) : Scalars.ramp(speed, 3, 8);
    }
}
