/** Colliders in motion over one tick, and when two of them first meet. */
@NullMarked
package dev.firn.physics.sweep;

import org.jspecify.annotations.NullMarked;
