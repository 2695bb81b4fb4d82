package dev.firn.character.actor;

import dev.firn.character.check.Check;
import dev.firn.character.state.Ledger;
import dev.firn.physics.Hit;
import dev.firn.physics.Move;
import dev.firn.physics.Queries;
import dev.firn.physics.World;
import java.util.ArrayList;
import java.util.List;

/** The actors of one world. They share their scratch memory, which keeps a crowd in the processor's cache. */
public final class Actors {
    final World world;
    final Ledger ledger;
    final Queries queries;
    final Huddles huddles;
    final Move move = new Move();
    final Hit hit = new Hit();
    private final List<Actor> members = new ArrayList<>();

    /** With no actors yet. Their state goes into the ledger. */
    public Actors(World world, Ledger ledger) {
        this.world = world;
        this.ledger = ledger;
        queries = new Queries(world);
        huddles = new Huddles(world);
    }

    /** Adds one to the world, with its feet here and no controllers. */
    public Actor add(ActorDef def, double x, double y, double z) {
        Check.within("the position's distance from the origin", Math.abs(x) + Math.abs(y) + Math.abs(z), 0, 1e15);
        Actor actor = new Actor(this, def, x, y, z);
        members.add(actor);
        return actor;
    }

    /**
     * Removes one from the world for good. Do not restore an earlier snapshot, which would bring back its capsule but
     * not the actor. To hide one in a way that can be rolled back, freeze it.
     */
    public void remove(Actor actor) {
        if (!members.remove(actor)) {
            throw new IllegalArgumentException("the actor is not one of these");
        }
        actor.removeBodies();
    }

    /** {@linkplain Actor#update Updates} them in the order in which they were added. Call it after every tick of the world. */
    public void update() {
        huddles.setUpdating(true);
        try {
            for (int i = 0; i < members.size(); i++) {
                members.get(i).update();
            }
        } finally {
            huddles.setUpdating(false);
        }
    }
}
