/** {@code firn bench}: Firn and its peers timed on the same ticks of the same scenes. */
@NullMarked
package dev.firn.bench;

import org.jspecify.annotations.NullMarked;
