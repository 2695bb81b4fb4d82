/** Rollback sessions: each peer runs ahead on guessed inputs, and simulates again when the true ones come. */
@NullMarked
package dev.firn.net;

import org.jspecify.annotations.NullMarked;
