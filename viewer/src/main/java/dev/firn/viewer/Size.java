package dev.firn.viewer;

import dev.firn.cli.BadInputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of a window or a picture, in points. */
record Size(int width, int height) {
    /** The longest side in pixels. */
    static final int LARGEST = 8192;

    private static final int SMALLEST = 16;
    private static final Pattern FORM = Pattern.compile("(\\d{1,9})[xX](\\d{1,9})");

    static Size parse(String text) {
        Matcher sides = FORM.matcher(text);
        if (!sides.matches()) {
            throw new BadInputException("--size must be WIDTHxHEIGHT, such as 1280x720, but was " + text);
        }
        return new Size(
                BadInputException.requireRange(
                        "the width in --size", Integer.parseInt(sides.group(1)), SMALLEST, LARGEST),
                BadInputException.requireRange(
                        "the height in --size", Integer.parseInt(sides.group(2)), SMALLEST, LARGEST));
    }
}
