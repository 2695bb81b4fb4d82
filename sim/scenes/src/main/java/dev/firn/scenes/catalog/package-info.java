/** Finds a scene by its name or its path. */
@NullMarked
package dev.firn.scenes.catalog;

import org.jspecify.annotations.NullMarked;
