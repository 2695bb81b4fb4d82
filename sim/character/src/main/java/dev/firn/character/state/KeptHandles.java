package dev.firn.character.state;

import dev.firn.physics.Body;
import dev.firn.physics.Joint;
import dev.firn.physics.SavedWorld;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gives a saved world the handles that a ledger keeps, and leaves all else to the user's source. */
final class KeptHandles implements SavedWorld.UserObjects {
    private final Map<Integer, LedgerEntry.KeptBody> bodies = new TreeMap<>();
    private final Map<Integer, Joint> joints = new TreeMap<>();
    private final SavedWorld.UserObjects others;

    KeptHandles(SavedWorld.UserObjects others) {
        this.others = others;
    }

    /** That of what an entry keeps; −1 if it keeps nothing that is in the world. */
    static int idOf(LedgerEntry entry) {
        if (entry.content instanceof LedgerEntry.KeptBody kept) {
            return kept.body().isValid() ? kept.body().id() : -1;
        }
        return entry.content instanceof Joint joint && joint.isValid() ? joint.id() : -1;
    }

    void add(LedgerEntry entry, int id) {
        if (entry.content instanceof LedgerEntry.KeptBody kept) {
            bodies.put(id, kept);
        } else if (entry.content instanceof Joint joint) {
            joints.put(id, joint);
        }
    }

    @Override
    public @Nullable Body handleOfBody(int bodyId) {
        LedgerEntry.KeptBody kept = bodies.get(bodyId);
        return kept == null ? others.handleOfBody(bodyId) : kept.body();
    }

    @Override
    public @Nullable Joint handleOfJoint(int jointId) {
        return joints.containsKey(jointId) ? joints.get(jointId) : others.handleOfJoint(jointId);
    }

    @Override
    public @Nullable Object ofBody(int bodyId) {
        return others.ofBody(bodyId);
    }

    @Override
    public @Nullable Object ofJoint(int jointId) {
        return others.ofJoint(jointId);
    }

    @Override
    public @Nullable Object ofPart(int bodyId, int part) {
        LedgerEntry.KeptBody kept = bodies.get(bodyId);
        return kept != null && part < kept.parts().size()
                ? kept.parts().get(part).userObject()
                : others.ofPart(bodyId, part);
    }

    @Override
    public @Nullable Object ofMaterial(int bodyId, int part, int material) {
        return others.ofMaterial(bodyId, part, material);
    }
}
