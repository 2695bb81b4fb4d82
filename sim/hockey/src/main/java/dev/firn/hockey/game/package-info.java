/** The parts of a match wired together, and the order of a frame. */
@NullMarked
package dev.firn.hockey.game;

import org.jspecify.annotations.NullMarked;
