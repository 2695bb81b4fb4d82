/** Vectors, rotations and trigonometry that give the same bits on every machine, for simulation code of your own too. */
@NullMarked
package dev.firn.physics.math;

import org.jspecify.annotations.NullMarked;
