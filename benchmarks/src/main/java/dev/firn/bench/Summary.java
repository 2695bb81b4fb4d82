package dev.firn.bench;

import dev.firn.cli.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The results for a reader: a row for each scene and engine, then a line for each overall figure. */
record Summary(Results results) {
    /** The columns from this one on hold figures. */
    static final int WORD_COLUMNS = 2;

    private static final String NOTHING = "-";

    String text() {
        TextTable table = new TextTable(WORD_COLUMNS, headings().toArray(String[]::new));
        rows().forEach(row -> table.row(row.toArray(String[]::new)));
        List<String> paragraphs = new ArrayList<>();
        if (!results.timings().isEmpty()) {
            paragraphs.add(table.toString().stripTrailing());
        }
        paragraphs.add(String.join("\n", standings()));
        paragraphs.add(String.join("\n", extras()));
        paragraphs.add(results.machine().describe());
        return paragraphs.stream().filter(text -> !text.isEmpty()).collect(Collectors.joining("\n\n"));
    }

    List<String> headings() {
        List<String> headings = new ArrayList<>(List.of(
                "Scene", "Engine", "Threads", "Ticks", "ms a tick", "Firn / it", "p99 ms", "Bytes", "Contacts"));
        if (!results.coldStarts().isEmpty()) {
            headings.addAll(List.of("Cold ms (worst)", "Warmed ms (worst)"));
        }
        headings.add("Quality");
        return headings;
    }

    List<List<String>> rows() {
        List<List<String>> rows = new ArrayList<>();
        for (String scene : results.scenes()) {
            for (TimedEngine engine : TimedEngine.values()) {
                List<Timing> timings = results.timingsOf(scene, engine);
                if (!timings.isEmpty()) {
                    rows.add(row(timings));
                }
            }
        }
        return rows;
    }

    List<String> standings() {
        List<String> lines = new ArrayList<>();
        for (Standing standing : Standing.allIn(results)) {
            Standing.Ratio worst = standing.worst();
            int scenes = standing.ratios().size();
            String scope = scenes == 1
                    ? " on " + worst.scene()
                    : " in the geometric mean of " + scenes + " scenes, and " + NumberText.ratio(worst.value())
                            + " at worst (" + worst.scene() + ")";
            String gain = standing.gain(results)
                    .map(both -> " On large scenes the threads make Firn " + NumberText.ratio(both.firn())
                            + " times as fast, and " + standing.peer().title() + " " + NumberText.ratio(both.peer())
                            + ".")
                    .orElse("");
            lines.add(standing.title() + ": Firn takes " + NumberText.ratio(standing.mean()) + " of its time" + scope
                    + "." + gain);
        }
        return lines;
    }

    List<String> extras() {
        List<String> lines = new ArrayList<>();
        results.coldStarts().stream()
                .filter(ColdStart::warmedUp)
                .mapToDouble(ColdStart::warmUpMs)
                .average()
                .ifPresent(ms -> lines.add("The warm-up call: " + NumberText.figure(ms / 1000) + " s"));
        results.coldStarts().stream()
                .filter(start ->
                        results.timingsOf(start.scene(), TimedEngine.FIRN).isEmpty())
                .forEach(start -> lines.add("A tick of " + start.scene()
                        + (start.warmedUp() ? " after it: " : " in a fresh JVM: ")
                        + NumberText.figure(start.msPerTick())
                        + " ms, and " + NumberText.figure(start.worstMs()) + " at worst"));
        results.extras()
                .forEach(extra ->
                        lines.add(extra.what() + ": " + NumberText.figure(extra.value()) + " " + extra.unit()));
        return lines;
    }

    /** How far the top of a stack is below where rigid contacts would hold it, in metres. */
    static @Nullable Double sag(Timing timing) {
        Double rest = BenchScene.of(timing.scene()).restHeight();
        Double topY = timing.figures().topY();
        return rest == null || topY == null ? null : rest - topY;
    }

    private List<String> row(List<Timing> timings) {
        Timing first = timings.get(0);
        List<String> row = new ArrayList<>(List.of(
                first.scene(),
                first.engine().title(),
                each(timings, timing -> Optional.of(Integer.toString(timing.threads()))),
                Integer.toString(first.ticks()),
                each(timings, timing -> Optional.of(NumberText.figure(timing.msPerTick()))),
                each(timings, timing -> results.firnOver(timing).map(NumberText::ratio)),
                each(timings, timing -> Optional.of(NumberText.figure(timing.p99Ms()))),
                // Rounded up, so that only a true 0 reads 0.
                each(
                        timings,
                        timing -> Optional.ofNullable(timing.figures().bytesPerTick())
                                .map(bytes -> NumberText.count((long) Math.ceil(bytes)))),
                Optional.ofNullable(first.figures().contacts())
                        .map(NumberText::count)
                        .orElse(NOTHING)));
        if (!results.coldStarts().isEmpty()) {
            row.addAll(List.of(coldStart(first, false), coldStart(first, true)));
        }
        row.add(quality(first));
        return row;
    }

    private static String each(List<Timing> timings, Function<Timing, Optional<String>> cell) {
        List<Optional<String>> cells = timings.stream().map(cell).toList();
        return cells.stream().allMatch(Optional::isEmpty)
                ? NOTHING
                : cells.stream().map(text -> text.orElse(NOTHING)).collect(Collectors.joining(" / "));
    }

    private String coldStart(Timing timing, boolean warmedUp) {
        return results.coldStarts().stream()
                .filter(start -> timing.engine() == TimedEngine.FIRN
                        && start.scene().equals(timing.scene())
                        && start.warmedUp() == warmedUp)
                .map(start -> NumberText.figure(start.msPerTick()) + " (" + NumberText.figure(start.worstMs()) + ")")
                .findFirst()
                .orElse(NOTHING);
    }

    private static String quality(Timing timing) {
        Figures figures = timing.figures();
        Double sag = sag(timing);
        List<String> parts = new ArrayList<>();
        addLength(parts, "sag", sag);
        addLength(parts, "drift", sag == null ? null : figures.drift());
        addLength(parts, "joint gap", figures.widestJointGap());
        addLength(parts, "overlap", Integer.valueOf(0).equals(figures.contacts()) ? null : figures.deepestOverlap());
        return parts.isEmpty() ? NOTHING : String.join(", ", parts);
    }

    private static void addLength(List<String> parts, String name, @Nullable Double metres) {
        if (metres != null) {
            parts.add(name + " " + NumberText.length(metres));
        }
    }
}
