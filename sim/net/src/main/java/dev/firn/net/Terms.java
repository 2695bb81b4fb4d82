package dev.firn.net;

/**
 * What a host offers.
 *
 * @param players from 1 to {@link #MAX_PLAYERS}; the host is player 0
 * @param tickRate ticks a second, from 1 to 1,000
 * @param inputDelay ticks before an input takes effect, from 0 to 16. Each hides a tick of the link's delay.
 */
public record Terms(int players, int tickRate, int inputDelay) {

    /** The most players of a session. */
    public static final int MAX_PLAYERS = 4;

    public Terms {
        require("players", players, 1, MAX_PLAYERS);
        require("tickRate", tickRate, 1, 1000);
        require("inputDelay", inputDelay, 0, 16);
    }

    static int require(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(name + " must be from " + least + " to " + most + ", but was " + value);
        }
        return value;
    }
}
