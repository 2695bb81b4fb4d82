package dev.firn.character.actor;

import dev.firn.character.check.Check;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Roll;
import dev.firn.physics.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The actors of one world. They come and go with the ledger's restores, as bodies do with the world's. */
public final class Actors {
    private final Ledger ledger;
    private final Surroundings around;
    private final Roll<Actor> members = new Roll<>();
    private final List<Actor> acting = new ArrayList<>();

    /** With no actors yet. Their state goes into the ledger. */
    public Actors(World world, Ledger ledger) {
        this.ledger = ledger;
        around = new Surroundings(world);
    }

    /** Adds one to the world, with its feet here and no controllers. */
    public Actor add(ActorDef def, double x, double y, double z) {
        Check.within("the position's distance from the origin", Math.abs(x) + Math.abs(y) + Math.abs(z), 0, 1e15);
        Objects.requireNonNull(def, "def");
        Ledger page = ledger.page();
        return page.enrol(members, new Actor(around, page, def, x, y, z));
    }

    /** Takes one out of the world, and its page out of the ledger. A restore of both brings it back. */
    public void remove(Actor actor) {
        if (!actor.belongsTo(around) || !actor.isValid()) {
            throw new IllegalArgumentException("the actor is not one of these");
        }
        actor.remove();
    }

    /** A view of them all, in the order in which they were added. */
    public List<Actor> list() {
        return members;
    }

    /** {@linkplain Actor#update Updates} them in that order. Call it after every tick of the world. */
    public void update() {
        around.survey();
        for (int i = 0; i < members.size(); i++) {
            members.get(i).follow();
        }
        // A controller may add or remove any of them.
        acting.clear();
        for (int i = 0; i < members.size(); i++) {
            acting.add(members.get(i));
        }
        for (int i = 0; i < acting.size(); i++) {
            if (acting.get(i).body().isValid()) {
                acting.get(i).act();
            }
        }
        acting.clear();
    }
}
