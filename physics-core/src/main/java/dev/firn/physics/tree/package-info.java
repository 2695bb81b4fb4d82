/** Bounding volume hierarchies that change a leaf at a time. */
@NullMarked
package dev.firn.physics.tree;

import org.jspecify.annotations.NullMarked;
