/** Makes boards of a chosen depth. Start at {@link dev.marblesmith.generator.Generator}. */
@NullMarked
package dev.marblesmith.generator;

import org.jspecify.annotations.NullMarked;
