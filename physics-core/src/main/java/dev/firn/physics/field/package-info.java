/** Forces that act across a region: water and blasts. */
@NullMarked
package dev.firn.physics.field;

import org.jspecify.annotations.NullMarked;
