/** A match of ice hockey, stepped one frame at a time. */
@NullMarked
package dev.firn.hockey;

import org.jspecify.annotations.NullMarked;
