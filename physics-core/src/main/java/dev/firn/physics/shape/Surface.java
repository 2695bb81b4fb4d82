package dev.firn.physics.shape;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Hash;

/**
 * A mesh or a heightfield, with its materials. It has no inside and no mass. Everything is in its own frame, and a
 * triangle's number is the one that the user knows it by.
 */
public final class Surface extends Geometry {
    /** Is handed the triangles that a cast may hit. */
    @FunctionalInterface
    public interface Visitor {
        /** Returns the new limit: the old one to go on, a hit's time to look only for nearer ones, or −1 to stop. */
        double visit(int triangle, double limit);
    }

    public final Triangles triangles;
    public final TriangleMaterials materials;
    public final Edges edges;

    private final Vec3 middle = new Vec3();
    private final Box box;
    private final long formFingerprint;

    public Surface(Triangles triangles) {
        this.triangles = triangles;
        materials = TriangleMaterials.NONE;
        edges = new Edges(triangles);
        Aabb all = new Aabb().clear();
        Vec3 point = new Vec3();
        long hash = triangles.count();
        for (int triangle = 0; triangle < triangles.count(); triangle++) {
            for (int corner = 0; corner < 3 && triangles.has(triangle); corner++) {
                all.include(triangles.corner(triangle, corner, point));
                hash = Hash.mix(hash, Double.doubleToLongBits(point.x + 0.0));
                hash = Hash.mix(hash, Double.doubleToLongBits(point.y + 0.0));
                hash = Hash.mix(hash, Double.doubleToLongBits(point.z + 0.0));
            }
        }
        formFingerprint = hash;
        middle.setLerp(all.min, all.max, 0.5);
        point.setDifference(all.max, middle);
        box = new Box(point.x, point.y, point.z);
    }

    private Surface(Surface form, TriangleMaterials materials) {
        triangles = form.triangles;
        this.materials = materials;
        edges = form.edges;
        middle.set(form.middle);
        box = form.box;
        formFingerprint = form.formFingerprint;
    }

    /** The same triangles, shared, with other materials. */
    public Surface with(TriangleMaterials other) {
        return new Surface(this, other);
    }

    /** Adds the triangles whose bounds overlap a box to a list, in an order that depends on nothing else. */
    public void overlapping(Aabb bounds, IntList out) {
        triangles.overlapping(bounds, out);
    }

    /** Makes {@code out} one of the triangles. */
    public Triangle load(int triangle, Triangle out) {
        return loadCorners(triangle, out).refit();
    }

    /** The first half of {@link #load}, for one that may yet be passed over. */
    public Triangle loadCorners(int triangle, Triangle out) {
        for (int corner = 0; corner < 3; corner++) {
            triangles.storeVertex(triangles.vertexAt(triangle, corner), out.vertices, 3 * corner);
        }
        return out;
    }

    /** Writes the normal of the triangle across an edge that is not open. */
    public Vec3 normalAcross(int triangle, int edge, Triangle loaded, Vec3 out, Vec3 scratch) {
        triangles.vertex(triangles.across(triangle, edge), out).sub(loaded.vertex(edge, scratch));
        out.setCross(out, loaded.edge(edge, scratch)).normalize();
        return out;
    }

    /**
     * Visits each triangle that a box may touch while its centre goes from {@code origin} to {@code origin + limit ×
     * travel}, roughly from near to far, and returns the last limit. A ray is a box of no size.
     */
    public double cast(Vec3 origin, Vec3 travel, Vec3 halfSize, double limit, Visitor visitor) {
        return triangles.cast(origin, travel, halfSize, limit, visitor);
    }

    /** Those of the box round the triangles, so the tightest only while that is not turned. */
    @Override
    public void bounds(Transform pose, Aabb out) {
        Vec3 shift = out.min.set(middle).rotate(pose.rotation);
        double x = shift.x;
        double y = shift.y;
        double z = shift.z;
        box.bounds(pose, out);
        out.min.set(out.min.x + x, out.min.y + y, out.min.z + z);
        out.max.set(out.max.x + x, out.max.y + y, out.max.z + z);
    }

    @Override
    public void massData(MassData out) {
        out.clear();
    }

    @Override
    public Vec3 center(Vec3 out) {
        return out.set(middle);
    }

    @Override
    public double innerRadius() {
        return 0;
    }

    @Override
    public double outerRadius() {
        return box.outerRadius();
    }

    @Override
    public long fingerprint() {
        return Hash.mix(formFingerprint, materials.fingerprint);
    }

    @Override
    public double turnRate(Vec3 spin) {
        return box.turnRate(spin);
    }
}
