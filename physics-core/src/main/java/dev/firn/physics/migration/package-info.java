/**
 * Loads a world that an earlier simulation saved. The names, flag bits and numbers in this package are those of the stored bytes,
 * and so do not follow the engine's when those change.
 */
@NullMarked
package dev.firn.physics.migration;

import org.jspecify.annotations.NullMarked;
