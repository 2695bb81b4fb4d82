/** Wheels, tyres and drivetrains, which push on their chassis and their ground in every substep. */
@NullMarked
package dev.firn.physics.vehicle;

import org.jspecify.annotations.NullMarked;
