/** Approximate convex decomposition of a triangle mesh. Set-up code: it allocates freely, and is deterministic. */
@NullMarked
package dev.firn.physics.decompose;

import org.jspecify.annotations.NullMarked;
