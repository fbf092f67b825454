/** The wording of verdicts. Not API. */
@NullMarked
package dev.marblesmith.verifier.internal;

import org.jspecify.annotations.NullMarked;
