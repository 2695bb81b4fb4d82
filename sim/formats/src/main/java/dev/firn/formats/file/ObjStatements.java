package dev.firn.formats.file;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Splits the text of an OBJ file into statements: words without comments, with continued lines joined. */
final class ObjStatements {
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private static final List<String> NAMING = List.of("mtllib", "usemtl", "maplib", "usemap", "o", "g");

    /** Microsoft's C library prints -1.#IND00 and the like. */
    private static final Pattern MSVC_NOT_FINITE = Pattern.compile("(?i)#(?:IND|INF|[QS]NAN)");

    private final Iterator<String> lines;
    private final List<String> words = new ArrayList<>();
    private int linesRead;
    private int firstLine;

    ObjStatements(Stream<String> text) {
        lines = text.iterator();
    }

    /** Moves to the next statement, if there is one. */
    boolean next() {
        words.clear();
        boolean continued = false;
        while (lines.hasNext() && (continued || words.isEmpty())) {
            linesRead++;
            if (words.isEmpty()) {
                firstLine = linesRead;
            }
            continued = addWords(lines.next());
        }
        return !words.isEmpty();
    }

    /** The line on which the statement starts. */
    int line() {
        return firstLine;
    }

    String keyword() {
        return words.get(0).toLowerCase(Locale.ROOT);
    }

    List<String> arguments() {
        return words.subList(1, words.size());
    }

    /** Returns whether the line goes on in the next. */
    private boolean addWords(String line) {
        int before = words.size();
        int start = 0;
        for (int end = 0; end <= line.length(); end++) {
            boolean last = end == line.length() || startsComment(line, end);
            if (last || isBlank(line.charAt(end))) {
                if (end > start) {
                    words.add(line.substring(start, end));
                }
                start = end + 1;
            }
            if (last) {
                break;
            }
        }
        if (words.size() == before || !words.get(words.size() - 1).endsWith("\\")) {
            return false;
        }
        if (NAMING.contains(keyword()) && words.get(words.size() - 1).length() > 1) {
            // It is the end of a Windows folder's name.
            return false;
        }
        String word = words.remove(words.size() - 1);
        if (word.length() > 1) {
            words.add(word.substring(0, word.length() - 1));
        }
        return true;
    }

    /** 3ds Max writes names like "Material #25", so after usemtl a # starts a comment only before a blank. */
    private boolean startsComment(String line, int at) {
        if (line.charAt(at) != '#') {
            return false;
        }
        if (at >= 2
                && line.startsWith("1.", at - 2)
                && MSVC_NOT_FINITE.matcher(line).region(at, line.length()).lookingAt()) {
            return false;
        }
        boolean inName = !words.isEmpty() && keyword().equals("usemtl");
        return !inName || at + 1 == line.length() || isBlank(line.charAt(at + 1));
    }

    /** Files that were joined end to end have byte-order marks in the middle. */
    private static boolean isBlank(char c) {
        return c <= ' ' || c == BYTE_ORDER_MARK || Character.isSpaceChar(c);
    }
}
