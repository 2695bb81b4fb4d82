/** What is worked out from a grid's cells: larger boxes, connected pieces, and the space that water cannot reach. */
@NullMarked
package dev.firn.physics.grid;

import org.jspecify.annotations.NullMarked;
