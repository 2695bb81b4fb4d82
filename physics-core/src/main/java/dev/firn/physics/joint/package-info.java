/** Measuring and solving joints. Every type is a choice of locked axes, limits and motors between two frames. */
@NullMarked
package dev.firn.physics.joint;

import org.jspecify.annotations.NullMarked;
