/** The main numbers that set how the game feels. */
@NullMarked
package dev.firn.hockey.tuning;

import org.jspecify.annotations.NullMarked;
