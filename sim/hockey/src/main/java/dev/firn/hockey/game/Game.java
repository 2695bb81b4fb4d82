package dev.firn.hockey.game;

import dev.firn.character.state.Ledger;
import dev.firn.hockey.ai.Bots;
import dev.firn.hockey.book.Scorebook;
import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.hits.BodyChecks;
import dev.firn.hockey.hits.Tumble;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.hockey.puck.Blades;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.puck.Stickwork;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.rules.Referee;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Tuning.Skating;
import dev.firn.physics.World;
import dev.firn.physics.executor.TickExecutor;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One world and everything that plays in it. */
public final class Game {
    /**
     * Contacts to reserve for each skater. It is more than the fullest rink needs, so no frame has to grow an array.
     */
    private static final int RESERVED_CONTACTS = 96;

    /** The share of their pace that a staggered skater has. */
    private static final double REELING_PACE = 0.3;

    public final World world;
    public final Sheet sheet;
    public final Referee referee;
    private final Roster roster;
    private final Blades blades;
    private final Stickwork stickwork;
    private final BodyChecks hits;
    private final List<Bots> bots;
    private final Intent[] intents;

    /** The settings, in the terms of the game. The tactics are the home side's, then the away side's. */
    public record Terms(
            int perTeam, long seed, int regulationFrames, int fixedAttempts, Set<Rule> rules, List<Tactics> tactics) {}

    public Game(Terms terms, TickExecutor executor) {
        world = Arena.create(executor);
        Ledger ledger = new Ledger();
        Puck puck = new Puck(world);
        roster = new Roster(world, ledger, terms.perTeam());
        Scorebook book = new Scorebook(ledger, puck.position, puck.velocity);
        Possession possession = new Possession(world, ledger, roster, puck, book);
        List<Goalie> goalies = List.of(
                new Goalie(
                        world,
                        ledger,
                        Side.HOME,
                        puck,
                        possession,
                        terms.tactics().get(0)),
                new Goalie(
                        world,
                        ledger,
                        Side.AWAY,
                        puck,
                        possession,
                        terms.tactics().get(1)));
        blades = new Blades(world, roster, puck, possession);
        List<Tumble> tumbles = roster.all.stream()
                .map(skater -> new Tumble(world, ledger, skater))
                .toList();
        sheet = new Sheet(ledger, roster, puck, possession, goalies, tumbles, book, ledger.dice(terms.seed()));
        referee = new Referee(sheet, terms.rules(), terms.regulationFrames(), terms.fixedAttempts());
        hits = new BodyChecks(tumbles, possession, book, referee.discipline);
        stickwork = new Stickwork(ledger, roster, puck, possession, book, sheet.dice(), hits::trip);
        bots = List.of(
                new Bots(sheet, referee, Side.HOME, terms.tactics().get(0)),
                new Bots(sheet, referee, Side.AWAY, terms.tactics().get(1)));
        intents = new Intent[roster.size()];
        Arrays.setAll(intents, i -> new Intent());
        world.reserve(world.bodyCount() + 200, RESERVED_CONTACTS * roster.size() + 256, world.jointCount());
    }

    /** Plays one frame, which is one tick of the world. A skater whose given intent is null is played by a bot. */
    public void step(@Nullable Intent[] given) {
        boolean live = referee.phase() == Phase.PLAY;
        sheet.book().turnPage();
        decide(given, live);
        skate(live);
        sheet.possession().update(referee.mayCollect());
        stickwork.act(intents, live, referee.isDrawing());
        blades.placeColliders(referee.mayCollect());
        for (int i = 0; i < roster.size(); i++) {
            sheet.tumbles().get(i).beforeTick();
        }
        sheet.goalie(Side.HOME).mind();
        sheet.goalie(Side.AWAY).mind();
        referee.beforeTick();

        world.step();

        sheet.puck().sense();
        if (live) {
            hits.judge(world.events());
        }
        for (int i = 0; i < roster.size(); i++) {
            roster.get(i).sense();
            sheet.tumbles().get(i).afterTick();
        }
        referee.afterTick(world.events());
    }

    /** Works out again what is not kept in the ledger. */
    public void afterRestore() {
        sheet.book().turnPage();
        sheet.puck().sense();
        for (int i = 0; i < roster.size(); i++) {
            roster.get(i).blade.locate(roster.get(i));
        }
    }

    private void decide(@Nullable Intent[] given, boolean live) {
        if (live) {
            bots.get(0).think();
            bots.get(1).think();
        }
        for (int i = 0; i < intents.length; i++) {
            Skater skater = roster.get(i);
            Intent wish = given[i];
            intents[i].clear();
            if (!skater.isOnSkates()) {
                continue;
            }
            if (live && wish != null) {
                intents[i].bits(wish.bits());
            } else if (live) {
                bots.get(skater.side() == Side.HOME ? 0 : 1).decide(skater, intents[i]);
            } else if (wish != null && wish.action() == Action.POKE) {
                intents[i].action(Action.POKE);
            }
        }
    }

    private void skate(boolean live) {
        for (int i = 0; i < intents.length; i++) {
            Skater skater = roster.get(i);
            if (skater.isOnSkates()) {
                skater.skate(
                        intents[i],
                        !skater.isUpright()
                                ? REELING_PACE
                                : sheet.possession().isCarrier(skater) ? Skating.CARRYING_PACE : 1);
                blades.handle(skater, intents[i], live);
            }
        }
    }

    /** Call it when skaters have been moved by hand, or their blades would sweep the rink on the way after them. */
    public void liftBlades() {
        blades.placeColliders(false);
    }
}
