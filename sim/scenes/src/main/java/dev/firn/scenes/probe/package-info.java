/** Experiments that measure what characters can take. */
@NullMarked
package dev.firn.scenes.probe;

import org.jspecify.annotations.NullMarked;
