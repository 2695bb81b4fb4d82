package dev.firn.physics.solver;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.support.Tolerances;

/**
 * Finds the contacts of one normal that others imply. A rigid motion changes the separations by an affine function of the place in the plane. So a point
 * cannot close before the corners of a polygon round it do, if its separation is no less than theirs, measured from any one affine function.
 */
final class FlatPatch {
    /** Of the outline. What is still outside it then is solved. */
    private static final int MOST_CORNERS = 32;

    private static final int LEAST_CONTACTS = 9;

    private final Contacts contacts;

    /** Of each point: its place in the plane, and its separation. */
    private double[] along = {};

    private double[] across = {};
    private double[] height = {};
    private int count;

    /** The points that are inside the outline. The others are kept in runs, one for each side that they are beyond. */
    private boolean[] inside = {};

    private int[] order = {};
    private int cornerCount;
    private double highestCorner;
    private double slack;

    private final Vec3 normal = new Vec3();
    private final Vec3 tangent1 = new Vec3();
    private final Vec3 tangent2 = new Vec3();
    private final Vec3 vector = new Vec3();

    FlatPatch(Contacts contacts) {
        this.contacts = contacts;
    }

    /** Adds them to a list. */
    void listInner(IntList patch, IntList out) {
        if (patch.size() < LEAST_CONTACTS) {
            return;
        }
        slack = Tolerances.LEVEL_PATCH_SLOPS * contacts.slop(patch.get(0));
        project(patch);
        subtractBestPlane();
        findOutline();
        for (int i = 0, at = 0; i < patch.size(); i++) {
            boolean inner = true;
            for (int end = at + contacts.pointCount(patch.get(i)); at < end; at++) {
                inner &= inside[at] && height[at] >= highestCorner - slack;
            }
            if (inner) {
                out.add(patch.get(i));
            }
        }
    }

    private void project(IntList patch) {
        if (along.length < Contacts.MAX_POINTS * patch.size()) {
            along = new double[2 * Contacts.MAX_POINTS * patch.size()];
            across = new double[along.length];
            height = new double[along.length];
            inside = new boolean[along.length];
            order = new int[along.length];
        }
        tangent1.setPerpendicular(contacts.getVector(patch.get(0), Contacts.NORMAL, normal));
        tangent2.setCross(normal, tangent1);
        count = 0;
        for (int i = 0; i < patch.size(); i++) {
            int contact = patch.get(i);
            double u = contacts.getVector(contact, Contacts.ANCHOR_B, vector).dot(tangent1);
            double v = vector.dot(tangent2);
            double cosine =
                    contacts.getVector(contact, Contacts.TANGENT, vector).dot(tangent1);
            double sine = vector.dot(tangent2);
            for (int p = 0; p < contacts.pointCount(contact); p++, count++) {
                double first = -contacts.getFloat(contact, Contacts.MOMENT_ARMS_2 + p);
                double second = contacts.getFloat(contact, Contacts.MOMENT_ARMS_1 + p);
                along[count] = u + first * cosine - second * sine;
                across[count] = v + first * sine + second * cosine;
                height[count] = contacts.getFloat(contact, Contacts.SEPARATIONS + p);
            }
        }
    }

    /** By least squares. The small term on the diagonal lets the points be in a line. */
    private void subtractBestPlane() {
        double meanU = 0;
        double meanV = 0;
        for (int i = 0; i < count; i++) {
            meanU += along[i];
            meanV += across[i];
        }
        meanU /= count;
        meanV /= count;
        double uu = 0;
        double uv = 0;
        double vv = 0;
        double uh = 0;
        double vh = 0;
        for (int i = 0; i < count; i++) {
            double u = along[i] - meanU;
            double v = across[i] - meanV;
            uu += u * u;
            uv += u * v;
            vv += v * v;
            uh += u * height[i];
            vh += v * height[i];
        }
        double small = 1e-9 * (uu + vv) + Tolerances.TINY;
        double determinant = (uu + small) * (vv + small) - uv * uv;
        double slopeU = (uh * (vv + small) - vh * uv) / determinant;
        double slopeV = (vh * (uu + small) - uh * uv) / determinant;
        for (int i = 0; i < count; i++) {
            height[i] -= slopeU * along[i] + slopeV * across[i];
        }
    }

    /** Quickhull (Eddy; Bykat), from the two ends of a direction that no lattice is likely to have. */
    private void findOutline() {
        int first = 0;
        int last = 0;
        for (int i = 0; i < count; i++) {
            inside[i] = true;
            order[i] = i;
            double place = along[i] + Math.E * across[i];
            first = place < along[first] + Math.E * across[first] ? i : first;
            last = place > along[last] + Math.E * across[last] ? i : last;
        }
        cornerCount = 0;
        highestCorner = Double.NEGATIVE_INFINITY;
        takeCorner(first);
        takeCorner(last);
        growSide(last, first, growSide(first, last, 0, count), count);
    }

    private void takeCorner(int point) {
        cornerCount++;
        inside[point] = false;
        highestCorner = Scalars.max(highestCorner, height[point]);
    }

    /** Moves the points of a run that are to the right of a side to its front, and bends the side out round them. Returns where they end. */
    private int growSide(int tail, int head, int from, int to) {
        double u = along[head] - along[tail];
        double v = across[head] - across[tail];
        double least = slack * Math.sqrt(u * u + v * v);
        double furthest = least;
        int corner = tail;
        int end = from;
        for (int i = from; i < to; i++) {
            int point = order[i];
            double beyond = v * (along[point] - along[tail]) - u * (across[point] - across[tail]);
            if (beyond > least) {
                order[i] = order[end];
                order[end++] = point;
                corner = beyond > furthest ? point : corner;
                furthest = Scalars.max(furthest, beyond);
            }
        }
        if (end > from && cornerCount < MOST_CORNERS) {
            takeCorner(corner);
            growSide(corner, head, growSide(tail, corner, from, end), end);
        } else {
            for (int i = from; i < end; i++) {
                inside[order[i]] = false;
            }
        }
        return end;
    }
}
