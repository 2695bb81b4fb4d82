package dev.firn.physics.midphase;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Compounds;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.tree.AabbTree;

/**
 * Answers what is near what, whether or not it is in a compound. A pair has a contact while its fat volumes may meet. One for each thread.
 *
 * <p>A proxy of the broad phase is a collider, or the complement of a compound's row.
 */
public final class FatVolumes {
    private static final int USUAL_MOST_NODES = 256;

    /** For the caller to fill in. */
    public final Volume own = new Volume();

    private final Bodies bodies;
    private final Colliders colliders;
    private final Compounds compounds;
    private final VolumePairs pairs = new VolumePairs();
    private final Volume other = new Volume();
    private final IntList proxies = new IntList("proxy");
    private final Transform pose = new Transform();
    private final Aabb bounds = new Aabb();
    private final Mat3 axes = new Mat3();
    private final Vec3 vector = new Vec3();

    public FatVolumes(WorldState state) {
        bodies = state.bodies;
        colliders = state.colliders;
        compounds = state.compounds;
        proxies.reserve(USUAL_MOST_NODES);
    }

    public int bodyOf(int proxy) {
        return proxy < 0 ? compounds.getInt(~proxy, Compounds.BODY) : colliders.body(proxy);
    }

    /** Writes the fat volume of a proxy, or of a compound's part. */
    public Volume of(int item, Volume out) {
        if (item < 0) {
            return anchored(~item, out.ofTree(compounds.trees, compounds.root(~item)));
        }
        int body = colliders.body(item);
        if (colliders.isInCompound(item)) {
            compounds.trees.bounds(colliders.getInt(item, Colliders.LEAF), out.box);
            return anchored(compounds.of(body), out.ofBox(item, null));
        }
        if (!bodies.is(body, Bodies.STATIC)) {
            colliders.getBounds(item, Colliders.BOUNDS, out.box);
            return out.inWorldAxes().ofBox(item, null);
        }
        colliders.geometry(item).bounds(pose.identity(), out.box);
        colliders.poseAt(item, bodies.pose(body, pose), out.pose).rotation.normalize();
        out.sweep.zero();
        out.padding = colliders.getFloat(item, Colliders.MARGIN);
        return out.ofBox(item, colliders.geometry(item));
    }

    public boolean mayMeet(int colliderA, int colliderB) {
        if (colliders.isInCompound(colliderA) || colliders.isInCompound(colliderB)) {
            return proxyBounds(colliderA, own.box).overlaps(proxyBounds(colliderB, bounds))
                    && pairs.mayMeet(of(colliderA, own), of(colliderB, other));
        }
        return colliders.overlaps(colliderA, colliders.getBounds(colliderB, Colliders.BOUNDS, bounds));
    }

    private Aabb proxyBounds(int collider, Aabb out) {
        return colliders.isInCompound(collider)
                ? compounds.getBounds(compounds.of(colliders.body(collider)), Compounds.BOUNDS, out)
                : colliders.getBounds(collider, Colliders.BOUNDS, out);
    }

    /** Appends each item of {@link #own} with each collider of a proxy that it may meet; see {@link VolumePairs#find}. */
    public void findPairs(int proxy, IntList out, int limit) {
        pairs.find(own, of(proxy, other), out, limit);
    }

    /** The same with each proxy of a tree that is not empty. */
    public void findPairs(AabbTree tree, IntList out, int limit) {
        pairs.find(own, other.ofTree(tree.nodes(), tree.root()).inWorldAxes(), out, limit);
    }

    /** Appends a tree's colliders that may overlap a box, as their bodies are now. */
    public void listColliders(AabbTree tree, Aabb region, IntList out) {
        proxies.resize(0);
        tree.query(region, proxies);
        for (int i = 0; i < proxies.size(); i++) {
            if (proxies.get(i) < 0) {
                listParts(~proxies.get(i), bodies.pose(bodyOf(proxies.get(i)), pose), region, out);
            } else {
                out.add(proxies.get(i));
            }
        }
    }

    /** Appends a compound's parts that may overlap a box when it has this pose. */
    public void listParts(int compound, Transform bodyPose, Aabb region, IntList out) {
        pose.set(bodyPose).rotation.normalize();
        compounds.trees.query(compounds.root(compound), bounds.set(region).transform(pose.invert(), axes, vector), out);
    }

    private Volume anchored(int compound, Volume out) {
        out.partCount = compounds.partCount(compounds.getInt(compound, Compounds.BODY));
        compounds.anchor(compound, out.pose);
        compounds.getVector(compound, Compounds.SWEEP, out.sweep);
        out.padding = compounds.getFloat(compound, Compounds.PADDING);
        return out;
    }
}
