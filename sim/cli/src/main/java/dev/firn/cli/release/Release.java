package dev.firn.cli.release;

/**
 * A line of {@code releases.txt}.
 *
 * @param commit all 40 digits, as a shorter name can become ambiguous
 */
public record Release(String version, String commit, int simulationVersion) {
    /** Names the commit too, so that jars built from a line that was later corrected are not used. */
    String folderName() {
        return version + "-" + commit.substring(0, 7);
    }
}
