/** Turns a frame into pixels with OpenGL 3.3. */
@NullMarked
package dev.firn.viewer.gl;

import org.jspecify.annotations.NullMarked;
