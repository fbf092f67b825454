package dev.marblesmith.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.InputException;
import dev.marblesmith.engine.Solver;
import dev.marblesmith.testing.RandomBoards;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BoardScannerPropertyTest {
    private static final String NOISE = "#.ROBrob0123x \t\n\n\r\"',/\\[]-*|한…\u0000\ufeff\ud83d";

    @Property(tries = 20_000, seed = "5")
    void mutatedTextGivesBoardsOrALocatedError(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 2; i++) {
            String board = RandomBoards.of(random.nextLong(), 6).toText();
            text.append(random.nextBoolean() ? board : board.substring(board.indexOf('\n') + random.nextInt(2)));
        }
        for (int edits = 1 + random.nextInt(5); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            text.replace(
                    at,
                    at + random.nextInt(3),
                    random.nextInt(4) == 0 ? "" : "" + NOISE.charAt(random.nextInt(NOISE.length())));
        }
        try {
            assertThat(BoardScanner.scan(text.toString())).isNotEmpty();
        } catch (InputException e) {
            if (!e.code().equals("no-board")) {
                List<String> lines = text.toString().lines().toList();
                assertThat(e.column().orElseThrow())
                        .as("%s in%n%s", e, text)
                        .isBetween(1, lines.get(e.line().orElseThrow() - 1).length());
            }
        }
    }

    @Property(tries = 5000, seed = "6")
    void oneWrongCharacterInARowIsNeverReadAsAnotherBoard(@ForAll long seed, @ForAll boolean withHeader) {
        Random random = new Random(seed);
        Board board = RandomBoards.of(seed, 10);
        int row = random.nextInt(board.rows());
        int column = random.nextInt(board.columns());
        String[] rows = board.toString().split("/", -1);
        rows[row] =
                rows[row].substring(0, column) + "x*, 1/-한".charAt(random.nextInt(8)) + rows[row].substring(column + 1);
        String text =
                FIRST + (withHeader ? board.rows() + " " + board.columns() + "\n" : "\n") + String.join("\n", rows);
        try {
            // A damaged outer wall row of a board with no header may pass for a title; the puzzle is the same.
            List<Board> read = BoardScanner.scan(text);
            assertThat(withHeader).as(text).isFalse();
            assertThat(read).as(text).hasSize(2);
            assertThat(Solver.solve(read.get(1)).path())
                    .as(text)
                    .isEqualTo(Solver.solve(board).path());
        } catch (InputException e) {
            assertThat(e.line().orElseThrow()).as(text).isGreaterThan(4);
        }
    }

    private static final String FIRST = "3 5\n#####\n#ROB#\n#####\n";
}
