package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;
import java.util.function.DoubleUnaryOperator;

/** A solid of revolution about Y whose two ends have different radii. */
public abstract sealed class Tapered extends GeneralConvex permits TaperedCylinder, TaperedCapsule {
    /** The nodes and weights of three-point Gauss-Legendre quadrature. It is exact to degree 5, and every integrand here is of degree 4. */
    private static final double[] NODES = {-Math.sqrt(0.6), 0, Math.sqrt(0.6)};

    private static final double[] WEIGHTS = {5.0 / 9, 8.0 / 9, 5.0 / 9};

    public final double bottomRadius;
    public final double topRadius;
    final double halfHeight;

    private final MassData mass = new MassData();

    Tapered(double rounding, double bottomRadius, double topRadius, double halfHeight) {
        super(rounding);
        this.bottomRadius = bottomRadius;
        this.topRadius = topRadius;
        this.halfHeight = halfHeight;
    }

    /** Adds the slices between two heights to its mass, given the square of their radius. A constructor calls it. */
    final void addSlices(double from, double to, DoubleUnaryOperator squaredRadius) {
        MassData disc = new MassData();
        for (int i = 0; i < NODES.length && to > from; i++) {
            double y = (from + to) / 2 + NODES[i] * (to - from) / 2;
            double squared = Math.max(0, squaredRadius.applyAsDouble(y));
            disc.setCentered(Math.PI * squared * WEIGHTS[i] * (to - from) / 2, squared / 4, squared / 2, squared / 4)
                    .center
                    .set(0, y, 0);
            mass.add(disc);
        }
    }

    /** Those of a frustum. */
    final void addFrustum(double from, double fromRadius, double to, double toRadius) {
        addSlices(from, to, y -> {
            double radius = fromRadius + (toRadius - fromRadius) * (y - from) / (to - from);
            return radius * radius;
        });
    }

    final double centerY() {
        return mass.center.y;
    }

    @Override
    public final void massData(MassData out) {
        out.set(mass);
    }

    @Override
    public final Vec3 center(Vec3 out) {
        return out.set(mass.center);
    }

    @Override
    public final double radius() {
        return Math.max(bottomRadius, topRadius);
    }

    @Override
    public final double halfHeight() {
        return halfHeight;
    }

    @Override
    public final double rollingRadius() {
        return (bottomRadius + topRadius) / 2;
    }

    /** Spin about its axis moves no support plane. */
    @Override
    public final double turnRate(Vec3 spin) {
        return (outerRadius() - rounding) * Math.sqrt(spin.x * spin.x + spin.z * spin.z);
    }

    @Override
    public final long fingerprint() {
        return fold(0, kind.rank, faceCount(), bottomRadius, topRadius, halfHeight);
    }
}
