package dev.firn.hockey.puck;

import dev.firn.hockey.model.Player;
import dev.firn.physics.Body;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whose each collider is, by its body's id. It is filled in as the match is made. */
public final class Owners {
    private final List<@Nullable Player> players = new ArrayList<>();

    /** Returns the body. */
    public Body add(Body body, Player owner) {
        while (players.size() <= body.id()) {
            players.add(null);
        }
        players.set(body.id(), owner);
        return body;
    }

    public @Nullable Player of(Body body) {
        return body.id() < players.size() ? players.get(body.id()) : null;
    }
}
