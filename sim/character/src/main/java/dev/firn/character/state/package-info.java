/** A game's state outside its world, kept where a snapshot cannot forget it. */
@NullMarked
package dev.firn.character.state;

import org.jspecify.annotations.NullMarked;
