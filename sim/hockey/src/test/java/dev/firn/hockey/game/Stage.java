package dev.firn.hockey.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.hockey.tuning.Tuning.Stick;
import dev.firn.physics.executor.SerialExecutor;

/** A one-a-side game with the puck live and no bots, for a test to arrange. The skaters start out of the way. */
final class Stage {
    final Game game;
    final Skater home;
    final Skater away;
    final Intent homeIntent = new Intent();
    final Intent awayIntent = new Intent();

    Stage() {
        this(1, Stick.MAGNETISM);
    }

    Stage(long seed, double magnetism) {
        game = new Game(1, seed, magnetism, new SerialExecutor());
        home = game.roster.get(Side.HOME, 0);
        away = game.roster.get(Side.AWAY, 0);
        awaitTheDrop();
        home.place(-5, -11);
        away.place(5, -11);
        game.puck.place(0, 0);
    }

    Stage withEmptyNets() {
        game.goalies.forEach(goalie -> goalie.body().setEnabled(false));
        return this;
    }

    /** Sends the puck off, flat, from this far above the ice. */
    Stage fire(double x, double height, double z, double speedX, double speedY, double speedZ) {
        game.puck.place(x, z);
        game.goalies.forEach(Goalie::place);
        game.puck.body().setPosition(x, height + Rink.PUCK_HALF_HEIGHT, z);
        game.puck.body().setVelocity(speedX, speedY, speedZ);
        return this;
    }

    /** Stands the home skater here, with the puck on the blade. */
    Stage carryingAt(double x, double z) {
        home.place(x, z);
        game.puck.place(x + Stick.CARRY_AHEAD, z + Stick.CARRY_RIGHT);
        return play(Tuning.FRAME_SECONDS);
    }

    /** Plays for this long, or until a whistle. */
    Stage play(double seconds) {
        for (long frame = Math.round(seconds * Tuning.FRAME_RATE);
                frame > 0 && game.referee.phase() == Phase.PLAY;
                frame--) {
            step();
        }
        game.roster.sense();
        return this;
    }

    void awaitTheDrop() {
        for (int frame = 0; frame < 5 * Tuning.FRAME_RATE && game.referee.phase() != Phase.PLAY; frame++) {
            step();
        }
        assertThat(game.referee.phase()).isEqualTo(Phase.PLAY);
    }

    int goals() {
        return game.referee.goals(Side.HOME) + game.referee.goals(Side.AWAY);
    }

    private void step() {
        game.step(new Intent[] {homeIntent, awayIntent});
    }
}
