/** Shapes made of triangles: meshes and heightfields. */
@NullMarked
package dev.firn.physics.mesh;

import org.jspecify.annotations.NullMarked;
