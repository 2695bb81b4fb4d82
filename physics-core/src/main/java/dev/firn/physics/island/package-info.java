/** Groups of bodies that touch or are joined, and so sleep and wake together. */
@NullMarked
package dev.firn.physics.island;

import org.jspecify.annotations.NullMarked;
