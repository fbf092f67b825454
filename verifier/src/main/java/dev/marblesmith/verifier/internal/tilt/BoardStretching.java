package dev.marblesmith.verifier.internal.tilt;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Position;
import dev.marblesmith.engine.Size;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds a row or a column to a board, which is open only where marbles could roll across before. */
final class BoardStretching {
    private BoardStretching() {}

    /** The board with a line added between each two of its inner lines in turn. */
    static List<Board> everyWay(Board board) {
        return Stream.concat(
                        IntStream.range(2, board.rows() - 1).mapToObj(row -> withLine(board, true, row)),
                        IntStream.range(2, board.columns() - 1).mapToObj(column -> withLine(board, false, column)))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Parts two neighbouring cells. Empty if the rules allow no board that large. */
    static Optional<Board> between(Board board, Position one, Position other) {
        boolean addsRow = one.row() != other.row();
        int line = addsRow ? Math.max(one.row(), other.row()) : Math.max(one.column(), other.column());
        return withLine(board, addsRow, line);
    }

    private static Optional<Board> withLine(Board board, boolean addsRow, int line) {
        if ((addsRow ? board.rows() : board.columns()) >= board.rules().side()) {
            return Optional.empty();
        }
        UnaryOperator<List<Position>> moved = cells -> cells.stream()
                .map(at -> new Position(
                        at.row() + (addsRow && at.row() >= line ? 1 : 0),
                        at.column() + (!addsRow && at.column() >= line ? 1 : 0)))
                .toList();
        return Optional.of(Board.of(
                board.rules(),
                new Size(board.rows() + (addsRow ? 1 : 0), board.columns() + (addsRow ? 0 : 1)),
                (row, column) -> oldLines(addsRow ? row : column, line).stream()
                        .anyMatch(old -> addsRow ? board.isWall(old, column) : board.isWall(row, old)),
                moved.apply(board.holes()),
                moved.apply(board.reds()),
                moved.apply(board.blues())));
    }

    /** The lines of the old board whose walls a line of the new one has: the added line has those of both sides. */
    private static List<Integer> oldLines(int line, int added) {
        if (line == added) {
            return List.of(line - 1, line);
        }
        return List.of(line < added ? line : line - 1);
    }
}
