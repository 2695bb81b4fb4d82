package dev.firn.character.animation;

import dev.firn.character.check.Check;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;

/** The keys of one bone's rotation or position, interpolated linearly. */
final class Track {
    final String bone;
    private final double[] times;
    private final double[] values;
    private final int width;

    Track(String bone, double[] times, double[] values, int width) {
        this.bone = bone;
        this.times = times.clone();
        this.values = values.clone();
        this.width = width;
        if (times.length == 0 || values.length != (long) width * times.length) {
            throw Check.bone(
                    bone,
                    "needs at least one key, and " + width + " numbers for each, but has " + times.length + " keys and "
                            + values.length + " numbers");
        }
        for (int key = 0; key < times.length; key++) {
            if (!(Double.isFinite(times[key]) && times[key] >= (key == 0 ? 0 : times[key - 1]))) {
                throw Check.bone(
                        bone, "must have finite times that rise from zero, but key " + key + " is at " + times[key]);
            }
            check(key);
        }
    }

    boolean turns() {
        return width == 4;
    }

    double end() {
        return times[times.length - 1];
    }

    /** Writes into the bone's local transform; {@code next} is scratch. */
    void sample(double time, Transform out, Transform next) {
        int low = 0;
        int high = times.length;
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (times[middle] <= time) {
                low = middle;
            } else {
                high = middle;
            }
        }
        high = Math.min(high, times.length - 1);
        double share = times[high] > times[low] ? Scalars.ramp(time, times[low], times[high]) : 0;
        if (turns()) {
            out.rotation.setBlend(out.rotation.load(values, 4 * low), next.rotation.load(values, 4 * high), share);
        } else {
            out.position.setLerp(out.position.load(values, 3 * low), next.position.load(values, 3 * high), share);
        }
    }

    private void check(int key) {
        double squared = 0;
        for (int i = width * key; i < width * (key + 1); i++) {
            squared += values[i] * values[i];
        }
        if (!Double.isFinite(squared) || (turns() && squared < 1e-12)) {
            throw Check.bone(
                    bone,
                    "has a " + (turns() ? "rotation that is zero or" : "position that is") + " not finite at key "
                            + key);
        }
        if (turns()) {
            new Quat().load(values, 4 * key).normalize().store(values, 4 * key);
        }
    }
}
