/** Where two convex shapes touch: separating axes, distances and contact points. See docs/collision.md. */
@NullMarked
package dev.firn.physics.manifold;

import org.jspecify.annotations.NullMarked;
