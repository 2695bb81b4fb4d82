/** The playground: a host for three actors, which a viewer or a test can drive. */
@NullMarked
package dev.firn.scenes.play;

import org.jspecify.annotations.NullMarked;
