package dev.firn.bench;

/**
 * How much time a benchmark may take.
 *
 * @param rounds how many turns each engine gets at each scene
 * @param bulletSeconds when a run of Bullet's is cut short; it is then compared over the ticks that it has run
 * @param wholeScenes whether scenes are run to their end
 */
record Effort(int rounds, int bulletSeconds, boolean wholeScenes) {
    static final Effort FULL = new Effort(3, Integer.MAX_VALUE, true);
    static final Effort BRIEF = new Effort(1, 20, true);
    static final Effort QUICK = new Effort(1, 20, false);

    private static final int MOST_TICKS_OF_A_PART = 150;

    int ticksOf(int sceneTicks) {
        return wholeScenes ? sceneTicks : Math.max(2, Math.min(sceneTicks / 2, MOST_TICKS_OF_A_PART));
    }
}
