package dev.marblesmith.generator.internal;

import dev.marblesmith.engine.Board;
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
public record Candidate(Solution solution, @Nullable String theme, BitSet exposed) {
    /** Orientations are numbered below this. */
    static final int ORIENTATIONS = 9;

    /** The point of the compass at which the hole lies from red. */
    int orientation() {
        Board board = solution.board();
        int down = Integer.signum(board.hole().row() - board.red().row());
        int across = Integer.signum(board.hole().column() - board.red().column());
        return 3 * (down + 1) + across + 1;
    }
}
