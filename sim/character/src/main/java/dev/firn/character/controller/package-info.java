/** The controllers that come with Firn. Each belongs to one actor, and adds itself to none. */
@NullMarked
package dev.firn.character.controller;

import org.jspecify.annotations.NullMarked;
