/** How a tick's independent work items get run. The choice never changes a result. */
@NullMarked
package dev.firn.physics.executor;

import org.jspecify.annotations.NullMarked;
