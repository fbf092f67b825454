package dev.marblesmith.generator.internal;

import dev.marblesmith.engine.Solution;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A board that a suite may take.
 *
 * @param solution the solved board
 * @param theme the tag of the theme that it was drawn for, or null
 * @param exposed the flawed programs that fail on it, as indexes into {@link Aim#members}
 */
public record Candidate(Solution solution, @Nullable String theme, BitSet exposed) {}
