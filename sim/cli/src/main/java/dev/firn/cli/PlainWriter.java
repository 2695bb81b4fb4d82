package dev.firn.cli;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Passes text on with its control characters spelt out, so that no name from a file can give a terminal orders. */
final class PlainWriter extends FilterWriter {
    /** All but tabs and the ends of lines; and the marks that reorder what follows them. */
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\t\\r\\n]]");

    PlainWriter(Writer out) {
        super(out);
    }

    @Override
    public void write(int letter) throws IOException {
        write(Character.toString((char) letter), 0, 1);
    }

    @Override
    public void write(char[] letters, int start, int length) throws IOException {
        write(new String(letters, start, length), 0, length);
    }

    @Override
    public void write(String text, int start, int length) throws IOException {
        out.write(UNSAFE.matcher(text.substring(start, start + length))
                .replaceAll(found -> String.format(
                        Locale.ROOT, "\\\\u%04X", (int) found.group().charAt(0))));
    }
}
