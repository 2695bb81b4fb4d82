/** Plain descriptions of worlds, which can be edited, and written as scene files. */
@NullMarked
package dev.firn.scenes.laws.plan;

import org.jspecify.annotations.NullMarked;
