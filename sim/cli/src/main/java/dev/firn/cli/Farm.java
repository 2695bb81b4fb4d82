package dev.firn.cli;

import java.nio.file.Path;
import java.util.List;

/** Plays the games of {@code firn match} on other machines. The Spark module provides one. */
public interface Farm {
    /** The most games of one command. */
    int MAX_GAMES = 100_000;

    /** Makes a jar or a folder of classes known to every machine's context class loader. */
    void share(Path classes);

    /** What {@link Fixture#play} gives for each, in their order. */
    List<Fixture.Result> play(List<Fixture> fixtures);
}
