package dev.firn.physics.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.firn.physics.stream.FieldWriter;
import dev.firn.physics.stream.Fields;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TablesTest {
    /** Rows of one leaf each, and many rows to a leaf. */
    @Property(tries = 20, seed = "33")
    void aBufferGivesBackExactlyWhatItSaved(@ForAll long seed, @ForAll boolean wide) {
        Layout layout = new Layout("numbers");
        layout.ints("values", wide ? 40 : 1);
        Registry registry = new Registry();
        Table table = registry.add(new Table(layout));
        List<SnapshotBuffer> buffers =
                List.of(new SnapshotBuffer(registry), new SnapshotBuffer(registry), new SnapshotBuffer(registry));
        int[][] seen = new int[buffers.size()][0];
        Random random = new Random(seed);
        for (int step = 0; step < 200; step++) {
            int slot = random.nextInt(buffers.size());
            switch (random.nextInt(8)) {
                case 0 -> table.truncate(random.nextInt(table.rows() + 1));
                case 1 ->
                    IntStream.range(0, random.nextInt(wide ? 600 : 12_000))
                            .forEach(i -> table.setInt(table.append(), 0, random.nextInt()));
                case 2, 3 -> {
                    buffers.get(slot).save();
                    seen[slot] = cells(table);
                }
                case 4 -> {
                    buffers.get(slot).restore();
                    assertThat(Arrays.mismatch(cells(table), seen[slot])).isEqualTo(-1);
                }
                default -> {
                    if (table.rows() > 0) {
                        table.setInt(random.nextInt(table.rows()), 0, random.nextInt());
                    }
                }
            }
        }
    }

    @Test
    void aWriteIsCopiedWithoutItsNeighbours() {
        Layout layout = new Layout("wide");
        layout.ints("values", 40);
        Registry registry = new Registry();
        Table table = registry.add(new Table(layout));
        IntStream.range(0, 1000).forEach(i -> table.append());
        SnapshotBuffer buffer = new SnapshotBuffer(registry);
        buffer.save();

        table.setInt(500, 0, 7);
        // Behind the stamps' back, so that these show in the image only if their rows are copied.
        table.ints[499 * table.intStride] = 1;
        table.ints[501 * table.intStride] = 1;
        buffer.save();

        assertThat(Arrays.stream(cells(buffer.named("wide"))).sum()).isEqualTo(7);
    }

    @Test
    void aLaterLayoutReadsByNameAndFillsItsNewColumns() {
        Layout earlier = new Layout("thing");
        earlier.ints("kept", 1);
        Registry written = new Registry();
        written.addRow(earlier).setInt(0, 0, 42);
        Fields saved = new FieldWriter()
                .putRecords("tables", SavedTables.write(written, object -> 0))
                .fields();
        Layout later = new Layout("thing");
        int link = later.ints(later.added("link", Table.NONE), 1);
        int kept = later.ints("kept", 1);
        Registry registry = new Registry();
        IntList newList = registry.addList("new list");
        Table table = registry.add(new Table(later));

        Registry lacking = new Registry();
        lacking.addRow(new Layout("thing"));

        assertThatThrownBy(() -> SavedTables.read(saved, "tables", lacking, number -> ""))
                .hasMessage("in the table \"thing\", there is no column called \"kept\"");
        SavedTables.read(saved, "tables", registry, number -> "");

        assertThat(table.getInt(0, kept)).isEqualTo(42);
        assertThat(table.getInt(0, link)).isEqualTo(Table.NONE);
        assertThat(newList.isEmpty()).isTrue();
    }

    private static int[] cells(Table table) {
        return Arrays.copyOf(table.ints, table.rows() * table.intStride);
    }
}
