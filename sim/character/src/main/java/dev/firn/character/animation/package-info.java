/** Clips, and the way from the name of a state to a pose. */
@NullMarked
package dev.firn.character.animation;

import org.jspecify.annotations.NullMarked;
