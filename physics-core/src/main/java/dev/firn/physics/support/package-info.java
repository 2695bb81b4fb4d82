/** AABBs, hashes, argument checks and tolerances, which every stage of the engine uses. */
@NullMarked
package dev.firn.physics.support;

import org.jspecify.annotations.NullMarked;
