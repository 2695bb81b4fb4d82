package dev.firn.bench;

import dev.firn.cli.Report;
import java.util.Optional;

/** The results as {@code --json} prints them. */
final class JsonReport {
    private JsonReport() {}

    static Report of(Results results) {
        Machine machine = results.machine();
        return new Report()
                .put("java", machine.java())
                .put("jvmOptions", machine.jvmOptions())
                .put("system", machine.system())
                .put("processor", machine.processor())
                .put("cores", machine.cores())
                .put(
                        "results",
                        results.timings().stream()
                                .map(timing -> of(results, timing))
                                .toList())
                .put(
                        "standings",
                        Standing.allIn(results).stream()
                                .map(standing -> of(results, standing))
                                .toList())
                .put(
                        "coldStarts",
                        results.coldStarts().stream().map(JsonReport::of).toList())
                .put("extras", results.extras().stream().map(JsonReport::of).toList());
    }

    private static Report of(Results results, Timing timing) {
        Figures figures = timing.figures();
        return new Report()
                .put("scene", timing.scene())
                .put("engine", timing.engine().label())
                .put("threads", timing.threads())
                .put("ticks", timing.ticks())
                .put("bestOf", timing.runs())
                .put("msPerTick", timing.msPerTick())
                .put("p99Ms", timing.p99Ms())
                .put("ratio", results.firnOver(timing).orElse(null))
                .put("bytesPerTick", figures.bytesPerTick())
                .put("contacts", figures.contacts())
                .put("deepestOverlap", figures.deepestOverlap())
                .put("topY", figures.topY())
                .put("sag", Summary.sag(timing))
                .put("drift", figures.drift())
                .put("widestJointGap", figures.widestJointGap());
    }

    private static Report of(Results results, Standing standing) {
        Optional<Standing.Gain> gain = standing.gain(results);
        return new Report()
                .put("engine", standing.peer().label())
                .put("threads", standing.threads())
                .put("scenes", standing.ratios().size())
                .put("geometricMean", standing.mean())
                .put("worstScene", standing.worst().scene())
                .put("worstRatio", standing.worst().value())
                .put("firnGain", gain.map(Standing.Gain::firn).orElse(null))
                .put("peerGain", gain.map(Standing.Gain::peer).orElse(null));
    }

    private static Report of(ColdStart start) {
        return new Report()
                .put("scene", start.scene())
                .put("warmedUp", start.warmedUp())
                .put("warmUpMs", start.warmUpMs())
                .put("ticks", start.ticks())
                .put("msPerTick", start.msPerTick())
                .put("worstMs", start.worstMs());
    }

    private static Report of(Extra extra) {
        return new Report()
                .put("name", extra.name())
                .put("description", extra.what())
                .put("value", extra.value())
                .put("unit", extra.unit());
    }
}
