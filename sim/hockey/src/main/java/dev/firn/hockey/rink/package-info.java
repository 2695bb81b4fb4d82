/** The ice, boards, glass and nets as static bodies. */
@NullMarked
package dev.firn.hockey.rink;

import org.jspecify.annotations.NullMarked;
