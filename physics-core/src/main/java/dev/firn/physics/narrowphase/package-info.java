/** The narrow phase, which keeps the contact manifold of every awake pair up to date. */
@NullMarked
package dev.firn.physics.narrowphase;

import org.jspecify.annotations.NullMarked;
