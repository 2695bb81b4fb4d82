/** Where the picture is taken from. No OpenGL. */
@NullMarked
package dev.firn.viewer.camera;

import org.jspecify.annotations.NullMarked;
