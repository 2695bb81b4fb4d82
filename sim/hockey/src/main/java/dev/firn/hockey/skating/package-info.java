/** Skaters, and how an intent changes their velocity. */
@NullMarked
package dev.firn.hockey.skating;

import org.jspecify.annotations.NullMarked;
