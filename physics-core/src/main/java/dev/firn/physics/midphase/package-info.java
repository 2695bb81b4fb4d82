/** Finds which pieces of two bodies are near each other, by descending their trees together. */
@NullMarked
package dev.firn.physics.midphase;

import org.jspecify.annotations.NullMarked;
