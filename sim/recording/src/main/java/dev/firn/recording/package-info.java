/** Recordings: what was simulated, and the fingerprint that it had after each tick. */
@NullMarked
package dev.firn.recording;

import org.jspecify.annotations.NullMarked;
