/** Flat tables of state, and the one registry that copies them all. */
@NullMarked
package dev.firn.physics.snapshot;

import org.jspecify.annotations.NullMarked;
