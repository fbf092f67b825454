package dev.marblesmith.generator.internal;

import dev.marblesmith.engine.Size;
import dev.marblesmith.generator.survey.DepthRecord;
import org.jspecify.annotations.Nullable;

/**
 * One kind of board to find.
 *
 * @param size an official size that holds a board
 * @param depth the exact depth; 0 is no win though red has an open way to the hole
 */
public record Target(Size size, int depth) {
    int cells() {
        return (size.rows() - 2) * (size.columns() - 2);
    }

    @Nullable
    KnownCensus census() {
        return KnownCensus.of(size);
    }

    /** The target that has the same boards up to symmetry. */
    Target landscape() {
        return new Target(size.landscape(), depth);
    }

    /** Whether a search from scratch would take too long: about a second a board here, doubling every few tilts. */
    boolean needsRecord() {
        return 10 * depth > 11 * cells() && census() == null;
    }

    DepthRecord record() {
        return DepthRecord.of(size).orElseThrow();
    }

    /** The depth as a phrase about a board. */
    String phrase() {
        return depth == 0 ? "with no win" : "of depth " + depth;
    }
}
