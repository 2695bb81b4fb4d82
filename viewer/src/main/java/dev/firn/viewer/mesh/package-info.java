/** Triangle meshes, and the table that turns shapes into them. No OpenGL. */
@NullMarked
package dev.firn.viewer.mesh;

import org.jspecify.annotations.NullMarked;
