package dev.firn.scenes.laws.family;

import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.ArrayList;
import java.util.List;

/** Trees of bodies, with joints of every type, rooted in the world or thrown. */
public final class Branches {
    private record Branch(BodyPlan body, Xyz from, Xyz to) {}

    private Branches() {}

    public static WorldPlan any(Draws draws) {
        Site site = new Site(draws);
        Couplings couplings = new Couplings(site);
        Xyz top = draws.direction().times(site.anyLength());
        BodyPlan trunk = site.bar(draws.oneOf(BodyForm.ALL), Xyz.ZERO, top, site.anyMass());
        List<Branch> branches = new ArrayList<>(List.of(new Branch(trunk, Xyz.ZERO, top)));
        boolean ghostly = draws.chance(0.5);
        for (int left = draws.count(2, ghostly ? 16 : 8); left > 0; left--) {
            Branch parent = draws.oneOf(branches);
            Xyz along = parent.to.minus(parent.from).unit();
            Xyz from = parent.from.toward(parent.to, draws.between(0.3, 1));
            Xyz to = from.plus(
                    draws.across(along).plus(along, draws.between(0, 1)).unit(), site.anyLength());
            BodyPlan body = site.bar(draws.oneOf(BodyForm.ALL), from, to, site.anyMass());
            couplings.join(draws.oneOf(Couplings.TYPES), parent.body, body, from);
            branches.add(new Branch(body, from, to));
        }
        if (ghostly) {
            site.ignoreEachOther();
        }
        if (draws.chance(0.5)) {
            couplings.join(draws.oneOf(Couplings.TYPES), null, trunk, Xyz.ZERO);
            return site.enclose(8);
        }
        site.toss();
        return site.enclose(3);
    }
}
