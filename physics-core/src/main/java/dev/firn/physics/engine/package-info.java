/** The tick, and the edits that are made between ticks. */
@NullMarked
package dev.firn.physics.engine;

import org.jspecify.annotations.NullMarked;
