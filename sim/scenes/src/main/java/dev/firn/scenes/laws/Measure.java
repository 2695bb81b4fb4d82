package dev.firn.scenes.laws;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** A figure that a law puts a bound on. Each is a share of something, unless it has a unit. */
public enum Measure {
    GAIN(Law.ENERGY, 0.02, "energy gained, of what the start could release"),
    SWINGING(Law.CONSERVATION, 0.05, "energy gained or lost on frictionless joints"),
    BOUNCING(Law.CONSERVATION, 0.05, "energy gained or lost with elastic, frictionless contacts"),
    MOMENTUM(Law.CONSERVATION, 0.05, "change of momentum in empty space"),
    ANGULAR_MOMENTUM(Law.CONSERVATION, 0.05, "change of angular momentum in empty space"),
    GAP(Law.SOLIDITY, 0.1, "a joint's gap, of the smaller body's size"),
    BEND(Law.SOLIDITY, 0.1, "how far a turn past a lock or limit moves a body's end, of its size"),
    OVERLAP(Law.SOLIDITY, 0.1, "overlap, of the smaller body's size"),
    GAP_AT_REST(Law.SOLIDITY, 0.01, "a joint's gap at rest, of the smaller body's size"),
    BEND_AT_REST(Law.SOLIDITY, 0.01, "how far a turn past a lock or limit moves a body's end at rest, of its size"),
    OVERLAP_AT_REST(Law.SOLIDITY, 0.01, "overlap at rest, of the smaller body's size"),
    AWAKE(Law.SLEEP, 60, "time awake", "s"),
    DISTANT_BODY(Law.LOCALITY, 1e-6, "shift caused by a distant body", "m"),
    LATER_START(Law.LOCALITY, 1e-6, "shift caused by a later starting tick", "m"),
    REPEATED_LOCK(Law.INDIFFERENCE, 0.01, "shift caused by axis locks that repeat hinges"),
    REPEATED_JOINT(Law.INDIFFERENCE, 0.01, "shift caused by joints that repeat others"),
    WELDED_PAIR(Law.INDIFFERENCE, 0.01, "shift caused by welded pairs in place of compounds"),
    MOVING_FLOOR(Law.INDIFFERENCE, 0.01, "shift caused by a steadily moving room"),
    MASS_SWEEP(Law.CONTINUITY, 0.02, "jump as the load's mass is swept"),
    SPEED_SWEEP(Law.CONTINUITY, 0.02, "jump as the speed is swept"),
    COUNT_SWEEP(Law.CONTINUITY, 0.02, "jump as the number of pieces is swept"),
    SUBSTEPS(Law.CONTINUITY, 0.02, "error added by more substeps");

    private static final String SHARE = "";

    private final Law law;
    private final double bound;
    private final String meaning;
    private final String unit;

    Measure(Law law, double bound, String meaning) {
        this(law, bound, meaning, SHARE);
    }

    Measure(Law law, double bound, String meaning, String unit) {
        this.law = law;
        this.bound = bound;
        this.meaning = meaning;
        this.unit = unit;
    }

    /** Such as {@code gap-at-rest}. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Law law() {
        return law;
    }

    /** The greatest value that keeps the law. */
    public double bound() {
        return bound;
    }

    public String meaning() {
        return meaning;
    }

    /** A value to three digits, with its unit or as a percentage. */
    public String format(double value) {
        BigDecimal digits = new BigDecimal(value).round(new MathContext(3));
        return unit.equals(SHARE)
                ? digits.movePointRight(2).stripTrailingZeros().toPlainString() + "%"
                : digits.stripTrailingZeros().toPlainString() + " " + unit;
    }
}
