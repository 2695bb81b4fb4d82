/** The GLFW window and its input. */
@NullMarked
package dev.firn.viewer.window;

import org.jspecify.annotations.NullMarked;
