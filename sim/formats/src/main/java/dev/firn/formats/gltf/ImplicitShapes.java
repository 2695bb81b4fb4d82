package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.formats.file.Spelling;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Makes the shapes of {@code KHR_implicit_shapes} and {@code OMI_physics_shape}, at a node's scale. */
final class ImplicitShapes {
    /** How far an endless plane reaches from its node if it is a strip, has two sides or needs a volume, in metres. */
    private static final int PLANE_REACH = 10_000;

    /** Of a plane that has to be a solid, in metres. */
    private static final double PLANE_THICKNESS = 0.01;

    private static final int RIM_POINTS = 48;
    private static final int MERIDIANS = 16;

    /** Steps from pole to pole. The hull of two such spheres keeps about half their points, within the limit of 255. */
    private static final int LATITUDES = 12;

    /** A cylinder or a capsule along Y. */
    private record Profile(double halfHeight, double bottom, double top) {
        boolean isTapered() {
            return Math.abs(top - bottom) > Bases.TOLERANCE * Math.max(top, bottom);
        }
    }

    private final Warnings warnings;
    private final Dialect dialect;

    ImplicitShapes(Warnings warnings, Dialect dialect) {
        this.dialect = dialect;
        this.warnings = warnings;
    }

    /**
     * The engine's shapes for one of the file's; none if it is left out.
     *
     * @param stretch scale and shear, without mirroring
     * @param solid whether it needs a volume, as a trigger or a part of a dynamic body does
     */
    List<Shape> make(Element shape, Mat3 stretch, boolean solid) {
        String type = shape.require("type").text();
        Element size = shape.object(type);
        if (!List.of("plane", "box", "sphere", "cylinder", "capsule").contains(type)) {
            warnings.add(shape, "is left out, as its type " + Spelling.quote(type) + " is not supported");
            return List.of();
        }
        warnings.knowing(shape, "type", type);
        return shape.blame(() -> switch (type) {
            case "plane" -> plane(size, stretch, solid);
            case "box" -> List.of(box(size, stretch));
            case "sphere" -> List.of(sphere(size, stretch));
            case "cylinder" -> List.of(cylinder(profile(size, false), stretch));
            default -> List.of(capsule(profile(size, true), stretch));
        });
    }

    private List<Shape> plane(Element plane, Mat3 stretch, boolean solid) {
        warnings.knowing(plane, "sizeX", "sizeZ", "doubleSided");
        if (!plane.has("sizeX") && !plane.has("sizeZ") && !plane.flag("doubleSided") && !solid) {
            return List.of(Shapes.plane());
        }
        if (!plane.has("sizeX") || !plane.has("sizeZ")) {
            warnings.add(plane, "is endless, but stops " + PLANE_REACH / 1000 + " km from its node");
        }
        Vec3 x = Bases.x(stretch);
        Vec3 z = Bases.z(stretch);
        x.scale(plane.positive("sizeX", 2 * PLANE_REACH / x.length()) / 2);
        z.scale(plane.positive("sizeZ", 2 * PLANE_REACH / z.length()) / 2);
        if (solid) {
            warnings.add(plane, "needs a volume, so it is a box 1 cm thick");
            return List.of(Shapes.box(x.length(), PLANE_THICKNESS / 2, z.length()));
        }
        double[] corners = flatten(List.of(
                new Vec3().set(x).add(z),
                new Vec3().setDifference(x, z),
                new Vec3().set(x).add(z).negate(),
                new Vec3().setDifference(z, x)));
        Shape front = Shapes.mesh(corners, new int[] {0, 1, 2, 0, 2, 3});
        return plane.flag("doubleSided")
                ? List.of(front, Shapes.mesh(corners, new int[] {0, 2, 1, 0, 3, 2}))
                : List.of(front);
    }

    private Shape box(Element box, Mat3 stretch) {
        Vec3 half = warnings.knowing(box, "size").vector("size", 1).scale(0.5);
        if (half.x <= 0 || half.y <= 0 || half.z <= 0) {
            throw box.require("size")
                    .error("must be positive along every axis, but was "
                            + Arrays.toString(box.numbers("size", 1, 1, 1)));
        }
        if (Bases.isSheared(stretch)) {
            return Shapes.hull(NodeTransform.linear(stretch).points(corners(half)));
        }
        half.scale(Bases.scale(stretch));
        return Shapes.box(half.x, half.y, half.z);
    }

    /** The corners of the box that has these half extents. */
    static double[] corners(Vec3 half) {
        double[] xyz = new double[24];
        for (int i = 0; i < 8; i++) {
            new Vec3(i % 2 == 0 ? -1 : 1, i % 4 < 2 ? -1 : 1, i < 4 ? -1 : 1)
                    .scale(half)
                    .store(xyz, 3 * i);
        }
        return xyz;
    }

    private Shape sphere(Element sphere, Mat3 stretch) {
        double radius = warnings.knowing(sphere, "radius").positive("radius", 0.5);
        return Bases.isUniform(stretch)
                ? Shapes.sphere(radius * Bases.x(stretch).length())
                : hull(ball(0, radius), stretch);
    }

    private Profile profile(Element size, boolean capsule) {
        if (dialect == Dialect.OMI) {
            return omiProfile(size, capsule);
        }
        warnings.knowing(size, "height", "radiusBottom", "radiusTop");
        // The height must be positive, but Blender writes zero for a capsule that is no longer than it is wide.
        Profile profile = new Profile(
                size.notNegative("height", 0.5) / 2,
                size.notNegative("radiusBottom", 0.25),
                size.notNegative("radiusTop", 0.25));
        if (profile.bottom + profile.top == 0) {
            throw size.error("needs a positive \"radiusBottom\" or \"radiusTop\"");
        }
        return profile;
    }

    /** Godot writes one radius, and a capsule's height from tip to tip. */
    private Profile omiProfile(Element size, boolean capsule) {
        warnings.knowing(size, "height", "radius", "radiusBottom", "radiusTop");
        double radius = size.positive("radius", 0.5);
        boolean betweenCentres = capsule && !size.has("radius");
        double height = size.notNegative("height", betweenCentres ? 1 : 2);
        return new Profile(
                Math.max(0, height / 2 - (capsule && !betweenCentres ? radius : 0)),
                size.notNegative("radiusBottom", radius),
                size.notNegative("radiusTop", radius));
    }

    private static Shape cylinder(Profile profile, Mat3 stretch) {
        if (Bases.isRoundAboutY(stretch)) {
            double scale = Bases.x(stretch).length();
            double halfHeight = profile.halfHeight * Bases.y(stretch).length();
            return profile.isTapered()
                    ? Shapes.taperedCylinder(profile.bottom * scale, profile.top * scale, halfHeight)
                    : Shapes.cylinder(profile.top * scale, halfHeight);
        }
        List<Vec3> points = ring(-profile.halfHeight, profile.bottom, RIM_POINTS);
        points.addAll(ring(profile.halfHeight, profile.top, RIM_POINTS));
        return hull(points, stretch);
    }

    private static Shape capsule(Profile profile, Mat3 stretch) {
        double scale = Bases.x(stretch).length();
        if (Bases.isUniform(stretch)) {
            return profile.isTapered()
                    ? Shapes.taperedCapsule(profile.bottom * scale, profile.top * scale, profile.halfHeight * scale)
                    : Shapes.capsule(profile.top * scale, profile.halfHeight * scale);
        }
        List<Vec3> points = ball(-profile.halfHeight, profile.bottom);
        points.addAll(ball(profile.halfHeight, profile.top));
        return hull(points, stretch);
    }

    private static Shape hull(List<Vec3> points, Mat3 stretch) {
        return Shapes.hull(NodeTransform.linear(stretch).points(flatten(points)));
    }

    private static double[] flatten(List<Vec3> points) {
        double[] xyz = new double[3 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            points.get(i).store(xyz, 3 * i);
        }
        return xyz;
    }

    private static List<Vec3> ball(double y, double radius) {
        List<Vec3> points = new ArrayList<>();
        for (int step = 0; step <= LATITUDES; step++) {
            double down = Math.PI * step / LATITUDES;
            int count = step % LATITUDES == 0 ? 1 : MERIDIANS;
            points.addAll(ring(y + radius * Trig.cos(down), radius * Trig.sin(down), count));
        }
        return points;
    }

    private static List<Vec3> ring(double y, double radius, int count) {
        List<Vec3> points = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double angle = 2 * Math.PI * i / count;
            points.add(new Vec3(radius * Trig.cos(angle), y, radius * Trig.sin(angle)));
        }
        return points;
    }
}
