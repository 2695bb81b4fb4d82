/** Checks the laws of physics on generated worlds. Start at {@link dev.firn.scenes.laws.LawSurvey}. */
@NullMarked
package dev.firn.scenes.laws;

import org.jspecify.annotations.NullMarked;
