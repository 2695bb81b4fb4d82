/** The game's state outside the engine, kept where one snapshot and one fingerprint cover all of it. */
@NullMarked
package dev.firn.hockey.state;

import org.jspecify.annotations.NullMarked;
