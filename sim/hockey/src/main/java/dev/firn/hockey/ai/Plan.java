package dev.firn.hockey.ai;

import dev.firn.character.state.Choice;
import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Knob;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.rules.Bench;
import dev.firn.hockey.rules.Linesman;
import dev.firn.hockey.rules.Referee;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Handling;
import dev.firn.hockey.tuning.Routes;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Hands out a side's jobs several times a second: who goes for the puck and where they will meet it, and a place for each of the rest. */
final class Plan {
    static final int NOBODY = -1;

    /** The steps by which a supporting skater looks for open ice, in metres. */
    private static final double[] SEARCH = {0, 0, 2.5, 0, -2.5, 0, 0, 2.5, 0, -2.5};

    /** By seat, in world axes. */
    final Vec3[] spots;

    final Vec3[] drifts;
    final List<Choice<Duty>> duties = new ArrayList<>();

    /** The indices of the skater who goes for the puck, of a second on the forecheck, and of one who is going off. */
    final Count chaser;

    final Count second;
    final Count leaver;

    /** Where the chaser will meet a loose puck. */
    final Vec3 meeting;

    private final Side side;
    private final Sheet sheet;
    private final Referee referee;
    private final Scout scout;
    private final List<Skater> skaters;
    private final Formation places;
    private final Support support;
    private final Coverage coverage;
    private final PuckPath path = new PuckPath();
    private final int forecheckers;
    private final boolean[] placed;
    private final Vec3 puck = new Vec3();
    private final Vec3 velocity = new Vec3();
    private final Vec3 trial = new Vec3();

    Plan(Sheet sheet, Referee referee, Scout scout, Side side, Tactics tactics) {
        this.side = side;
        this.sheet = sheet;
        this.referee = referee;
        this.scout = scout;
        skaters = sheet.roster().of(side);
        places = new Formation(skaters.size());
        support = new Support(places);
        coverage = new Coverage(places, sheet.roster(), side, tactics);
        forecheckers = (int) tactics.get(Knob.FORECHECKERS);
        placed = new boolean[skaters.size()];
        Ledger ledger = sheet.ledger();
        spots = new Vec3[skaters.size()];
        drifts = new Vec3[skaters.size()];
        Arrays.setAll(spots, seat -> ledger.vector());
        Arrays.setAll(drifts, seat -> ledger.vector());
        skaters.forEach(skater -> duties.add(ledger.choice(List.of(Duty.values()))));
        chaser = ledger.count();
        second = ledger.count();
        leaver = ledger.count();
        meeting = ledger.vector();
    }

    void make() {
        Skater carrier = sheet.possession().carrier();
        boolean ours = carrier == null ? raceForPuck() : followCarrier(carrier);
        puck.scale(side.direction());
        velocity.scale(side.direction());
        chooseLeaver(ours);
        int free = 0;
        for (int seat = 0; seat < placed.length; seat++) {
            Skater skater = skaters.get(seat);
            int index = skater.index();
            placed[seat] = !skater.isOnSkates()
                    || skater.equals(carrier)
                    || index == chaser.value
                    || index == second.value
                    || index == leaver.value;
            free += placed[seat] ? 0 : 1;
        }
        places.begin(free);
        Skater first = ours && carrier != null ? carrier : sheet.roster().find(chaser.value);
        boolean defenderIsBusy = first != null && first.isDefender();
        if (ours) {
            support.find(puck, defenderIsBusy);
        } else {
            Skater holder = carrier != null
                    ? carrier
                    : sheet.roster().closest(side.opponent(), trial.setScaled(puck, side.direction()));
            coverage.find(puck, velocity, holder, defenderIsBusy);
        }
        for (int i = 0; i < places.size(); i++) {
            fill(places.get(i), ours);
        }
    }

    /** Returns whether the side expects to have it. */
    private boolean raceForPuck() {
        path.trace(sheet.puck().position, sheet.puck().velocity);
        double theirs = scout.race(side.opponent(), null, path);
        chaser.value = quickest(NOBODY, theirs);
        second.value = NOBODY;
        Skater skater = sheet.roster().find(chaser.value);
        double ours = skater == null
                ? Double.POSITIVE_INFINITY
                : Scout.race(skater, path, !sheet.possession().belongsTo(side));
        meeting.set(Scout.placeAt(path, ours < theirs + 0.5 ? ours : theirs));
        puck.set(Scout.placeAt(path, Math.min(ours, theirs)));
        velocity.zero();
        if (referee.isZoneClosed(side) && sheet.puck().depth(side) > Linesman.ZONE) {
            chaser.value = NOBODY;
            return false;
        }
        boolean attacking =
                side.direction() * puck.x > Linesman.ZONE && sheet.possession().belongsTo(side);
        if (side.direction() * puck.x > Linesman.ZONE && scout.range(puck) < 9) {
            second.value = quickest(chaser.value, theirs);
        }
        return ours < theirs + (attacking ? 0.6 : sheet.possession().isPassOf(side) ? 0.2 : -0.5);
    }

    private boolean followCarrier(Skater carrier) {
        velocity.set(carrier.velocity);
        puck.set(carrier.position);
        chaser.value = NOBODY;
        second.value = NOBODY;
        if (carrier.side() == side) {
            Arena.keepInside(puck.addScaled(velocity, 0.6), 1);
            return true;
        }
        boolean farZone = sheet.puck().depth(side) > Linesman.ZONE;
        int wanted = sheet.goalie(side).footing() == Footing.OFF ? 2 : forecheckers;
        int chasers = !farZone
                ? 1
                : referee.isZoneClosed(side)
                        ? 0
                        : referee.discipline.isShortHanded(side) ? Math.min(1, wanted) : wanted;
        // They aim to meet the carrier on the way to the net.
        Flat.way(carrier.position, trial.set(-side.direction() * Rink.GOAL_LINE, 0, 0), trial);
        path.trace(trial.add(carrier.position), velocity);
        chaser.value = chasers > 0 ? quickest(NOBODY, 0) : NOBODY;
        second.value = chasers > 1 ? quickest(chaser.value, 0) : NOBODY;
        return false;
    }

    /**
     * The skater who should go for the puck. Outside their own zone defenders go only if they will be first, which is a pinch, and one in the middle is slow to leave it. The present chaser keeps the job
     * unless another is clearly quicker.
     */
    private int quickest(int excluded, double theirs) {
        int quickest = NOBODY;
        double soonest = Double.POSITIVE_INFINITY;
        boolean theirPuck = !sheet.possession().belongsTo(side);
        for (int seat = 0; seat < skaters.size(); seat++) {
            Skater skater = skaters.get(seat);
            if (skater.isUpright() && skater.index() != excluded) {
                double seconds = Scout.race(skater, path, theirPuck);
                double depth = side.direction() * Scout.placeAt(path, seconds).x;
                boolean straying = skater.isDefender()
                        && ((depth > -Linesman.ZONE && seconds > theirs) || depth > Linesman.ZONE + 9);
                boolean lastBack = skater.isDefender()
                        && excluded == NOBODY
                        && Math.abs(skater.position.z) < 3
                        && Math.abs(path.at(0).z) > 7
                        && theirPuck;
                seconds += (lastBack ? 0.7 : 0)
                        + (straying ? 2 : 0)
                        + (sheet.possession().isRecovering(skater) ? 0.7 : 0)
                        - (skater.index() == chaser.value ? 0.2 : 0);
                if (seconds < soonest) {
                    soonest = seconds;
                    quickest = skater.index();
                }
            }
        }
        return quickest;
    }

    /** One at a time, while the puck is deep in the far zone and not theirs, or is being carried up. */
    private void chooseLeaver(boolean ours) {
        boolean safe = ours ? puck.x > -Linesman.ZONE && puck.x < Linesman.ZONE : puck.x > Rink.GOAL_LINE - 8;
        Skater going = sheet.roster().find(leaver.value);
        boolean nearlyThere = going != null
                && Flat.distance(going.position, Bench.gateFor(going, trial)) < 8
                && puck.x > -Linesman.ZONE;
        leaver.value = NOBODY;
        double least = Double.POSITIVE_INFINITY;
        for (int seat = 0;
                seat < skaters.size()
                        && skaters.size() > 2
                        && sheet.goalie(side).footing() != Footing.OFF;
                seat++) {
            Skater skater = skaters.get(seat);
            double distance = Flat.distance(skater.position, Bench.gateFor(skater, trial));
            if (skater.isUpright()
                    && skater.energy() < Routes.CHANGING_ENERGY
                    && skater.shift.hasSubstitute()
                    && skater.index() != chaser.value
                    && skater.index() != second.value
                    && !sheet.possession().isCarrier(skater)
                    && (safe
                            || (puck.x > Linesman.ZONE && skater.energy() < Routes.CHANGING_ENERGY / 2)
                            || (nearlyThere && skater.equals(going)))
                    && distance < least) {
                least = distance;
                leaver.value = skater.index();
            }
        }
    }

    private void fill(Formation.Place place, boolean ours) {
        if (referee.isZoneClosed(side) && place.spot.x > Linesman.ZONE - Routes.ONSIDE_MARGIN) {
            place.spot.x = Linesman.ZONE - Routes.ONSIDE_MARGIN;
            place.drift.zero();
        }
        place.spot.scale(side.direction());
        int chosen = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int seat = 0; seat < placed.length; seat++) {
            Skater skater = skaters.get(seat);
            boolean suited = place.suits == Formation.Suits.ANYONE
                    || skater.isDefender() == (place.suits == Formation.Suits.DEFENDER);
            double cost = Flat.distance(trial.set(skater.position).addScaled(skater.velocity, 0.6), place.spot)
                    + (suited ? 0 : Routes.OUT_OF_POSITION);
            if (!placed[seat] && cost < least) {
                least = cost;
                chosen = seat;
            }
        }
        placed[chosen] = true;
        duties.get(chosen).set(place.duty);
        drifts[chosen].setScaled(place.drift, side.direction());
        spots[chosen].set(place.spot);
        if (ours && place.duty == Duty.SUPPORT && sheet.possession().carrier() != null) {
            getOpen(place.spot, spots[chosen]);
        }
    }

    /** Shifts a spot to where a pass could best reach. */
    private void getOpen(Vec3 base, Vec3 out) {
        double best = Double.NEGATIVE_INFINITY;
        boolean closed = referee.isZoneClosed(side);
        for (int i = 0; i < SEARCH.length; i += 2) {
            Arena.keepInside(
                    trial.set(SEARCH[i], 0, SEARCH[i + 1])
                            .scale(side.direction())
                            .add(base),
                    0.8);
            double depth = side.direction() * trial.x;
            boolean onside = closed
                    ? depth < Linesman.ZONE - Routes.ONSIDE_MARGIN + 0.1
                    : puck.x < Linesman.ZONE || depth > Linesman.ZONE + 1;
            double merit =
                    2 * scout.safety(trial, 0) - 3 * scout.risk(trial, Handling.USUAL_PASS, false) + (i == 0 ? 1.2 : 0);
            if (merit > best && (i == 0 || (onside && !Arena.isOverNet(trial, 1.5)))) {
                best = merit;
                out.set(trial);
            }
        }
    }
}
