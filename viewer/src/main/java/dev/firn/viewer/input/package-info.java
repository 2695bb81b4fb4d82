/** Keys and pads, and the pure mapping from them to what a skater or a character is asked to do. */
@NullMarked
package dev.firn.viewer.input;

import org.jspecify.annotations.NullMarked;
