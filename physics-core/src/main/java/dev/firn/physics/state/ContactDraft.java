package dev.firn.physics.state;

import dev.firn.physics.math.Vec3;
import org.jspecify.annotations.Nullable;

/** Scratch: a contact as the user's modifier sees and changes it. Vectors are in world axes. One for each worker. */
public final class ContactDraft {
    /** The user's function. Any worker may call it. */
    @FunctionalInterface
    public interface Modifier {
        void modify(ContactDraft draft);
    }

    public int colliderA;
    public int colliderB;
    /** Each collider's triangle or box, or {@code NONE}. */
    public int pieceA;

    public int pieceB;
    public final Vec3 point = new Vec3();
    /** From A to B. */
    public final Vec3 normal = new Vec3();

    public double separation;
    public double approachSpeed;

    public boolean dropped;
    public double friction;
    public double restitution;
    public double maxImpulse;
    /** What A's surface moves at beyond what its body gives it. */
    public final Vec3 surfaceVelocity = new Vec3();

    /** The public object that shows this. */
    public @Nullable Object view;

    private final WorldState state;

    public ContactDraft(WorldState state) {
        this.state = state;
    }

    /** Hands it to the modifier, with what the materials give. The caller has filled in where and how fast they meet. */
    public void submit(int a, int ofA, int b, int ofB) {
        Colliders colliders = state.colliders;
        colliderA = a;
        colliderB = b;
        pieceA = ofA;
        pieceB = ofB;
        dropped = false;
        friction = colliders.friction(a, colliders.material(a, ofA), b, colliders.material(b, ofB));
        restitution = colliders.restitution(a, colliders.material(a, ofA), b, colliders.material(b, ofB));
        maxImpulse = Double.POSITIVE_INFINITY;
        surfaceVelocity.zero();
        state.modifier.modify(this);
    }

    public boolean isCapped() {
        return maxImpulse < Double.POSITIVE_INFINITY;
    }
}
