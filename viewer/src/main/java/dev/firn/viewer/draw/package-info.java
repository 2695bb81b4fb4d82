/** What a frame holds: solids in the world, and flat sketches. No OpenGL. */
@NullMarked
package dev.firn.viewer.draw;

import org.jspecify.annotations.NullMarked;
