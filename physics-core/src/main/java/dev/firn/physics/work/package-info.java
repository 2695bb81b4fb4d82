/** Spreading a stage over workers, and collecting what they find in a fixed order. */
@NullMarked
package dev.firn.physics.work;

import org.jspecify.annotations.NullMarked;
