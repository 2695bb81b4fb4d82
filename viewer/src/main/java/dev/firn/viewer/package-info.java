/** The {@code view} and {@code capture} commands, and the loop that ties a show to a window. */
@NullMarked
package dev.firn.viewer;

import org.jspecify.annotations.NullMarked;
