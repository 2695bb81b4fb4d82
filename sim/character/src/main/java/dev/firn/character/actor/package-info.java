/** A capsule that collides with the world and owns no locomotion, and the controllers that plug into it. */
@NullMarked
package dev.firn.character.actor;

import org.jspecify.annotations.NullMarked;
