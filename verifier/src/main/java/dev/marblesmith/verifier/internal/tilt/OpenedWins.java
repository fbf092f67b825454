package dev.marblesmith.verifier.internal.tilt;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Replay;
import dev.marblesmith.engine.Tilt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Searches a board with added walls for a win that those walls have a part in. */
final class OpenedWins {
    private static final int MOST_POSITIONS = 500;

    /** A position, and whether an added wall stopped a marble on the way to it. */
    private record Visit(Board board, boolean helped) {}

    private OpenedWins() {}

    /** Looks at wins of up to so many tilts that do without some tilts from the start. True if it cannot tell. */
    static boolean mayExist(Board original, Board walled, List<Tilt> leftOut, int longest) {
        Set<Visit> seen = new HashSet<>();
        List<Visit> level = List.of(new Visit(walled, false));
        for (int tilts = 1; tilts <= longest; tilts++) {
            List<Visit> next = new ArrayList<>();
            for (Visit at : level) {
                for (Tilt tilt : Tilt.values()) {
                    if (at.board.equals(walled) && leftOut.contains(tilt)) {
                        continue;
                    }
                    Replay move = TurningPoint.after(at.board, tilt);
                    boolean helped =
                            at.helped || !rolls(move).equals(rolls(TurningPoint.after(on(original, at.board), tilt)));
                    Optional<Board> end = move.endAsBoard();
                    boolean cannotBeFollowed = move.outcome() == Replay.Outcome.RED_NOT_IN_HOLE && end.isEmpty();
                    if (cannotBeFollowed || (helped && move.outcome() == Replay.Outcome.WIN)) {
                        return true;
                    }
                    end.filter(board -> !board.equals(at.board) && !board.equals(walled))
                            .map(board -> new Visit(board, helped))
                            .filter(seen::add)
                            .ifPresent(next::add);
                }
            }
            if (seen.size() > MOST_POSITIONS) {
                return true;
            }
            level = next;
        }
        return false;
    }

    private static List<Replay.Roll> rolls(Replay move) {
        return move.steps().get(0).rolls();
    }

    private static Board on(Board walls, Board marbles) {
        return Board.of(walls.rules(), walls.size(), walls::isWall, walls.holes(), marbles.reds(), marbles.blues());
    }
}
