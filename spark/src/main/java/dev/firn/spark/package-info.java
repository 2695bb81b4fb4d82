/** Batches of matches on a Spark cluster. */
@NullMarked
package dev.firn.spark;

import org.jspecify.annotations.NullMarked;
