/** Goalies, whose saves are collisions. */
@NullMarked
package dev.firn.hockey.goalie;

import org.jspecify.annotations.NullMarked;
