/** Contact manifolds and distances between two convex shapes: SAT, GJK, EPA and clipping. See docs/collision.md. */
@NullMarked
package dev.firn.physics.manifold;

import org.jspecify.annotations.NullMarked;
