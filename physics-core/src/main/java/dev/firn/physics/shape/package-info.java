/** Geometry: dimensions, bounds, mass, and the building of convex hulls. */
@NullMarked
package dev.firn.physics.shape;

import org.jspecify.annotations.NullMarked;
