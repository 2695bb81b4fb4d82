/** Groups of bodies that touch, and so sleep and wake together. */
@NullMarked
package dev.firn.physics.island;

import org.jspecify.annotations.NullMarked;
