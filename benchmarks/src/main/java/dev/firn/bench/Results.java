package dev.firn.bench;

import dev.firn.cli.Report;
import dev.firn.cli.Table;
import java.util.List;
import java.util.Locale;

/** The benchmark's results as a table and as JSON. Each time is also given as a multiple of its scene's first. */
record Results(List<Row.Result> results, int runs) {
    Report report() {
        return new Report()
                .put("java", java())
                .put("system", system())
                .put("cores", Runtime.getRuntime().availableProcessors())
                .put("bestOf", runs)
                .put("results", results.stream().map(this::report).toList());
    }

    String summary() {
        Table table = new Table(
                2,
                "scene",
                "engine",
                "threads",
                "ticks",
                "ms/tick",
                "ratio",
                "bytes/tick",
                "contacts",
                "overlap mm",
                "top y");
        for (Row.Result result : results) {
            Row row = result.row();
            Figures figures = result.figures();
            table.row(
                    row.scene(),
                    row.engine().label(),
                    Integer.toString(row.threads()),
                    Integer.toString(row.ticks()),
                    fixed(result.msPerTick(), 3),
                    fixed(ratio(result), 2),
                    // Rounded up, so that only a true 0 reads 0.
                    fixed(Math.ceil(figures.bytesPerTick()), 0),
                    Integer.toString(figures.contacts()),
                    fixed(1000 * figures.deepestOverlap(), 1),
                    fixed(figures.topY(), 2));
        }
        return table + "\nBest of " + runs
                + " runs; ratio is to the scene's first row; bytes are those of the Java heap.\n" + java() + ", "
                + system() + ", " + Runtime.getRuntime().availableProcessors() + " cores";
    }

    private Report report(Row.Result result) {
        Row row = result.row();
        Figures figures = result.figures();
        return new Report()
                .put("scene", row.scene())
                .put("engine", row.engine().label())
                .put("threads", row.threads())
                .put("ticks", row.ticks())
                .put("msPerTick", result.msPerTick())
                .put("ratio", ratio(result))
                .put("bytesPerTick", figures.bytesPerTick())
                .put("contacts", figures.contacts())
                .put("deepestOverlap", figures.deepestOverlap())
                .put("topY", Double.isNaN(figures.topY()) ? null : figures.topY());
    }

    private double ratio(Row.Result result) {
        Row.Result first = results.stream()
                .filter(other -> other.row().scene().equals(result.row().scene()))
                .findFirst()
                .orElseThrow();
        return result.msPerTick() / first.msPerTick();
    }

    private static String fixed(double value, int decimals) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%." + decimals + "f", value);
    }

    private static String java() {
        return System.getProperty("java.vm.name") + " " + System.getProperty("java.version");
    }

    private static String system() {
        return System.getProperty("os.name") + " " + System.getProperty("os.arch");
    }
}
