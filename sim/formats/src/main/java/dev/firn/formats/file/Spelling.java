package dev.firn.formats.file;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** Puts a user's words into messages, and guesses what a misspelt one was meant to be. */
public final class Spelling {
    private static final int LONGEST_QUOTE = 60;
    private static final int LONGEST_LIST = 8;

    private Spelling() {}

    /** The text in quotes, on one line, and cut short if it is long. */
    public static String quote(String text) {
        String shown = text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
        return '"' + String.valueOf(JsonStringEncoder.getInstance().quoteAsString(shown)) + '"';
    }

    /** The end of a message about an unknown word. It suggests the nearest known word, or lists them if they are few. */
    public static String hint(String word, Collection<String> known) {
        String nearest = null;
        int least = Integer.MAX_VALUE;
        for (String candidate : known) {
            int distance = distance(comparable(word), comparable(candidate));
            if (distance < least) {
                nearest = candidate;
                least = distance;
            }
        }
        if (nearest == null) {
            return "";
        }
        if (least <= Math.max(1, nearest.length() / 3)) {
            return "; did you mean " + quote(nearest) + "?";
        }
        return known.size() <= LONGEST_LIST
                ? "; the choices are " + known.stream().map(Spelling::quote).collect(Collectors.joining(", "))
                : "; the nearest is " + quote(nearest);
    }

    private static String comparable(String word) {
        return word.substring(0, Math.min(word.length(), LONGEST_QUOTE)).toLowerCase(Locale.ROOT);
    }

    /** The edit distance, counting insertions, deletions, substitutions and transpositions. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1;
                cost[i][j] = Math.min(cost[i - 1][j - 1] + change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
