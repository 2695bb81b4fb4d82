/** The way to every file format that holds a scene, a mesh or a rig. */
@NullMarked
package dev.firn.formats;

import org.jspecify.annotations.NullMarked;
