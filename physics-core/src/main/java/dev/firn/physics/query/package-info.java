/** Queries on a world between ticks. Each object here serves one thread, and only reads the world. */
@NullMarked
package dev.firn.physics.query;

import org.jspecify.annotations.NullMarked;
