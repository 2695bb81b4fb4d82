/** The tables that every stage of the tick reads: bodies, colliders, contacts and events. */
@NullMarked
package dev.firn.physics.state;

import org.jspecify.annotations.NullMarked;
