/** How skaters and goalies stand, as pure functions of their state. Nothing is posed until something reads it. */
@NullMarked
package dev.firn.hockey.pose;

import org.jspecify.annotations.NullMarked;
