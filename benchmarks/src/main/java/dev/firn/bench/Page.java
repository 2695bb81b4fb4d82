package dev.firn.bench;

import dev.firn.cli.BadInputException;
import dev.firn.cli.OutputFile;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Rewrites the part of a Markdown page that lies between two marks, and the chart that it shows. */
final class Page {
    static final String BEGIN = "<!-- firn bench: begin -->";
    static final String END = "<!-- firn bench: end -->";

    private static final String CHART_FOLDER = "images";
    private static final long MOST_BYTES = 16 << 20;

    private Page() {}

    /** Refuses a page that {@link #write} would refuse. */
    static void check(Path page) {
        read(page);
    }

    static void write(Path page, Results results) {
        String old = read(page);
        String chartName = page.getFileName().toString().replaceFirst("\\.[^.]*$", "") + ".svg";
        boolean charted = !Standing.allIn(results).isEmpty();
        if (charted) {
            Path folder = page.resolveSibling(CHART_FOLDER);
            if (!Files.isDirectory(folder) && !folder.toFile().mkdir()) {
                throw new BadInputException("cannot make the folder " + folder + " for the chart");
            }
            OutputFile.write(folder.resolve(chartName), out -> out.write(Chart.svg(results)));
        }
        String chart =
                "![Firn's time over each peer's, by scene](" + CHART_FOLDER + "/" + chartName.replace(" ", "%20") + ")";
        String generated = ("\n\n" + markdown(results, charted ? chart : "") + "\n\n")
                .replace("\n", old.contains("\r\n") ? "\r\n" : "\n");
        String text =
                old.substring(0, old.indexOf(BEGIN) + BEGIN.length()) + generated + old.substring(old.indexOf(END));
        OutputFile.write(page, out -> out.write(text));
    }

    private static String read(Path page) {
        if (!Files.isRegularFile(page) || page.toFile().length() > MOST_BYTES) {
            throw new BadInputException("--page needs a Markdown file of up to 16 MB, but " + page + " is not one");
        }
        try {
            String text = Files.readString(page);
            int begin = text.indexOf(BEGIN);
            int end = text.indexOf(END);
            if (begin < 0 || end < begin || begin != text.lastIndexOf(BEGIN) || end != text.lastIndexOf(END)) {
                throw new BadInputException(page + " must have " + BEGIN + " and then " + END + ", once each");
            }
            return text;
        } catch (CharacterCodingException e) {
            throw new BadInputException(page + " is not UTF-8 text", e);
        } catch (IOException e) {
            throw new BadInputException("cannot read " + page + ": " + e.getMessage(), e);
        }
    }

    private static String markdown(Results results, String chart) {
        Summary summary = new Summary(results);
        List<String> paragraphs = List.of(
                results.machine().describe() + ".",
                "```sh\n" + String.join("\n", results.commands()) + "\n```",
                bullets(summary.standings()),
                chart,
                results.timings().isEmpty() ? "" : table(summary),
                bullets(summary.extras()));
        return paragraphs.stream()
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n\n"))
                // A scene's name could contain one of the marks.
                .replace("<!--", "&lt;!--");
    }

    private static String table(Summary summary) {
        List<String> headings = summary.headings();
        List<String> lines = new ArrayList<>(List.of(line(headings)));
        lines.add(IntStream.range(0, headings.size())
                .mapToObj(column -> column < Summary.WORD_COLUMNS || column == headings.size() - 1 ? "---" : "--:")
                .collect(Collectors.joining("|", "|", "|")));
        String scene = "";
        for (List<String> row : summary.rows()) {
            List<String> cells = new ArrayList<>(row);
            cells.set(0, row.get(0).equals(scene) ? "" : "`" + row.get(0) + "`");
            scene = row.get(0);
            lines.add(line(cells));
        }
        return String.join("\n", lines);
    }

    private static String line(List<String> cells) {
        return cells.stream().map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |"));
    }

    private static String bullets(List<String> lines) {
        return lines.stream().map(line -> "- " + line).collect(Collectors.joining("\n"));
    }
}
