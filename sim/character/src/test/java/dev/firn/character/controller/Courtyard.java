package dev.firn.character.controller;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.character.actor.Actor;
import dev.firn.character.actor.ActorDef;
import dev.firn.character.actor.Actors;
import dev.firn.character.actor.Controls;
import dev.firn.character.state.Ledger;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** A floor at y = 0, and an actor with every controller that a player has. */
final class Courtyard {
    final World world = World.create(WorldSettings.defaults());
    final Ledger ledger = new Ledger();
    final Actors actors = new Actors(world, ledger);
    final Actor actor = walker(0, 0);
    final Stamina stamina = actor.add(new Stamina(actor));

    /** Each state name as it begins. */
    final List<String> states = new ArrayList<>();

    Courtyard() {
        this(200);
    }

    /** The floor ends at this x. */
    Courtyard(double edge) {
        box(edge - 200, -0.5, 200, 0.5);
        actor.add(new Slide(actor, Gait.HUMAN));
        actor.add(new Glide(actor));
        actor.add(new Climb(actor));
        actor.add(new Swim(actor));
        actor.add(new Crouch(actor));
        run(0.2);
        states.clear();
    }

    Actor walker(double x, double z) {
        Actor added = actors.add(ActorDef.capsule(0.3, 1.8), x, 0.01, z);
        added.add(new Walk(added, Gait.HUMAN));
        return added;
    }

    Body box(double x, double y, double halfX, double halfY) {
        return world.add(BodyDef.fixed(Shapes.box(halfX, halfY, 50)).at(x, y, 0));
    }

    /** A ramp that rises toward +X from this point, 8 m along its face. */
    void ramp(double x, double y, double degrees) {
        double run = 8 * Math.cos(Math.toRadians(degrees));
        double top = y + 8 * Math.sin(Math.toRadians(degrees));
        world.add(BodyDef.fixed(Shapes.hull(new double[] {
            x,
            y,
            -9,
            x,
            y,
            9,
            x + run,
            top,
            -9,
            x + run,
            top,
            9,
            x + run + 9,
            top,
            -9,
            x + run + 9,
            top,
            9,
            x + run + 9,
            y,
            -9,
            x + run + 9,
            y,
            9
        })));
    }

    Courtyard move(double x, double z) {
        actor.controls().move(x, z);
        return this;
    }

    Courtyard hold(Controls.Button button, boolean down) {
        actor.controls().hold(button, down);
        return this;
    }

    Courtyard run(double seconds) {
        for (int tick = 0; tick < Math.round(seconds * 60); tick++) {
            step();
        }
        return this;
    }

    Courtyard until(String state) {
        for (int tick = 0; tick < 1200 && !actor.stateName().equals(state); tick++) {
            step();
        }
        assertThat(actor.stateName()).as("after %s", states).isEqualTo(state);
        return this;
    }

    Courtyard step() {
        world.step();
        actors.update();
        if (states.isEmpty() || !states.get(states.size() - 1).equals(actor.stateName())) {
            states.add(actor.stateName());
        }
        return this;
    }

    Vec3 feet() {
        return actor.position(new Vec3());
    }
}
