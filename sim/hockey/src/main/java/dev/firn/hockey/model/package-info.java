/** The terms that a match is read and played in: sides, players, intents and the rink's dimensions. */
@NullMarked
package dev.firn.hockey.model;

import org.jspecify.annotations.NullMarked;
