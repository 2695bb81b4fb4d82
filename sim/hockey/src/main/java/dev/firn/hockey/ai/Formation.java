package dev.firn.hockey.ai;

import dev.firn.hockey.model.Rink;
import dev.firn.hockey.rink.Arena;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;

/** The places that a side wants filled, the most important first, in its own frame, where it attacks +x. Scratch. */
final class Formation {
    /** Whom a place is meant for. */
    enum Suits {
        FORWARD,
        DEFENDER,
        ANYONE
    }

    static final class Place {
        final Vec3 spot = new Vec3();

        /** How the spot moves. */
        final Vec3 drift = new Vec3();

        Duty duty = Duty.SUPPORT;
        Suits suits = Suits.ANYONE;
    }

    private final Place[] places;
    private final Place spare = new Place();
    private int wanted;
    private int size;

    Formation(int capacity) {
        places = new Place[capacity];
        Arrays.setAll(places, i -> new Place());
    }

    void begin(int skaters) {
        wanted = skaters;
        size = 0;
    }

    boolean isFull() {
        return size == wanted;
    }

    /** One that there is nobody left for is dropped. */
    Place add(Suits suits, Duty duty, double x, double z) {
        Place place = isFull() ? spare : places[size++];
        Arena.keepInside(place.spot.set(x, 0, z), 0.8);
        place.drift.zero();
        place.duty = duty;
        place.suits = suits;
        return place;
    }

    /** Spreads whoever is left in rows across the ice, back from a depth. */
    void fillUp(Duty duty, double x) {
        for (int i = 0; !isFull(); i++) {
            int row = i / 4;
            add(
                    Suits.ANYONE,
                    duty,
                    Math.max(x - 4.0 * row, 3 + row - Rink.GOAL_LINE),
                    (i % 2 == 0 ? 1 : -1) * (i % 4 < 2 ? 3 : 8.5));
        }
    }

    int size() {
        return size;
    }

    Place get(int index) {
        return places[index];
    }
}
