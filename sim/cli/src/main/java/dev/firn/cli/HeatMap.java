package dev.firn.cli;

import dev.firn.hockey.model.Play;
import dev.firn.hockey.model.Rink;
import dev.firn.physics.math.Scalars;
import java.io.Serializable;
import java.util.Arrays;

/** How many plays were made in each square of the rink, turned so that whoever made one attacks +x. */
final class HeatMap implements Serializable {
    /** In metres. */
    static final double CELL = 1;

    static final int COLUMNS = 2 * (int) Math.ceil(Rink.HALF_LENGTH / CELL);
    static final int ROWS = 2 * (int) Math.ceil(Rink.HALF_WIDTH / CELL);

    private final int[] counts = new int[COLUMNS * ROWS];

    void add(Play play) {
        int direction = play.side().direction();
        counts[cellOf(direction * play.z(), ROWS) * COLUMNS + cellOf(direction * play.x(), COLUMNS)]++;
    }

    void add(HeatMap other) {
        Arrays.setAll(counts, i -> counts[i] + other.counts[i]);
    }

    int at(int column, int row) {
        return counts[row * COLUMNS + column];
    }

    int greatest() {
        return Arrays.stream(counts).max().orElseThrow();
    }

    private static int cellOf(double coordinate, int cells) {
        return (int) Scalars.clamp(coordinate / CELL + cells / 2.0, 0, cells - 1);
    }
}
