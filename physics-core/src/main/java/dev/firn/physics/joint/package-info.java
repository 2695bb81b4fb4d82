/**
 * Measuring and solving joints. Every type is a choice of locked axes, limits and motors between two frames. The
 * equations use the notation of {@link dev.firn.physics.solver}.
 */
@NullMarked
package dev.firn.physics.joint;

import org.jspecify.annotations.NullMarked;
