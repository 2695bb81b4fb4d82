package dev.firn.physics.narrowphase;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.midphase.FatVolumes;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.sweep.BentPath;
import dev.firn.physics.sweep.Sweep;

/** Pairs were found along the velocities that began the tick. This finds the static and kinematic sensors on the way that a body took after a blow. */
final class SensorFinder {
    private final Bodies bodies;
    private final Colliders colliders;
    private final Contacts contacts;
    private final BroadPhase broadPhase;
    private final FatVolumes volumes;
    private final BentPath path;
    private final Sweep leg;
    private final Aabb bounds = new Aabb();
    private final IntList near = new IntList("collider near a path");
    private final KeySort byId = new KeySort(id -> id);

    SensorFinder(WorldState state, BroadPhase broadPhase) {
        bodies = state.bodies;
        colliders = state.colliders;
        contacts = state.contacts;
        this.broadPhase = broadPhase;
        volumes = new FatVolumes(state);
        path = new BentPath(state);
        leg = new Sweep(state);
    }

    /** Each pair is in the list once afterwards. */
    void addPairsOnBentPaths(IntList pairs) {
        int before = pairs.size();
        for (int place = 0; broadPhase.hasImmovableSensors() && place < bodies.awake.size(); place++) {
            if (path.find(bodies.awake.get(place), leg)) {
                addPairsOf(bodies.awake.get(place), pairs);
            }
        }
        if (pairs.size() > before) {
            byId.sort(pairs);
            int kept = 1;
            for (int i = 1; i < pairs.size(); i++) {
                pairs.ints[kept] = pairs.get(i);
                kept += pairs.get(i) == pairs.get(kept - 1) ? 0 : 1;
            }
            pairs.resize(kept);
        }
    }

    private void addPairsOf(int body, IntList pairs) {
        double radius = bodies.getFloat(body, Bodies.OUTER_RADIUS);
        path.leg(body, true, leg);
        bounds.setAround(leg.center, radius, radius, radius).sweep(leg.travel, 1);
        near.resize(0);
        volumes.listColliders(broadPhase.staticTree, bounds, near);
        volumes.listColliders(broadPhase.kinematicTree, bounds, near);
        for (int i = 0; i < near.size(); i++) {
            int sensor = near.get(i);
            for (int part = colliders.firstOf(body);
                    part != Table.NONE && colliders.isSensor(sensor);
                    part = colliders.next(part)) {
                if (contacts.pairs.contains(sensor, part)) {
                    pairs.add(contactOf(part, sensor));
                } else if (broadPhase.rules.admits(sensor, part) && broadPhase.rules.userAllows(sensor, part)) {
                    pairs.add(broadPhase.pairs.addPair(sensor, part));
                }
            }
        }
    }

    private int contactOf(int part, int sensor) {
        int edge = contacts.firstEdge(part);
        while (contacts.ownCollider(edge ^ 1) != sensor) {
            edge = contacts.nextEdge(edge);
        }
        return Contacts.contactOf(edge);
    }
}
