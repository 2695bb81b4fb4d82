/** Sounds that are made in code, and played through OpenAL. */
@NullMarked
package dev.firn.viewer.sound;

import org.jspecify.annotations.NullMarked;
