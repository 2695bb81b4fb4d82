package dev.firn.hockey.game;

import dev.firn.character.state.Dice;
import dev.firn.character.state.Ledger;
import dev.firn.hockey.ai.Bots;
import dev.firn.hockey.ai.GoalieBot;
import dev.firn.hockey.book.Scorebook;
import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.hits.Battles;
import dev.firn.hockey.hits.BodyChecks;
import dev.firn.hockey.hits.Tumble;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.hockey.pose.Gear;
import dev.firn.hockey.puck.Attempts;
import dev.firn.hockey.puck.Blades;
import dev.firn.hockey.puck.Limbs;
import dev.firn.hockey.puck.Owners;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.puck.Stickwork;
import dev.firn.hockey.puck.Strokes;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.rules.Referee;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Skating;
import dev.firn.physics.World;
import dev.firn.physics.executor.TickExecutor;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One world and everything that plays in it. */
public final class Game {
    /**
     * Contacts to reserve for each skater. It is more than the fullest rink needs, so no frame has to grow an array.
     */
    private static final int RESERVED_CONTACTS = 96;

    public final World world;
    public final Sheet sheet;
    public final Referee referee;
    private final Roster roster;
    private final Blades blades;
    private final Limbs limbs;
    private final Strokes strokes;
    private final Stickwork stickwork;
    private final BodyChecks hits;
    private final Battles battles;
    private final List<Bots> bots;
    private final List<GoalieBot> goalieBots;

    /** What each skater, and then each goalie, did in the last frame. */
    private final Intent[] intents;

    private final Intent[] goalieIntents = {new Intent(), new Intent()};

    /** The settings, in the terms of the game. The tactics are the home side's, then the away side's. */
    public record Terms(
            int perTeam, long seed, int regulationFrames, int fixedAttempts, Set<Rule> rules, List<Tactics> tactics) {}

    public Game(Terms terms, TickExecutor executor) {
        world = Arena.create(executor);
        Ledger ledger = new Ledger();
        Puck puck = new Puck(world);
        roster = new Roster(world, ledger, terms.perTeam());
        Scorebook book = new Scorebook(ledger, puck.position, puck.velocity);
        Possession possession = new Possession(ledger, roster, puck, book);
        List<Goalie> goalies = Stream.of(Side.values())
                .map(side -> new Goalie(world, ledger, side, puck, possession))
                .collect(Collectors.toList());
        List<Gear> gear =
                goalies.stream().map(goalie -> new Gear(world, goalie, puck)).collect(Collectors.toList());
        Owners owners = new Owners();
        blades = new Blades(world, roster, puck, possession, owners);
        limbs = new Limbs(world, roster, puck, possession, owners);
        List<Tumble> tumbles = roster.all.stream()
                .map(skater -> new Tumble(world, ledger, skater))
                .collect(Collectors.toList());
        Attempts attempts = new Attempts(ledger, roster, puck, possession, book, goalies);
        Dice dice = ledger.dice(terms.seed());
        sheet = new Sheet(ledger, roster, puck, possession, attempts, goalies, gear, owners, tumbles, book, dice);
        referee = new Referee(sheet, terms.rules(), terms.regulationFrames(), terms.fixedAttempts());
        hits = new BodyChecks(tumbles, possession, book, referee.fouls);
        battles = new Battles(roster, puck, possession, book, dice);
        strokes = new Strokes(roster, puck, possession, attempts, book, dice);
        stickwork = new Stickwork(ledger, roster, puck, possession, book, dice, hits::foul);
        bots = List.of(
                new Bots(sheet, referee, Side.HOME, terms.tactics().get(0)),
                new Bots(sheet, referee, Side.AWAY, terms.tactics().get(1)));
        goalieBots = List.of(
                new GoalieBot(sheet, referee, Side.HOME, terms.tactics().get(0)),
                new GoalieBot(sheet, referee, Side.AWAY, terms.tactics().get(1)));
        intents = new Intent[roster.size()];
        Arrays.setAll(intents, i -> new Intent());
        world.reserve(world.bodyCount() + 200, RESERVED_CONTACTS * roster.size() + 256, world.jointCount());
    }

    /** Plays one frame, which is one tick of the world. The intents are the skaters' and then the goalies', and a bot plays wherever one is null. */
    public void step(@Nullable Intent[] given) {
        boolean live = referee.phase() == Phase.PLAY;
        sheet.book().turnPage();
        decide(given, live);
        skate(live);
        sheet.possession().update(referee.mayCollect());
        if (live) {
            useSticks();
        }
        stickwork.act(intents, live, referee.isDrawing() ? referee.drawAge() : -1);
        blades.placeColliders(referee.mayCollect());
        limbs.place(referee.mayCollect());
        for (int i = 0; i < roster.size(); i++) {
            sheet.tumbles().get(i).beforeTick();
        }
        keepGoal(given);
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

    /** What a skater did in the last frame, or a goalie, who come after them. */
    public Intent played(int index) {
        return index < intents.length ? intents[index] : goalieIntents[index - intents.length];
    }

    private void useSticks() {
        Skater carrier = sheet.possession().carrier();
        if (carrier != null) {
            strokes.act(carrier, intents[carrier.index()]);
        }
        battles.fight(intents);
        referee.bench.play(intents);
    }

    private void keepGoal(@Nullable Intent[] given) {
        for (int i = 0; i < goalieIntents.length; i++) {
            Intent wish = given[intents.length + i];
            if (wish == null) {
                goalieBots.get(i).decide(goalieIntents[i].clear());
            } else {
                goalieIntents[i].bits(wish.bits());
            }
            if (referee.phase() != Phase.PLAY) {
                goalieIntents[i].action(Action.NONE);
            }
            sheet.goalies().get(i).act(goalieIntents[i]);
            sheet.gear().get(i).follow();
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
                                ? Skating.REELING_PACE
                                : sheet.possession().isCarrier(skater) ? Skating.CARRYING_PACE : 1);
                blades.handle(skater, intents[i], live);
            }
        }
    }

    /** Call it when skaters have been moved by hand, or their blades would sweep the rink on the way after them. */
    public void liftBlades() {
        blades.placeColliders(false);
        limbs.place(false);
        goalieBots.forEach(GoalieBot::lookUp);
    }
}
