import dev.firn.cli.golden.Golden;
import dev.firn.cli.golden.Goldens;
import dev.firn.net.Simulation;
import dev.firn.physics.Fingerprints;
import dev.firn.physics.executor.SerialExecutor;
import java.util.List;

/** Runs in the browser: prints the goldens that are named, or all, a line for each tick. Each is rolled back once, halfway. */
public final class BrowserGoldens {
    public static void main(String[] names) {
        for (Golden golden : Goldens.ALL) {
            if (names.length == 0 || List.of(names).contains(golden.name())) {
                print(golden, golden.start().apply(new SerialExecutor()));
            }
        }
    }

    private static void print(Golden golden, Simulation<?> simulation) {
        for (int tick = 0; tick <= golden.ticks(); tick++) {
            System.out.println(golden.name() + " " + tick + " " + Fingerprints.text(simulation.fingerprint()));
            if (tick == golden.ticks() / 2) {
                simulation.save(0);
                step(simulation);
                simulation.restore(0);
            }
            step(simulation);
        }
    }

    private static void step(Simulation<?> simulation) {
        simulation.step(new long[0], event -> {});
    }
}
