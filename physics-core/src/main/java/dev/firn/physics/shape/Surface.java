package dev.firn.physics.shape;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Hash;
import org.jspecify.annotations.Nullable;

/**
 * A mesh or a heightfield, with its materials. It has no inside and no mass. Everything is in its own frame, and a
 * triangle's number is the one that the user knows it by.
 */
public final class Surface extends Composite {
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

    @Override
    public GeometryType type() {
        return triangles.type();
    }

    @Override
    public void overlapping(Aabb bounds, IntList out) {
        triangles.overlapping(bounds, out);
    }

    @Override
    public void pieceBounds(int piece, LoadedPiece scratch, double[] out) {
        Triangles.bound(loadCorners(piece, scratch.triangle).vertices, 0, out, 0);
    }

    @Override
    public LoadedPiece load(int piece, LoadedPiece out) {
        out.shape = load(piece, out.triangle);
        out.displaced = false;
        return out;
    }

    /** Makes {@code out} one of the triangles. */
    public Triangle load(int triangle, Triangle out) {
        return loadCorners(triangle, out).refit();
    }

    private Triangle loadCorners(int triangle, Triangle out) {
        triangles.storeCorners(triangle, out.vertices, 0);
        return out;
    }

    /** Writes the normal of the triangle across an edge that is not open. */
    public Vec3 normalAcross(int triangle, int edge, Triangle loaded, Vec3 out, Vec3 scratch) {
        triangles.vertex(triangles.across(triangle, edge), out).sub(loaded.vertex(edge, scratch));
        out.setCross(out, loaded.edge(edge, scratch)).normalize();
        return out;
    }

    @Override
    public @Nullable TriangleMaterial material(int piece) {
        return materials.at(materials.indexOf(piece));
    }

    @Override
    public double cast(Vec3 origin, Vec3 travel, Vec3 halfSize, double limit, PieceVisitor visitor) {
        return triangles.cast(origin, travel, halfSize, limit, visitor);
    }

    /** The AABB of the triangles' own box, so it is the tightest only while the shape is not turned. */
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

    @Override
    public double rollingRadius() {
        return 0;
    }

    @Override
    public Surface scaled(Scaling scaling) {
        return new Surface(triangles.scaled(scaling.factors)).with(materials);
    }

    @Override
    public void draw(Wireframe out) {
        Vec3 from = new Vec3();
        Vec3 to = new Vec3();
        for (int triangle = 0; triangle < triangles.count(); triangle++) {
            for (int edge = 0; edge < 3 && triangles.has(triangle); edge++) {
                out.line(triangles.corner(triangle, edge, from), triangles.corner(triangle, (edge + 1) % 3, to));
            }
        }
    }

    @Override
    public String toString() {
        return triangles.toString();
    }
}
