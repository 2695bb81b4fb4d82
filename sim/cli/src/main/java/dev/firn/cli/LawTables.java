package dev.firn.cli;

import dev.firn.scenes.laws.Family;
import dev.firn.scenes.laws.Law;
import dev.firn.scenes.laws.Measure;
import dev.firn.scenes.laws.Reading;
import dev.firn.scenes.laws.Score;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code firn probe laws} prints of its readings. */
record LawTables(List<Reading> readings, List<Family> families, List<Law> laws) {
    private static final Comparator<Reading> BADNESS =
            Comparator.comparing(Reading::exploded).thenComparingDouble(Reading::severity);

    boolean allKept() {
        return laws.stream().allMatch(law -> law.isKept(score(null, law)));
    }

    /** One for each family and measure that has any. */
    List<Reading> worstFailures() {
        List<Reading> failures = readings.stream().filter(Reading::isBroken).toList();
        return families.stream()
                .flatMap(family -> measures()
                        .flatMap(measure -> failures.stream()
                                .filter(each -> each.world().family() == family && each.measure() == measure)
                                .max(BADNESS)
                                .stream()))
                .toList();
    }

    Report addTo(Report report) {
        List<Report> rows = new ArrayList<>();
        for (Family family : families) {
            for (Law law : laws) {
                rows.add(add(new Report().put("family", family.word()).put("law", law.word()), score(family, law)));
            }
        }
        return report.put(
                        "laws",
                        laws.stream()
                                .map(law -> add(
                                        new Report().put("law", law.word()).put("ok", law.isKept(score(null, law))),
                                        score(null, law)))
                                .toList())
                .put("rows", rows)
                .put(
                        "measures",
                        measures()
                                .map(measure -> add(new Report().put("measure", measure.word()), score(measure)))
                                .toList())
                .put(
                        "failures",
                        readings.stream()
                                .filter(Reading::isBroken)
                                .map(LawTables::report)
                                .toList());
    }

    @Override
    public String toString() {
        List<Law> broken =
                laws.stream().filter(law -> !law.isKept(score(null, law))).toList();
        StringBuilder text = new StringBuilder(
                        "Worlds that break a law, of those that it applies to; the worst figure over its bound; ! marks explosions\n\n")
                .append(byFamily())
                .append('\n')
                .append(byMeasure())
                .append('\n');
        for (Law law : broken) {
            readings.stream()
                    .filter(reading -> reading.measure().law() == law)
                    .max(BADNESS)
                    .ifPresent(worst -> text.append(worst).append('\n'));
        }
        long exploded = Score.of(readings, reading -> true).exploded();
        return text
                + (broken.isEmpty()
                        ? "every law is kept"
                        : "\nbroken: " + broken.stream().map(Law::word).collect(Collectors.joining(", "))
                                + "; worlds that exploded: " + exploded);
    }

    private TextTable byFamily() {
        TextTable table = new TextTable(
                1,
                Stream.concat(Stream.of("family"), laws.stream().map(Law::word)).toArray(String[]::new));
        families.forEach(family -> table.row(cells(family.word(), family)));
        table.row(cells("all", null));
        return table;
    }

    private String[] cells(String heading, @Nullable Family family) {
        return Stream.concat(Stream.of(heading), laws.stream().map(law -> cell(score(family, law))))
                .toArray(String[]::new);
    }

    private static String cell(Score score) {
        Reading worst = score.worst();
        if (worst == null) {
            return "-";
        }
        return String.format(
                Locale.ROOT,
                worst.severity() < 10 ? "%s%d/%d %5.2fx" : worst.severity() < 1e5 ? "%s%d/%d %5.0fx" : "%s%d/%d %.0ex",
                score.exploded() > 0 ? score.exploded() + "! " : "",
                score.broken(),
                score.worlds(),
                worst.severity());
    }

    private TextTable byMeasure() {
        TextTable table =
                new TextTable(3, "law", "measure", "worst world", "worlds", "broken", "exploded", "worst", "bound");
        measures().forEach(measure -> {
            Score score = score(measure);
            Reading worst = score.worst();
            table.row(
                    measure.law().word(),
                    measure.word(),
                    worst == null ? "-" : worst.world().name(),
                    Integer.toString(score.worlds()),
                    Integer.toString(score.broken()),
                    Integer.toString(score.exploded()),
                    worst == null ? "-" : measure.format(worst.value()),
                    measure.format(measure.bound()));
        });
        return table;
    }

    private Stream<Measure> measures() {
        return laws.stream().flatMap(law -> law.measures().stream());
    }

    /** Of every family, if none is given. */
    private Score score(@Nullable Family family, Law law) {
        return Score.of(
                readings,
                reading -> reading.measure().law() == law
                        && (family == null || reading.world().family() == family));
    }

    private Score score(Measure measure) {
        return Score.of(readings, reading -> reading.measure() == measure);
    }

    private static Report add(Report report, Score score) {
        Reading worst = score.worst();
        return report.put("worlds", score.worlds())
                .put("broken", score.broken())
                .put("exploded", score.exploded())
                .put("worst", worst == null ? null : report(worst));
    }

    private static Report report(Reading reading) {
        return new Report()
                .put("world", reading.world().name())
                .put("law", reading.measure().law().word())
                .put("measure", reading.measure().word())
                .put("value", reading.value())
                .put("bound", reading.measure().bound())
                .put("tick", reading.tick())
                .put("subject", reading.subject())
                .put("explosion", reading.explosion());
    }
}
