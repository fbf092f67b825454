/** Builds, runs, shrinks and diagnoses programs. Start at {@link dev.marblesmith.verifier.program.Judge}. */
@NullMarked
package dev.marblesmith.verifier.program;

import org.jspecify.annotations.NullMarked;
