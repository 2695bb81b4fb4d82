package dev.firn.cli;

import java.nio.file.Path;

/** Where Firn is installed. */
final class Home {
    private Home() {}

    /** The root of the checkout or the zip, as its launcher gives it; without a launcher, the working directory. */
    static Path folder() {
        return Path.of(System.getProperty("firn.home", ""));
    }
}
