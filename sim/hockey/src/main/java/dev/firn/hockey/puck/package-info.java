/** The puck, who has it, and what sticks do to it. */
@NullMarked
package dev.firn.hockey.puck;

import org.jspecify.annotations.NullMarked;
