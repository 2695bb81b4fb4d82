/** Every shape, convex or composite, with its bounds, mass, support mapping and scaling; and the building of hulls. */
@NullMarked
package dev.firn.physics.shape;

import org.jspecify.annotations.NullMarked;
