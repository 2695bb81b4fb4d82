/** Simulations as the viewer sees them: stepped, and asked to describe a frame. No OpenGL. */
@NullMarked
package dev.firn.viewer.show;

import org.jspecify.annotations.NullMarked;
