package dev.firn.scenes.play;

import dev.firn.character.actor.Actor;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/** Mounting: freezes the rider, and eases it on to the horse. It involves two actors, so it is the host's job. */
final class Saddle {
    static final double MOUNT_SECONDS = 0.75;

    /** In metres. */
    private static final double REACH = 2.5;

    /** From the horse's feet to the rider's. */
    private static final double SEAT = 0.62;

    private static final int DISMOUNT_PLACES = 8;

    private final Actor rider;
    private final Actor horse;
    private final Real progress;

    /** The rider's offset from the horse when mounting began. */
    private final Vec3 from;

    private final Vec3 at = new Vec3();
    private final Vec3 offset = new Vec3();

    Saddle(Ledger ledger, Actor rider, Actor horse) {
        this.rider = rider;
        this.horse = horse;
        progress = ledger.real();
        from = ledger.vector();
    }

    boolean isTaken() {
        return rider.isFrozen();
    }

    /** From 0 on foot to 1 in the saddle, eased. */
    double share() {
        return Scalars.smoothStep(progress.value);
    }

    boolean toggle() {
        return isTaken() ? dismount() : mount();
    }

    void update() {
        if (isTaken()) {
            progress.value = Math.min(1, progress.value + rider.tickSeconds() / MOUNT_SECONDS);
            horse.position(at).add(offset.setLerp(from, offset.set(0, SEAT, 0), share()));
            rider.teleport(at.x, at.y, at.z);
            rider.turnToward(
                    Trig.sin(horse.yaw()),
                    Trig.cos(horse.yaw()),
                    progress.value < 1 ? Math.PI / MOUNT_SECONDS : Double.POSITIVE_INFINITY);
        }
    }

    private boolean mount() {
        if (rider.position(from).sub(horse.position(at)).length() > REACH) {
            return false;
        }
        rider.setFrozen(true);
        rider.controls().clear();
        return true;
    }

    /** Puts the rider in the first free place beside the horse. */
    private boolean dismount() {
        double away = rider.radius() + horse.radius() + 0.05;
        for (int place = 0; place < DISMOUNT_PLACES; place++) {
            double angle = horse.yaw() + Math.PI / 2 + 2 * Math.PI * place / DISMOUNT_PLACES;
            horse.position(at).add(offset.set(away * Trig.sin(angle), SEAT, away * Trig.cos(angle)));
            if (rider.fits(rider.fullStature(), at)) {
                rider.teleport(at.x, at.y, at.z);
                rider.setFrozen(false);
                horse.controls().clear();
                progress.value = 0;
                return true;
            }
        }
        return false;
    }
}
