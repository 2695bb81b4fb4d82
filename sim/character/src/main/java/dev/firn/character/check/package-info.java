/** Checks of arguments. */
@NullMarked
package dev.firn.character.check;

import org.jspecify.annotations.NullMarked;
