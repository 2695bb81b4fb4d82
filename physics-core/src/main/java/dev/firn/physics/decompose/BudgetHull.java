package dev.firn.physics.decompose;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Quickhull with a budget of vertices; the search builds thousands. Each step adds the point that adds most volume over
 * one face, so it suits slabs and needles and can stop at any time. Orientation tests are exact, on an integer grid.
 */
final class BudgetHull {
    /** Grid steps in the mesh's size: six times a volume then fits a long. */
    private static final double GRID = 1 << 20;

    /** How closely to wrap: the most vertices, the least share of the volume that one must add, and what counts as flat. */
    record Detail(int vertices, double leastGain, double flat) {}

    private static final class Face {
        int a;
        int b;
        int c;
        long x;
        long y;
        long z;

        /** The points above it, as a chain through {@link #nextAbove}; and the highest, with six times its volume. */
        int firstAbove = -1;

        int highest;
        long gain;
    }

    private final List<Face> faces = new ArrayList<>();
    private List<Vec3> points;
    private int[] grid = {};
    private int[] nextAbove = {};
    private double sixVolumes;

    /** The hull of one point or more. A flat set is thickened. */
    BudgetHull(List<Vec3> given, Detail detail) {
        points = given;
        while (!start(detail.flat())) {
            points = thickened();
        }
        for (int count = 4; count < detail.vertices(); count++) {
            double least = detail.leastGain() * sixVolumes;
            Face best = mostGainful();
            if ((double) best.gain <= least || count == detail.vertices() / 2) {
                reassignAll();
                best = mostGainful();
            }
            if ((double) best.gain <= least) {
                break;
            }
            raise(best.highest);
        }
    }

    /** Which of some points in the unit cube to keep; none if they are flat. */
    static int[] vertexIndices(List<Vec3> given, int budget) {
        BudgetHull hull = new BudgetHull(given, new Detail(budget, 0, 0));
        return hull.points != given
                ? new int[0]
                : hull.faces.stream()
                        .flatMapToInt(face -> IntStream.of(face.a, face.b, face.c))
                        .distinct()
                        .sorted()
                        .toArray();
    }

    double volume() {
        return sixVolumes / (6 * GRID * GRID * GRID);
    }

    double area() {
        double twice = 0;
        for (Face face : faces) {
            twice += Math.sqrt((double) face.x * face.x + (double) face.y * face.y + (double) face.z * face.z);
        }
        return twice / (2 * GRID * GRID);
    }

    List<Vec3> vertices() {
        return faces.stream()
                .flatMap(face -> List.of(face.a, face.b, face.c).stream())
                .sorted()
                .distinct()
                .map(points::get)
                .collect(Collectors.toList());
    }

    List<Facet> faces() {
        return faces.stream()
                .map(face -> Facet.triangle(points.get(face.a), points.get(face.b), points.get(face.c)))
                .collect(Collectors.toList());
    }

    static Aabb boundsOf(List<Vec3> points) {
        Aabb bounds = new Aabb().clear();
        for (Vec3 point : points) {
            bounds.include(point);
        }
        return bounds;
    }

    /** Picks four points far apart, and writes the direction in which the set is thinnest. */
    private int[] tetrahedron(Vec3 thin) {
        Vec3 first = points.get(0);
        int a = furthest(first::distanceSquared);
        Vec3 origin = points.get(a);
        int b = furthest(origin::distanceSquared);
        Vec3 along = new Vec3().setDifference(points.get(b), origin);
        if (along.normalize() == 0) {
            along.set(1, 0, 0);
        }
        Vec3 offset = new Vec3();
        int c = furthest(point ->
                thin.setCross(along, offset.setDifference(point, origin)).lengthSquared());
        if (thin.setCross(along, offset.setDifference(points.get(c), origin)).normalize()
                < Tolerances.DECOMPOSE_COLLINEAR_AREA) {
            thin.setPerpendicular(along);
        }
        int d = furthest(point -> Math.abs(offset.setDifference(point, origin).dot(thin)));
        return new int[] {a, b, c, d};
    }

    private List<Vec3> thickened() {
        Vec3 thin = new Vec3();
        tetrahedron(thin);
        List<Vec3> both = new ArrayList<>();
        for (Vec3 point : points) {
            both.add(new Vec3().set(point).addScaled(thin, Tolerances.DECOMPOSE_SHELL / 2));
            both.add(new Vec3().set(point).addScaled(thin, -Tolerances.DECOMPOSE_SHELL / 2));
        }
        return both;
    }

    private boolean start(double flat) {
        Vec3 thin = new Vec3();
        int[] corners = tetrahedron(thin);
        if (Math.abs(thin.dot(points.get(corners[3])) - thin.dot(points.get(corners[0]))) < flat) {
            return false;
        }
        grid = new int[3 * points.size()];
        nextAbove = new int[points.size()];
        for (int i = 0; i < points.size(); i++) {
            Vec3 point = points.get(i);
            grid[3 * i] = (int) ((point.x + 1) * GRID + 0.5);
            grid[3 * i + 1] = (int) ((point.y + 1) * GRID + 0.5);
            grid[3 * i + 2] = (int) ((point.z + 1) * GRID + 0.5);
        }
        Face front = face(corners[0], corners[1], corners[2]);
        if (volumeTo(front, corners[3]) == 0) {
            return false;
        }
        faces.add(front);
        faces.add(face(corners[0], corners[2], corners[1]));
        raise(corners[3]);
        for (int point = 0; point < points.size(); point++) {
            assign(point, 0);
        }
        return true;
    }

    private int furthest(ToDoubleFunction<Vec3> distance) {
        int best = 0;
        double greatest = -1;
        for (int i = 0; i < points.size(); i++) {
            double value = distance.applyAsDouble(points.get(i));
            if (value > greatest) {
                greatest = value;
                best = i;
            }
        }
        return best;
    }

    /** Replaces the faces that a point sees with a fan from their horizon to the point. */
    private void raise(int apex) {
        List<Face> seen = new ArrayList<>();
        for (int i = faces.size() - 1; i >= 0; i--) {
            long volume = volumeTo(faces.get(i), apex);
            if (volume > 0) {
                sixVolumes += (double) volume;
                seen.add(faces.set(i, faces.get(faces.size() - 1)));
                faces.remove(faces.size() - 1);
            }
        }
        int cone = faces.size();
        for (Face face : seen) {
            addIfOnOutline(face.a, face.b, apex, seen);
            addIfOnOutline(face.b, face.c, apex, seen);
            addIfOnOutline(face.c, face.a, apex, seen);
        }
        for (Face face : seen) {
            assignChain(face.firstAbove, cone);
        }
    }

    private void addIfOnOutline(int from, int to, int apex, List<Face> seen) {
        for (int i = 0; i < seen.size(); i++) {
            Face f = seen.get(i);
            if ((f.a == to && f.b == from) || (f.b == to && f.c == from) || (f.c == to && f.a == from)) {
                return;
            }
        }
        faces.add(face(from, to, apex));
    }

    private Face mostGainful() {
        Face best = faces.get(0);
        for (int i = 1; i < faces.size(); i++) {
            best = faces.get(i).gain > best.gain ? faces.get(i) : best;
        }
        return best;
    }

    /** A point that is barely above its own face may be far above one that was made since. */
    private void reassignAll() {
        int[] chains = new int[faces.size()];
        for (int i = 0; i < chains.length; i++) {
            chains[i] = faces.get(i).firstAbove;
            faces.get(i).firstAbove = -1;
            faces.get(i).gain = 0;
        }
        for (int chain : chains) {
            assignChain(chain, 0);
        }
    }

    private void assignChain(int first, int firstFace) {
        for (int point = first; point >= 0; ) {
            int next = nextAbove[point];
            assign(point, firstFace);
            point = next;
        }
    }

    private void assign(int point, int firstFace) {
        int best = -1;
        long greatest = 0;
        for (int i = firstFace; i < faces.size(); i++) {
            long volume = volumeTo(faces.get(i), point);
            if (volume > greatest) {
                greatest = volume;
                best = i;
            }
        }
        if (best >= 0) {
            Face face = faces.get(best);
            nextAbove[point] = face.firstAbove;
            face.firstAbove = point;
            if (greatest > face.gain) {
                face.gain = greatest;
                face.highest = point;
            }
        }
    }

    private Face face(int a, int b, int c) {
        Face face = new Face();
        face.a = a;
        face.b = b;
        face.c = c;
        face.x = span(a, b, 1) * span(a, c, 2) - span(a, b, 2) * span(a, c, 1);
        face.y = span(a, b, 2) * span(a, c, 0) - span(a, b, 0) * span(a, c, 2);
        face.z = span(a, b, 0) * span(a, c, 1) - span(a, b, 1) * span(a, c, 0);
        return face;
    }

    private long volumeTo(Face face, int point) {
        return face.x * span(face.a, point, 0) + face.y * span(face.a, point, 1) + face.z * span(face.a, point, 2);
    }

    private long span(int from, int to, int axis) {
        return (long) grid[3 * to + axis] - grid[3 * from + axis];
    }
}
