package dev.firn.physics.shape;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;

/**
 * A hull with closed forms for its support, AABB and mass. Bits 0, 1 and 2 of a vertex's index are set on the positive
 * side of X, Y and Z. The faces are +X, −X, +Y, −Y, +Z and −Z.
 */
public sealed class Box extends Hull permits Cuboid {
    private static final Topology TOPOLOGY = new Topology(
            8, new int[][] {{1, 3, 7, 5}, {0, 4, 6, 2}, {2, 6, 7, 3}, {0, 1, 5, 4}, {4, 5, 7, 6}, {0, 2, 3, 1}});

    /** Read only; a {@link Cuboid} changes its own. */
    public double halfX;

    public double halfY;
    public double halfZ;

    public Box(double halfX, double halfY, double halfZ) {
        super(
                ConvexKind.BOX,
                TOPOLOGY,
                corners(halfX, halfY, halfZ),
                sides(halfX, halfY, halfZ),
                0,
                mass(halfX, halfY, halfZ));
        this.halfX = halfX;
        this.halfY = halfY;
        this.halfZ = halfZ;
    }

    private static double[] corners(double x, double y, double z) {
        return new double[] {-x, -y, -z, x, -y, -z, -x, y, -z, x, y, -z, -x, -y, z, x, -y, z, -x, y, z, x, y, z};
    }

    private static double[] sides(double x, double y, double z) {
        return new double[] {1, 0, 0, x, -1, 0, 0, x, 0, 1, 0, y, 0, -1, 0, y, 0, 0, 1, z, 0, 0, -1, z};
    }

    private static MassData mass(double x, double y, double z) {
        return mass(x, y, z, new MassData());
    }

    static MassData mass(double x, double y, double z, MassData out) {
        return out.setCentered(8 * x * y * z, (y * y + z * z) / 3, (x * x + z * z) / 3, (x * x + y * y) / 3);
    }

    /** The face whose normal is nearest to a direction. */
    public static int faceToward(Vec3 direction) {
        double x = Math.abs(direction.x);
        double y = Math.abs(direction.y);
        double z = Math.abs(direction.z);
        int axis = y >= x && y >= z ? 1 : x >= z ? 0 : 2;
        return 2 * axis + (direction.get(axis) < 0 ? 1 : 0);
    }

    @Override
    public int furthestVertex(Vec3 direction, int start) {
        return (direction.x > 0 ? 1 : 0) | (direction.y > 0 ? 2 : 0) | (direction.z > 0 ? 4 : 0);
    }

    @Override
    public void bounds(Transform pose, Aabb out) {
        boundsOf(pose.position, pose.rotation, halfX, halfY, halfZ, out);
    }

    /** The AABB of any box. The centre may be {@code out}'s least corner. */
    static void boundsOf(Vec3 center, Quat rotation, double halfX, double halfY, double halfZ, Aabb out) {
        double x = rotation.x;
        double y = rotation.y;
        double z = rotation.z;
        double w = rotation.w;
        out.setAround(
                center,
                halfX * Math.abs(1 - 2 * (y * y + z * z))
                        + halfY * Math.abs(2 * (x * y - w * z))
                        + halfZ * Math.abs(2 * (x * z + w * y)),
                halfX * Math.abs(2 * (x * y + w * z))
                        + halfY * Math.abs(1 - 2 * (x * x + z * z))
                        + halfZ * Math.abs(2 * (y * z - w * x)),
                halfX * Math.abs(2 * (x * z - w * y))
                        + halfY * Math.abs(2 * (y * z + w * x))
                        + halfZ * Math.abs(1 - 2 * (x * x + y * y)));
    }

    /** The support function, for a vector of any length. */
    public double extent(double x, double y, double z) {
        return halfX * Math.abs(x) + halfY * Math.abs(y) + halfZ * Math.abs(z);
    }

    @Override
    public GeometryType type() {
        return GeometryType.BOX;
    }

    @Override
    public void castRay(RayCaster ray) {
        ray.box(this);
    }

    @Override
    public Box scaled(Scaling scaling) {
        return new Box(
                Scaling.size(halfX * scaling.x), Scaling.size(halfY * scaling.y), Scaling.size(halfZ * scaling.z));
    }

    @Override
    public String toString() {
        return "box" + new Vec3(halfX, halfY, halfZ);
    }
}
