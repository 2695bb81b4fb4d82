/** Recordings: what was simulated, and the fingerprint that it had after each tick. */
@NullMarked
package dev.firn.cli.replay;

import org.jspecify.annotations.NullMarked;
