/** Small pieces that the modules share. Not API. */
@NullMarked
package dev.marblesmith.engine.internal;

import org.jspecify.annotations.NullMarked;
