/** Goals, whistles, faceoffs and the score. */
@NullMarked
package dev.firn.hockey.rules;

import org.jspecify.annotations.NullMarked;
