package dev.firn.character.check;

/** Argument checks. Each returns the value if it is valid, and otherwise throws with the argument's name and value. */
public final class Check {
    private Check() {}

    public static double within(String name, double value, double low, double high) {
        if (!(value >= low && value <= high)) {
            throw new IllegalArgumentException(name + " must be from " + low + " to " + high + ", but was " + value);
        }
        return value;
    }

    public static double positive(String name, double value) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(name + " must be positive and finite, but was " + value);
        }
        return value;
    }

    public static IllegalArgumentException bone(String name, String fault) {
        return new IllegalArgumentException("bone \"" + name + "\" " + fault);
    }
}
