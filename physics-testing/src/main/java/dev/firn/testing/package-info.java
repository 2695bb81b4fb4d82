/** Goldens for your own game. */
@NullMarked
package dev.firn.testing;

import org.jspecify.annotations.NullMarked;
