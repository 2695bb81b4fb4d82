package dev.firn.scenes.laws.family;

import static dev.firn.scenes.laws.family.Draws.rounded;

import dev.firn.scenes.laws.plan.PartPlan;
import dev.firn.scenes.laws.plan.ShapePlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.ArrayList;
import java.util.List;

/** The shapes of dynamic bodies. Each is centred on its origin, with its length along y. */
enum BodyForm {
    BOX,
    SPHERE,
    CAPSULE,
    CYLINDER,
    HULL,
    COMPOUND;

    static final List<BodyForm> ALL = List.of(values());

    /** One that fits in a box of this length and width. A sphere or a capsule is never wider than it is long. */
    List<PartPlan> parts(Draws draws, double length, double width) {
        double half = rounded(length / 2);
        double radius = rounded(width / 2);
        return switch (this) {
            case BOX -> one(ShapePlan.box(radius, half, rounded(radius * draws.between(0.5, 1))));
            case SPHERE -> one(ShapePlan.sphere(half));
            case CAPSULE -> one(ShapePlan.capsule(Math.min(radius, half), rounded(Math.max(0, half - radius))));
            case CYLINDER -> one(ShapePlan.cylinder(radius, half));
            case HULL -> one(hull(draws, half, radius));
            case COMPOUND -> hammer(draws, half, radius);
        };
    }

    static List<PartPlan> one(ShapePlan shape) {
        return List.of(new PartPlan(shape));
    }

    /** A box with its corners drawn in. Some are rounded. */
    private static ShapePlan hull(Draws draws, double half, double radius) {
        double rounding = draws.chance(0.3) ? rounded(0.2 * Math.min(half, radius)) : 0;
        List<Xyz> points = new ArrayList<>();
        for (int corner = 0; corner < 8; corner++) {
            points.add(new Xyz(
                    sign(corner, 1) * draws.between(0.5 * (radius - rounding), radius - rounding),
                    sign(corner, 2) * draws.between(0.8 * (half - rounding), half - rounding),
                    sign(corner, 4) * draws.between(0.5 * (radius - rounding), radius - rounding)));
        }
        return ShapePlan.hull(points, rounding);
    }

    private static List<PartPlan> hammer(Draws draws, double half, double radius) {
        double head = rounded(Math.min(radius, half / 2));
        return List.of(
                new PartPlan(ShapePlan.box(head / 2, half - head, head / 2), new Xyz(0, -head, 0)),
                new PartPlan(
                        draws.chance(0.5) ? ShapePlan.sphere(head) : ShapePlan.box(radius, head, head),
                        new Xyz(0, half - head, 0)));
    }

    static int sign(int bits, int bit) {
        return (bits & bit) == 0 ? -1 : 1;
    }
}
