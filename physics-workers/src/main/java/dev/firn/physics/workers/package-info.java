/** Running ticks on several threads. */
@NullMarked
package dev.firn.physics.workers;

import org.jspecify.annotations.NullMarked;
