/** Each class stands alone, to be copied into a game. */
@NullMarked
package dev.firn.examples;

import org.jspecify.annotations.NullMarked;
