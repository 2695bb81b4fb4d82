/** Bodies that are lofted round a skeleton, and skinned to it. */
@NullMarked
package dev.firn.viewer.figure;

import org.jspecify.annotations.NullMarked;
