package dev.firn.physics.shape;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;

/**
 * A convex shape that the engine knows only through its support mapping and its supporting faces. Contacts, rays, casts,
 * time of impact, buoyancy, blasts and wireframes all follow from those two.
 *
 * <p>New convex shapes extend this class. It is the one open branch of the hierarchy, which is safe because no code
 * tells its subclasses apart.
 */
public abstract non-sealed class GeneralConvex extends Convex {
    GeneralConvex(double rounding) {
        super(ConvexKind.GENERAL, rounding);
    }

    /**
     * Writes the face, edge or point of the core that best faces a unit direction. It must contain a support point for that
     * direction. The contact manifold is clipped from it, so a flat side must be given whole for the shape to rest on it.
     */
    public abstract void supportingFace(Vec3 direction, SupportingFace out);

    /** Abstract, since a generic version would need a scratch vector, and shapes are shared between threads. */
    @Override
    public abstract double extent(Vec3 direction);

    /** The AABB's six sides are the support planes along the world's axes. */
    @Override
    public final void bounds(Transform pose, Aabb out) {
        Vec3 axis = out.min;
        double highX = extent(axis.set(1, 0, 0).rotateBack(pose.rotation));
        double lowX = -extent(axis.negate());
        double highY = extent(axis.set(0, 1, 0).rotateBack(pose.rotation));
        double lowY = -extent(axis.negate());
        double highZ = extent(axis.set(0, 0, 1).rotateBack(pose.rotation));
        double lowZ = -extent(axis.negate());
        out.min.set(lowX, lowY, lowZ).add(pose.position);
        out.max.set(highX, highY, highZ).add(pose.position);
    }

    @Override
    public final void castRay(RayCaster ray) {
        ray.general(this);
    }

    @Override
    public final double projectedArea(Vec3 direction, Silhouette scratch) {
        return scratch.areaOf(this, direction);
    }

    @Override
    public final void draw(Wireframe out) {
        SupportGrid grid = new SupportGrid().sample(this);
        Vec3 from = new Vec3();
        Vec3 to = new Vec3();
        Vec3 above = new Vec3();
        for (int ring = 1; ring <= SupportGrid.RINGS; ring++) {
            for (int sector = 0; sector < SupportGrid.SECTORS; sector++) {
                // A rim or a vertex is the support point of many rings. It is drawn for the first alone.
                if (grid.point(ring, sector, from).distanceSquared(grid.point(ring - 1, sector, above))
                        > grid.epsilonSquared()) {
                    out.line(above, from);
                    if (from.distanceSquared(grid.point(ring, sector + 1, to)) > grid.epsilonSquared()) {
                        out.line(from, to);
                    }
                }
            }
        }
    }

    @Override
    final void tessellate(Tessellator out) {
        out.visitSupportGrid(this);
    }
}
