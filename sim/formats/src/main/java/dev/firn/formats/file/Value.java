package dev.firn.formats.file;

import dev.firn.scenes.SceneException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * A value of a scene file, to be read as the type that its key needs. Each error names its line and its owner.
 *
 * @param label its key or path in its owner, such as {@code "friction"}; empty if it is the owner itself
 * @param owner the thing that it belongs to, such as {@code body "ball"}
 */
record Value(String file, Json json, String label, String owner) {
    /** One of the engine's methods that take x, y and z. */
    interface Triple<T> {
        T apply(double x, double y, double z);
    }

    /** One of the engine's methods that take a quaternion. */
    interface Quadruple<T> {
        T apply(double x, double y, double z, double w);
    }

    Place place() {
        return new Place(file, json.line());
    }

    /** The same value under a name, as the owner of its members. */
    Value called(String name) {
        return new Value(file, json, "", name);
    }

    double number() {
        if (json instanceof Json.Numeral numeral && Double.isFinite(numeral.value())) {
            return numeral.value();
        }
        throw mustBe("a finite number");
    }

    long whole(long least, long most) {
        if (json instanceof Json.Numeral numeral) {
            double value = numeral.value();
            if (value == Math.floor(value) && value >= least && value <= most) {
                return (long) value;
            }
        }
        boolean anyInt = least == Integer.MIN_VALUE && most == Integer.MAX_VALUE;
        throw mustBe(anyInt ? "a whole number" : "a whole number from " + least + " to " + most);
    }

    /** A whole number whose range the engine checks. */
    int integer() {
        return atLeast(Integer.MIN_VALUE);
    }

    int atLeast(int least) {
        return (int) whole(least, Integer.MAX_VALUE);
    }

    /** 32 bits, written signed or unsigned. */
    int bits() {
        return (int) whole(Integer.MIN_VALUE, 0xFFFF_FFFFL);
    }

    boolean flag() {
        if (json instanceof Json.Flag flag) {
            return flag.value();
        }
        throw mustBe("true or false");
    }

    String text() {
        if (json instanceof Json.Text text) {
            return text.value();
        }
        throw mustBe("text in quotes");
    }

    /** One of an enum's constants, in any letter case. {@code TURN_X} is written {@code turnX}. */
    <E extends Enum<E>> E choice(E[] constants) {
        String word = text().trim();
        List<String> words = Arrays.stream(constants).map(Value::wordFor).collect(Collectors.toList());
        for (int i = 0; i < constants.length; i++) {
            if (words.get(i).equalsIgnoreCase(word)) {
                return constants[i];
            }
        }
        throw place().error(this + " cannot be " + Spelling.quote(word) + Spelling.hint(word, words));
    }

    List<Value> items() {
        if (!(json instanceof Json.Items list)) {
            throw mustBe("a list in [ ]");
        }
        List<Value> items = new ArrayList<>();
        for (Json item : list.items()) {
            items.add(new Value(file, item, "item " + (items.size() + 1) + " of " + label, owner));
        }
        return items;
    }

    double[] vector() {
        return numbers(3, "[x, y, z]");
    }

    <T> T vector(Triple<T> use) {
        double[] v = vector();
        return use.apply(v[0], v[1], v[2]);
    }

    /** A list of vectors, as x, y, z, x, y, z… */
    double[] points() {
        return items().stream()
                .flatMapToDouble(point -> Arrays.stream(point.vector()))
                .toArray();
    }

    double[] quaternion() {
        return numbers(4, "[x, y, z, w]");
    }

    <T> T quaternion(Quadruple<T> use) {
        double[] q = quaternion();
        return use.apply(q[0], q[1], q[2], q[3]);
    }

    /** Limits, written {@code [low, high]}, with null for an end that is open. */
    <T> T range(BiFunction<Double, Double, T> use) {
        List<Value> ends = tuple(2, "[low, high]");
        return use.apply(
                ends.get(0).numberOr(Double.NEGATIVE_INFINITY), ends.get(1).numberOr(Double.POSITIVE_INFINITY));
    }

    /** The number, or the default if this is null. */
    private double numberOr(double other) {
        return json instanceof Json.Null ? other : number();
    }

    /** Calls the engine, and reports a rejected argument as an error at this value. */
    <T> T blame(Supplier<T> call) {
        try {
            return call.get();
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw place().error(this + ": " + e.getMessage(), e);
        }
    }

    void blameFor(Runnable call) {
        blame(() -> {
            call.run();
            return this;
        });
    }

    SceneException mustBe(String needed) {
        return place().error(this + " must be " + needed + ", but was " + given());
    }

    @Override
    public String toString() {
        return label.isEmpty() ? owner : label + " in " + owner;
    }

    static String wordFor(Enum<?> constant) {
        StringBuilder word = new StringBuilder();
        for (String part : constant.name().split("_", -1)) {
            word.append(
                    word.length() == 0
                            ? part.toLowerCase(Locale.ROOT)
                            : part.charAt(0) + part.substring(1).toLowerCase(Locale.ROOT));
        }
        return word.toString();
    }

    double[] numbers(int count, String form) {
        return tuple(count, form).stream().mapToDouble(Value::number).toArray();
    }

    /** The items of a list that must hold this many numbers. */
    List<Value> tuple(int count, String form) {
        if (!(json instanceof Json.Items list) || list.items().size() != count) {
            throw mustBe("a list of " + count + " numbers, " + form);
        }
        return items();
    }

    private String given() {
        if (json instanceof Json.Numeral numeral) {
            double value = numeral.value();
            boolean whole = value == Math.floor(value) && Math.abs(value) < 1e15;
            return whole ? Long.toString((long) value) : Double.toString(value);
        } else if (json instanceof Json.Text text) {
            return "the text " + Spelling.quote(text.value());
        } else if (json instanceof Json.Flag flag) {
            return Boolean.toString(flag.value());
        } else if (json instanceof Json.Items list) {
            return "a list of " + list.items().size();
        }
        return json instanceof Json.Members ? "an object" : "null";
    }
}
