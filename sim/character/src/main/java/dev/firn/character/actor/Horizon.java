package dev.firn.character.actor;

import dev.firn.character.state.Ledger;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;

/** The frame that an actor's controllers work in. Its Y is the actor's up. It follows a change of up by the least turn, so headings hold over a planet. */
final class Horizon {
    /** In the world. */
    final Vec3 up;

    private final double[] stored;
    private final Quat rotation = new Quat();
    private final Quat turn = new Quat();

    Horizon(Ledger ledger) {
        up = ledger.vector().set(0, 1, 0);
        stored = ledger.reals(4);
        rotation.store(stored, 0);
    }

    /** It is scratch. */
    Quat rotation() {
        return rotation.load(stored, 0);
    }

    /** Takes a unit vector. */
    void tiltTo(Vec3 newUp) {
        rotation.setProduct(turn.setBetween(up.set(0, 1, 0).rotate(rotation()), newUp), rotation)
                .normalize()
                .store(stored, 0);
        up.set(newUp);
    }

    Vec3 toWorld(Vec3 direction) {
        return isLevel() ? direction : direction.rotate(rotation());
    }

    Vec3 fromWorld(Vec3 direction) {
        return isLevel() ? direction : direction.rotateBack(rotation());
    }

    /** Takes out the part along up. */
    Vec3 flatten(Vec3 direction) {
        return direction.addScaled(up, -direction.dot(up));
    }

    private boolean isLevel() {
        return stored[0] == 0 && stored[1] == 0 && stored[2] == 0;
    }
}
