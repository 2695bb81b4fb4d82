package dev.firn.character.animation;

import dev.firn.character.check.Check;
import dev.firn.character.rig.Pose;
import dev.firn.character.rig.Skeleton;
import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;

/** Plays the clips of an {@link AliasTable}, and crossfades between them. A fade that is interrupted goes on from where it was. */
public final class Animator {
    private final Ledger page;
    private final AliasTable table;
    private final BoundClip[] clips;
    private final Count playing;
    private final double[] weights;
    private final double[] times;
    private final Pose layer;

    /** One that is playing the table's first entry. Its state is in the ledger, so one on an actor's page comes and goes with the actor. */
    public Animator(Ledger ledger, Skeleton skeleton, AliasTable table) {
        this.table = table;
        int first = table.indexOf("");
        clips = table.entries.stream().map(entry -> entry.clip().bind(skeleton)).toArray(BoundClip[]::new);
        page = ledger.page();
        playing = page.count();
        weights = page.reals(clips.length);
        times = page.reals(clips.length);
        weights[first] = 1;
        layer = new Pose(skeleton);
    }

    /** Starts to fade to a name's clip, unless that is playing already. */
    public void play(String alias) {
        int next = table.indexOf(alias);
        if (next != playing.value
                && (weights[next] == 0 || !table.entries.get(next).loops())) {
            times[next] = 0;
        }
        playing.value = next;
    }

    /** The entry that is playing, or being faded to. */
    public String playing() {
        return table.entries.get(playing.value).alias();
    }

    /** Lets time pass. */
    public void advance(double seconds) {
        Check.within("seconds", seconds, 0, Clip.MAX_SECONDS);
        double fade = table.entries.get(playing.value).fadeSeconds();
        double before = 1 - weights[playing.value];
        double after = fade == 0 ? 0 : Math.max(0, before - seconds / fade);
        for (int i = 0; i < weights.length; i++) {
            weights[i] = i == playing.value ? 1 - after : after > 0 ? weights[i] * after / before : 0;
            double length = clips[i].clip().seconds();
            double time = weights[i] > 0 ? times[i] + seconds : 0;
            times[i] = table.entries.get(i).loops() && length > 0 ? time % length : Math.min(time, length);
        }
    }

    /** Writes the local transforms of the blend, and returns {@code out}. It changes no state, so it can be skipped. */
    public Pose sample(Pose out) {
        // A blend of weight 1 is not an exact copy, so the pose's old contents would affect the last bits.
        out.reset();
        double total = 0;
        for (int i = 0; i < weights.length; i++) {
            if (weights[i] > 0) {
                total += weights[i];
                out.blend(clips[i].sample(times[i], layer), weights[i] / total);
            }
        }
        return out;
    }

    /** Takes its values out of the ledger. */
    public void remove() {
        page.close();
    }
}
