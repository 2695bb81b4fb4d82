/** How a match looks: rink, skaters, puck and scoreboard. No OpenGL. */
@NullMarked
package dev.firn.viewer.hockey;

import org.jspecify.annotations.NullMarked;
