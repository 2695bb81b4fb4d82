package dev.firn.physics.state;

/** Rules for combining two materials. Each is a bit, so that the lowest of two parts' bits is the rule that wins. */
public final class Mixing {
    public static final int AVERAGE = 1;
    public static final int MINIMUM = 2;
    public static final int MAXIMUM = 4;
    public static final int MULTIPLY = 8;

    public static final int WEAK_AVERAGE = 16;

    /** The first four rules of friction, then those of restitution, and then the fifth of each. */
    private static final int RULE_BITS = 4;

    private static final int FIRST_FOUR = (1 << RULE_BITS) - 1;

    private Mixing() {}

    /** One part's two rules in one int. A pair's rules are its parts', or-ed. */
    public static int pack(int frictionRule, int restitutionRule) {
        return (frictionRule & FIRST_FOUR)
                | (restitutionRule & FIRST_FOUR) << RULE_BITS
                | (frictionRule & WEAK_AVERAGE) << RULE_BITS
                | (restitutionRule & WEAK_AVERAGE) << (RULE_BITS + 1);
    }

    public static int frictionRule(int rules) {
        return (rules & FIRST_FOUR) | (rules >> RULE_BITS & WEAK_AVERAGE);
    }

    public static int restitutionRule(int rules) {
        return (rules >> RULE_BITS & FIRST_FOUR) | (rules >> (RULE_BITS + 1) & WEAK_AVERAGE);
    }

    public static double friction(int rules, double a, double b) {
        return mix(frictionRule(rules), a, b, Math.sqrt(a * b));
    }

    public static double restitution(int rules, double a, double b) {
        return mix(restitutionRule(rules), a, b, Math.max(a, b));
    }

    private static double mix(int rule, double a, double b, double byDefault) {
        return switch (Integer.lowestOneBit(rule)) {
            case AVERAGE, WEAK_AVERAGE -> (a + b) / 2;
            case MINIMUM -> Math.min(a, b);
            case MAXIMUM -> Math.max(a, b);
            case MULTIPLY -> a * b;
            default -> byDefault;
        };
    }
}
