import org.jspecify.annotations.NullMarked;

/** {@code firn bench}. It runs on the class path, which JMH passes to its forks; the descriptor is for the compiler. */
@NullMarked
module dev.firn.bench {
    requires com.fasterxml.jackson.databind;
    requires dev.firn.cli;
    requires dev.firn.physics.workers;
    requires java.logging;
    requires jdk.management;
    requires jmh.core;
    requires Libbulletjme.Linux64;
    requires static org.jspecify;

    provides dev.firn.cli.ExtraCommand with
            dev.firn.bench.BenchCommand;
}
