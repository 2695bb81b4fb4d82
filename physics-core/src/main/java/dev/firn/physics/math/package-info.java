/** Scratch vectors and rotations, built from exactly rounded operations alone. */
@NullMarked
package dev.firn.physics.math;

import org.jspecify.annotations.NullMarked;
