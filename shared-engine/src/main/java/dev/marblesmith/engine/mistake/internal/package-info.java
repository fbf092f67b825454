/** The flawed solvers. Not API. */
@NullMarked
package dev.marblesmith.engine.mistake.internal;

import org.jspecify.annotations.NullMarked;
