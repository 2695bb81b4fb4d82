/** Turns what a person presses into a choice of skater and intents. It stands outside the match, which sees only the intents. */
@NullMarked
package dev.firn.hockey.control;

import org.jspecify.annotations.NullMarked;
