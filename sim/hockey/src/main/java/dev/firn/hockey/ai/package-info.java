/** Bots, which turn the state of play into intents. */
@NullMarked
package dev.firn.hockey.ai;

import org.jspecify.annotations.NullMarked;
