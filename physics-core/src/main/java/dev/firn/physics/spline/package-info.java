/** Smooth curves with a frame, for path joints. */
@NullMarked
package dev.firn.physics.spline;

import org.jspecify.annotations.NullMarked;
