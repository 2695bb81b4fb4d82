package dev.firn.cli;

import java.util.ArrayList;
import java.util.List;

/** Text in aligned columns, for a command's summary. */
public final class TextTable {
    private final int leftAligned;
    private final List<List<String>> rows = new ArrayList<>();

    /** The first {@code leftAligned} columns hold words; the rest hold figures, and are aligned right. */
    public TextTable(int leftAligned, String... headings) {
        this.leftAligned = leftAligned;
        row(headings);
    }

    /** Adds a row with a cell for each heading. */
    public void row(String... cells) {
        rows.add(List.of(cells));
    }

    /** A user's name for something, made safe to print in a line. */
    static String oneLine(String name) {
        return name.replaceAll("\\p{Cc}", " ");
    }

    @Override
    public String toString() {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column);
                String padding = " ".repeat(widths[column] - cell.length());
                line.append(column < leftAligned ? cell + padding : padding + cell)
                        .append("  ");
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
