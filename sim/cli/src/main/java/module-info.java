import org.jspecify.annotations.NullMarked;

/** The {@code firn} command. Its interface is its arguments and its output; its classes are not API. */
@NullMarked
@SuppressWarnings("module") // The modules that are named below are built after this one.
module dev.firn.cli {
    requires transitive dev.firn.recording;
    requires transitive info.picocli;
    requires com.fasterxml.jackson.core;
    requires dev.firn.physics.workers;
    requires dev.firn.testing;
    requires jdk.zipfs;
    requires static org.jspecify;

    exports dev.firn.cli to
            dev.firn.bench,
            dev.firn.viewer;

    opens dev.firn.cli to
            info.picocli;

    uses dev.firn.cli.ExtraCommand;
    uses dev.firn.cli.NetWindow;
}
