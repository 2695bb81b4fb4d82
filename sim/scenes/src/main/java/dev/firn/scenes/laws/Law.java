package dev.firn.scenes.laws;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Something that is true of every world. Its {@link Measure}s have the bounds. */
public enum Law {
    /** Nothing gains energy without a motor or a kinematic body. */
    ENERGY,
    /** What is elastic and frictionless keeps its energy, and what is free keeps its momentum and angular momentum. */
    CONSERVATION,
    /** Joints hold, and solids stay solid. */
    SOLIDITY,
    /** What is damped and can rest falls asleep. */
    SLEEP,
    /** A distant body, or a later starting tick, changes nothing. */
    LOCALITY,
    /** Another way of saying the same thing changes nothing. */
    INDIFFERENCE,
    /** No result jumps as a mass, a speed or a count is swept, and more substeps make none worse. */
    CONTINUITY;

    /** Its name on the command line. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public List<Measure> measures() {
        return Arrays.stream(Measure.values())
                .filter(measure -> measure.law() == this)
                .collect(Collectors.toList());
    }

    /** Whether these readings of it keep it. One world in a hundred may stay awake, but none may explode. */
    public boolean isKept(Score score) {
        return score.exploded() == 0 && score.broken() <= (this == SLEEP ? score.worlds() / 100 : 0);
    }
}
