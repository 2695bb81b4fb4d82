package dev.firn.viewer.mesh;

import dev.firn.viewer.mesh.MeshBuilder.Vertex;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** Surfaces of revolution about Y, built ring by ring from the bottom up. */
final class Lathe {
    private static final int SECTORS = 32;
    private static final int RINGS_PER_CAP = 8;

    private final MeshBuilder mesh = new MeshBuilder();
    private List<Vertex> lastRing = List.of();

    private Lathe() {}

    /** Two hemispheres whose centres are {@code halfHeight} above and below the origin; a sphere if that is 0. */
    static Mesh capsule(double radius, double halfHeight) {
        Lathe lathe = new Lathe();
        for (int ring = 0; ring <= RINGS_PER_CAP; ring++) {
            lathe.capRing(radius, halfHeight, ring, -1);
        }
        for (int ring = RINGS_PER_CAP; ring >= 0; ring--) {
            lathe.capRing(radius, halfHeight, ring, 1);
        }
        return lathe.mesh.build();
    }

    /** Each rim is two rings, one for each normal, so that it is sharp. */
    static Mesh taperedCylinder(double bottom, double top, double halfHeight) {
        double slant = Math.hypot(2 * halfHeight, bottom - top);
        Lathe lathe = new Lathe();
        lathe.ring(0, -halfHeight, 0, -1);
        lathe.ring(bottom, -halfHeight, 0, -1);
        lathe.ring(bottom, -halfHeight, 2 * halfHeight / slant, (bottom - top) / slant);
        lathe.ring(top, halfHeight, 2 * halfHeight / slant, (bottom - top) / slant);
        lathe.ring(top, halfHeight, 0, 1);
        lathe.ring(0, halfHeight, 0, 1);
        return lathe.mesh.build();
    }

    /** Two balls and the cone that touches both, at the latitude whose sine is its slope. */
    static Mesh taperedCapsule(double bottom, double top, double halfHeight) {
        double touch = Math.asin(Math.max(-1, Math.min(1, (bottom - top) / (2 * halfHeight))));
        Lathe lathe = new Lathe();
        lathe.ring(0, -Math.max(halfHeight + bottom, top - halfHeight), 0, -1);
        lathe.zone(bottom, -halfHeight, -Math.PI / 2, touch);
        lathe.zone(top, halfHeight, touch, Math.PI / 2);
        lathe.ring(0, Math.max(halfHeight + top, bottom - halfHeight), 0, 1);
        return lathe.mesh.build();
    }

    /** It faces up. Its rings close in on its centre, so that the triangles there are small enough for floats. */
    static Mesh disc(double radius) {
        Lathe lathe = new Lathe();
        for (double out = radius; out > 1; out /= 2) {
            lathe.ring(out, 0, 0, 1);
        }
        lathe.ring(0, 0, 0, 1);
        return lathe.mesh.build();
    }

    /** The part of a ball between two latitudes, without its poles. */
    private void zone(double radius, double centre, double from, double to) {
        for (int step = 0; from < to && step <= 2 * RINGS_PER_CAP; step++) {
            double latitude = from + (to - from) * step / (2 * RINGS_PER_CAP);
            if (Math.cos(latitude) > 1e-9) {
                ring(
                        radius * Math.cos(latitude),
                        centre + radius * Math.sin(latitude),
                        Math.cos(latitude),
                        Math.sin(latitude));
            }
        }
    }

    private void capRing(double radius, double halfHeight, int ringsFromPole, int side) {
        // The cosine is taken as a sine too, so that it is exactly 0 at the pole, as the sine is at the equator.
        double out = Math.sin(Math.PI / 2 * ringsFromPole / RINGS_PER_CAP);
        double up = side * Math.sin(Math.PI / 2 * (RINGS_PER_CAP - ringsFromPole) / RINGS_PER_CAP);
        ring(radius * out, side * halfHeight + radius * up, out, up);
    }

    private void ring(double radius, double y, double normalOut, double normalUp) {
        List<Vertex> ring = new ArrayList<>();
        for (int sector = 0; sector <= SECTORS; sector++) {
            double angle = 2 * Math.PI * (sector % SECTORS) / SECTORS;
            double x = Math.sin(angle);
            double z = Math.cos(angle);
            ring.add(new Vertex(
                    new Vector3d(radius * x, y, radius * z), new Vector3d(normalOut * x, normalUp, normalOut * z)));
        }
        mesh.strip(lastRing, ring);
        lastRing = ring;
    }
}
