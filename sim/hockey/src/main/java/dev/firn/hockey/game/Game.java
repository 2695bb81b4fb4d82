package dev.firn.hockey.game;

import dev.firn.hockey.ai.Bots;
import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.hits.Hits;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.puck.Stickwork;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.rules.Faceoff;
import dev.firn.hockey.rules.Referee;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.state.Dice;
import dev.firn.hockey.state.Ledger;
import dev.firn.physics.World;
import dev.firn.physics.executor.TickExecutor;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One world and everything that plays in it. */
public final class Game {
    /** More than the fullest rink needs, so that no frame has to grow an array. */
    private static final int RESERVED_COLLIDERS = 256;

    private static final int RESERVED_CONTACTS = 512;

    public final World world;
    public final Ledger ledger = new Ledger();
    public final Roster roster;
    public final Puck puck;

    /** In the order of {@link Side}. */
    public final List<Goalie> goalies;

    public final Possession possession;
    public final Hits hits;
    public final Referee referee;

    private final Stickwork stickwork;
    private final Bots bots;
    private final Intent[] botIntents;
    private final Intent[] intents;
    private final Intent idle = new Intent();

    public Game(int perTeam, long seed, double magnetism, TickExecutor executor) {
        world = Arena.create(executor);
        Dice dice = ledger.dice(seed);
        puck = new Puck(world);
        roster = new Roster(world, ledger, perTeam);
        goalies = List.of(new Goalie(world, ledger, Side.HOME, puck), new Goalie(world, ledger, Side.AWAY, puck));
        possession = new Possession(world, ledger, roster, puck, magnetism);
        stickwork = new Stickwork(ledger, roster, puck, possession, dice);
        hits = new Hits(ledger, possession);
        referee = new Referee(ledger, puck, possession, goalies, new Faceoff(ledger, roster, goalies, puck, dice));
        bots = new Bots(roster, goalies, puck, possession, dice);
        intents = new Intent[roster.size()];
        botIntents = new Intent[roster.size()];
        Arrays.setAll(botIntents, i -> new Intent());
        world.reserve(RESERVED_COLLIDERS, RESERVED_CONTACTS);
    }

    /** Plays one frame, which is one tick of the world. A skater whose given intent is null is played by a bot. */
    public void step(@Nullable Intent[] given) {
        boolean live = referee.phase() == Phase.PLAY;
        roster.sense();
        puck.sense();
        if (live) {
            decide(given);
        } else {
            Arrays.fill(intents, idle);
        }
        skate();
        if (live) {
            possession.update();
            stickwork.act(intents);
        }
        mindTheNets();
        referee.beforeTick();
        world.step();
        if (live) {
            hits.judge(world.events());
        }
        puck.sense();
        referee.afterTick(world.events());
    }

    private void decide(@Nullable Intent[] given) {
        bots.decide(Side.HOME, botIntents);
        bots.decide(Side.AWAY, botIntents);
        for (int i = 0; i < intents.length; i++) {
            Intent intent = given[i];
            intents[i] = intent == null ? botIntents[i] : intent;
        }
    }

    private void skate() {
        for (int i = 0; i < roster.size(); i++) {
            roster.get(i).skate(intents[i]);
        }
    }

    private void mindTheNets() {
        for (int i = 0; i < goalies.size(); i++) {
            goalies.get(i).mind();
        }
    }
}
