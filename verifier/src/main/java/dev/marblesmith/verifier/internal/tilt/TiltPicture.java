package dev.marblesmith.verifier.internal.tilt;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Marble;
import dev.marblesmith.engine.Position;
import dev.marblesmith.engine.Replay;
import java.util.List;
import java.util.stream.Collectors;

/** Draws a position before and after a tilt, side by side. */
final class TiltPicture {
    private TiltPicture() {}

    /** Several tilts go one below the other. */
    static String of(List<Replay> tilts) {
        return tilts.stream().map(TiltPicture::of).collect(Collectors.joining("\n", ":", ""));
    }

    private static String of(Replay oneTilt) {
        Board board = oneTilt.board();
        List<Position> reds = oneTilt.left(Marble.Colour.RED);
        List<Position> blues = oneTilt.left(Marble.Colour.BLUE);
        String arrow = "  -" + oneTilt.steps().get(0).tilt().letter() + "->  ";
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < board.rows(); row++) {
            text.append("\n    ");
            for (int column = 0; column < board.columns(); column++) {
                text.append(board.cellAt(row, column));
            }
            text.append(row == board.rows() / 2 ? arrow : " ".repeat(arrow.length()));
            for (int column = 0; column < board.columns(); column++) {
                Position at = new Position(row, column);
                char ground = board.isWall(row, column) ? '#' : board.holes().contains(at) ? 'O' : '.';
                text.append(reds.contains(at) ? 'R' : blues.contains(at) ? 'B' : ground);
            }
        }
        return text.toString();
    }
}
