/** What follows when opponents collide. */
@NullMarked
package dev.firn.hockey.hits;

import org.jspecify.annotations.NullMarked;
