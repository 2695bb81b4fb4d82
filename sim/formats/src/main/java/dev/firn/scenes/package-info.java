/** A scene: a world, names for some of its bodies, and a script that acts on them. */
@NullMarked
package dev.firn.scenes;

import org.jspecify.annotations.NullMarked;
