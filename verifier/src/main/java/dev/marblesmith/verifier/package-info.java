/** Verdicts on answers. Start at {@link dev.marblesmith.verifier.Verifier}. */
@NullMarked
package dev.marblesmith.verifier;

import org.jspecify.annotations.NullMarked;
