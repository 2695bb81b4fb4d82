package dev.firn.character.animation;

import dev.firn.character.check.Check;
import dev.firn.character.rig.Pose;
import dev.firn.character.rig.Retargeter;
import dev.firn.character.rig.Skeleton;
import dev.firn.physics.math.Transform;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A movement, as keys for bones that are known by name. It plays on any skeleton with those names. Immutable. */
public final class Clip {
    /** The longest that one may last, in seconds. */
    public static final double MAX_SECONDS = 3600;

    private static final double KEYS_A_SECOND = 30;

    private final String name;
    final List<Track> tracks;
    private final double seconds;

    private Clip(String name, List<Track> tracks) {
        this.name = name;
        this.tracks = List.copyOf(tracks);
        seconds = tracks.stream().mapToDouble(Track::end).max().orElse(0);
    }

    /** Starts one with no keys. */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** Samples a function, which is given a pose at rest and the time in seconds, and writes the local transforms. */
    public static Clip record(String name, Skeleton skeleton, double seconds, ObjDoubleConsumer<Pose> movement) {
        int keys = 2 + (int) (Check.within("seconds", seconds, 0, MAX_SECONDS) * KEYS_A_SECOND);
        double[] times = new double[keys];
        double[][] rotations = new double[skeleton.size()][4 * keys];
        double[][] positions = new double[skeleton.size()][3 * keys];
        Pose pose = new Pose(skeleton);
        for (int key = 0; key < keys; key++) {
            times[key] = seconds * key / (keys - 1);
            movement.accept(pose.reset(), times[key]);
            for (int bone = 0; bone < skeleton.size(); bone++) {
                pose.local(bone).rotation.store(rotations[bone], 4 * key);
                pose.local(bone).position.store(positions[bone], 3 * key);
            }
        }
        Builder builder = builder(name);
        for (int bone = 0; bone < skeleton.size(); bone++) {
            builder.rotations(skeleton.name(bone), times, rotations[bone]);
            double[] rest = new double[3];
            skeleton.restLocal(bone, new Transform()).position.store(rest, 0);
            double[] own = positions[bone];
            // Without a track, a bone keeps the length that it has in whichever skeleton plays the clip.
            if (IntStream.range(0, own.length).anyMatch(i -> own[i] != rest[i % 3])) {
                builder.positions(skeleton.name(bone), times, own);
            }
        }
        return builder.build();
    }

    /** What it is called. */
    public String name() {
        return name;
    }

    /** The time of its last key. */
    public double seconds() {
        return seconds;
    }

    /** The names of the bones that it moves. */
    public List<String> bones() {
        return tracks.stream()
                .map(track -> track.bone)
                .distinct()
                .collect(Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList));
    }

    /** A copy without the bones that a skeleton lacks, such as fingers. */
    public Clip restrictedTo(Skeleton skeleton) {
        return new Clip(
                name,
                tracks.stream()
                        .filter(track -> skeleton.find(track.bone) != Skeleton.NONE)
                        .collect(Collectors.toList()));
    }

    /**
     * Matches its bones to a skeleton's by name.
     *
     * @throws IllegalArgumentException naming a bone that the skeleton lacks
     */
    public BoundClip bind(Skeleton skeleton) {
        return new BoundClip(this, skeleton);
    }

    /** The same movement for the retargeter's target, given that this one is for its source. */
    public Clip retargeted(Retargeter retargeter) {
        BoundClip bound = bind(retargeter.source());
        Pose source = new Pose(retargeter.source());
        return record(
                name,
                retargeter.target(),
                seconds,
                (pose, time) -> retargeter.apply(bound.sample(time, source).resolve(), pose));
    }

    /** Collects keys. The arrays are copied. Bad keys are refused with their bone's name. */
    public static final class Builder {
        private final String name;
        private final Map<String, Track> tracks = new LinkedHashMap<>();

        private Builder(String name) {
            this.name = name;
        }

        /** A bone's local rotations at these times, in seconds, as x, y, z, w, x, y, z, w… */
        public Builder rotations(String bone, double[] times, double[] quaternions) {
            return add("rotations", new Track(bone, times, quaternions, 4));
        }

        /** A bone's local positions at these times, in seconds, as x, y, z, x, y, z… */
        public Builder positions(String bone, double[] times, double[] xyz) {
            return add("positions", new Track(bone, times, xyz, 3));
        }

        /** The clip. */
        public Clip build() {
            return new Clip(name, new ArrayList<>(tracks.values()));
        }

        private Builder add(String kind, Track track) {
            if (track.end() > MAX_SECONDS) {
                throw Check.bone(track.bone, "has a key at " + track.end() + " s, past the limit of " + MAX_SECONDS);
            } else if (tracks.putIfAbsent(kind + track.bone, track) != null) {
                throw Check.bone(track.bone, "has two sets of " + kind + " in the clip \"" + name + "\"");
            }
            return this;
        }
    }
}
