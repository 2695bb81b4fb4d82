package dev.firn.scenes.laws.family;

import dev.firn.physics.JointType;
import dev.firn.physics.math.Quat;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;

/** Grids of knots on ball joints, rods or ropes: hammocks, curtains, and nets that are thrown. */
public final class Nets {
    private enum Cord {
        BALL,
        ROD,
        ROPE
    }

    private Nets() {}

    public static WorldPlan any(Draws draws) {
        Site site = new Site(draws);
        int columns = draws.count(3, 5);
        int rows = draws.count(3, 5);
        Cord cord = draws.oneOf(List.of(Cord.values()));
        BodyForm form = draws.oneOf(BodyForm.ALL);
        boolean alike = draws.chance(0.7);
        // A flat net that is held all round would need an infinite tension to bear any load.
        double sag = draws.between(0.1, 0.3);
        List<BodyPlan> knots = site.plan.bodies;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                double x = column - 0.5 * (columns - 1);
                double z = row - 0.5 * (rows - 1);
                BodyPlan knot = site.add(
                        form.parts(draws, 0.65 * site.size, 0.65 * site.size),
                        new Xyz(x, 0.5 * sag * (x * x + z * z), z).times(site.size),
                        alike ? site.lightest : site.anyMass());
                if (column > 0) {
                    tie(site, cord, knots.get(knots.size() - 2), knot);
                }
                if (row > 0) {
                    tie(site, cord, knots.get(knots.size() - 1 - columns), knot);
                }
            }
        }
        int last = knots.size() - 1;
        switch (draws.count(0, 3)) {
            case 0, 1 -> {
                hang(
                        site,
                        List.of(knots.get(0), knots.get(columns - 1), knots.get(last - columns + 1), knots.get(last)));
                site.lump(1.6 * site.size, new Xyz(0.1, draws.between(2.2, 3), 0.1).times(site.size), site.heaviest);
            }
            case 2 -> {
                hang(site, knots.subList(0, columns));
                site.turn(new Quat().setAxisAngle(1, 0, 0, draws.between(0, 1.5)));
            }
            default -> {
                site.toss();
                site.turn(draws.rotation());
            }
        }
        return site.enclose(5);
    }

    private static void hang(Site site, List<BodyPlan> knots) {
        knots.forEach(knot -> site.join(JointType.BALL, null, knot, knot.position));
    }

    private static void tie(Site site, Cord cord, BodyPlan a, BodyPlan b) {
        Xyz onA = a.position.toward(b.position, 0.2);
        Xyz onB = a.position.toward(b.position, 0.8);
        switch (cord) {
            case BALL -> site.join(JointType.BALL, a, b, onA.toward(onB, 0.5));
            case ROD -> site.rod(a, b, onA, onB);
            case ROPE -> site.rope(a, b, onA, onB, 0.02);
        }
    }
}
