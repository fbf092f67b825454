package dev.marblesmith.generator.internal.suite;

import dev.marblesmith.engine.Position;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.generator.internal.finder.BoardKeys;
import dev.marblesmith.generator.internal.suite.supply.BoardKind;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A board that a suite may take.
 *
 * @param solution the solved board
 * @param kind the tag of the {@link BoardKind} that it was drawn for, or null
 * @param exposed the flawed programs that are known to fail on it, as indexes into {@link TargetPrograms#programs}
 * @param origin the {@link BoardKeys key} of the board, or of the one that it was made from by small changes
 */
record Candidate(Solution solution, @Nullable String kind, BitSet exposed, long origin) {

    /** The point of the compass at which the first hole lies from the first red. */
    int bearing() {
        Position hole = solution.board().holes().get(0);
        Position red = solution.board().reds().get(0);
        return 3 * (Integer.signum(hole.row() - red.row()) + 1) + Integer.signum(hole.column() - red.column()) + 1;
    }
}
