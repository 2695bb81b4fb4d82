package dev.firn.recording;

import dev.firn.physics.World;
import dev.firn.physics.stream.Envelope;
import dev.firn.physics.stream.FieldWriter;
import dev.firn.physics.stream.Fields;
import dev.firn.scenes.SceneException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A scene's run, or a series of matches.
 *
 * @param simulationVersion the {@link World#SIMULATION_VERSION} that made it
 */
public record Recording(int simulationVersion, List<Take> takes) {
    /** In all takes together: almost two days of play, in 80 MB. */
    public static final int MAX_TICKS = 10_000_000;

    public Recording {
        takes = List.copyOf(takes);
        if (takes.isEmpty()) {
            throw new IllegalArgumentException("it has no takes");
        }
    }

    public Recording(List<Take> takes) {
        this(World.SIMULATION_VERSION, takes);
    }

    /** Throws an {@link IllegalArgumentException} that says whether the bytes are foreign, cut short, altered or too new. */
    public static Recording read(byte[] bytes) {
        return Envelope.RECORDING.open(bytes, fields -> {
            int version = fields.simulationVersion(World.SIMULATION_VERSION);
            List<Take> takes = new ArrayList<>();
            fields.forEach("takes", take -> takes.add(readTake(take)));
            return new Recording(version, takes);
        });
    }

    /** Checks the envelope and reads only the version, as the takes of another simulation may not be readable here. */
    public static int simulationVersionOf(byte[] bytes) {
        return Envelope.RECORDING.open(bytes, fields -> fields.simulationVersion(Integer.MAX_VALUE));
    }

    public byte[] bytes() {
        return Envelope.RECORDING.seal(new FieldWriter()
                .putSimulationVersion(simulationVersion)
                .putRecords("takes", takes.stream().map(Recording::fieldsOf).toList()));
    }

    public long ticks() {
        return takes.stream().mapToLong(Take::ticks).sum();
    }

    private static Take readTake(Fields take) {
        try {
            Subject subject = take.has("match")
                    ? MatchSubject.read(take.record("match"))
                    : new SceneSubject(take.record("scene"));
            return new Take(subject, Arrays.stream(take.longs("fingerprints")));
        } catch (SceneException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private static FieldWriter fieldsOf(Take take) {
        Subject subject = take.subject();
        return new FieldWriter()
                .putRecords(subject instanceof MatchSubject ? "match" : "scene", List.of(subject.fields()))
                .putLongs("fingerprints", take.fingerprints());
    }
}
