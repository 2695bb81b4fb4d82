/** Finding the pairs of colliders that are near enough to matter. */
@NullMarked
package dev.firn.physics.broadphase;

import org.jspecify.annotations.NullMarked;
