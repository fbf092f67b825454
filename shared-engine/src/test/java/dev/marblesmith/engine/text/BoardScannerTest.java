package dev.marblesmith.engine.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.InputException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BoardScannerTest {
    private static final Board FIRST = Board.parse("#####/#O.B#/#.R.#/#####");
    private static final Board SECOND = Board.parse("#####/#####/#...#/#ROB#/#####/#####/#...#/#####");

    private static String eachLine(Board board, UnaryOperator<String> change) {
        return board.toText().lines().map(change).collect(Collectors.joining("\n", "", "\n"));
    }

    private static String rows(Board board) {
        return board.toString().replace('/', '\n') + "\n";
    }

    private static Arguments form(String name, Function<Board, String> form) {
        return Arguments.of(name, form.apply(FIRST) + form.apply(SECOND));
    }

    static Stream<Arguments> forms() {
        Stream<Arguments> prefixed = Stream.of(
                        "# ",
                        "#",
                        "// ",
                        "//",
                        "-- ",
                        "--",
                        "; ",
                        "% ",
                        " * ",
                        "> ",
                        ">> ",
                        "- ",
                        "\t",
                        "\u00a0\u3000",
                        "\u200b",
                        "/// ")
                .map(prefix -> form("prefix " + prefix, board -> eachLine(board, line -> prefix + line)));
        return Stream.concat(
                prefixed,
                Stream.of(
                        form("CR", board -> board.toText().replace('\n', '\r')),
                        form("double spaced", board -> board.toText().replace("\n", "\r\r\n")),
                        form("double spaced, no header", board -> rows(board).replace("\n", "\n\n") + "\n"),
                        form("no header", board -> rows(board) + "\n"),
                        form(
                                "lower case and zero",
                                board -> board.toText().replace('O', '0').toLowerCase(Locale.ROOT)),
                        form("quoted", board -> eachLine(board, line -> "\"" + line + "\",")),
                        form("curly quotes", board -> eachLine(board, line -> "“" + line + "”")),
                        form(
                                "Java literal",
                                board -> "String s = " + eachLine(board, line -> "\"" + line + "\\n\" +") + "\"\";\n"),
                        form(
                                "escapes on one line",
                                board -> "input = \"" + board.toText().replace("\n", "\\n") + "\"\n"),
                        form("list", board -> "['" + board.toString().replace("/", "', '") + "']\n\n"),
                        form(
                                "lists of cells",
                                board -> "[["
                                        + String.join(",", board.toString().split(""))
                                                .replace(",/,", "], [") + "]]\n\n"),
                        form(
                                "spaced cells",
                                board -> eachLine(
                                        board, line -> line.startsWith("#") ? String.join(" ", line.split("")) : line)),
                        form(
                                "CSV cells",
                                board -> eachLine(
                                        board,
                                        line -> String.join(
                                                ",", line.replace(" ", "").split("")))),
                        form("slashes", board -> board + "\n\n"),
                        form("one line", board -> board.toText().replace('\n', ' ')),
                        form("escaped Markdown", board -> board.toText().replace("#", "\\#")),
                        form(
                                "full width and ellipsis",
                                board -> board.toText().replace("#", "＃").replace("...", "…")),
                        form("HTML", board -> "<pre>" + board.toText().replace("\n", "<br>") + "</pre>\n"),
                        form("trailing comments", board -> eachLine(board, line -> line + "  // note 1")),
                        form("headings", board -> "### Case 1\n#board\n```\n" + rows(board) + "```\n#1 4\n"),
                        form("banners", board -> "###########\n" + board.toText() + "###########\n\n"),
                        form("header over two lines", board -> board.toText().replace(' ', '\n')),
                        form("answers", board -> board.toText() + "2\nLU\n-1\n")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forms")
    void aFormWithOneMeaningReadsClean(String name, String text) {
        assertThat(BoardScanner.scan(text)).containsExactly(FIRST, SECOND);
    }

    @Test
    void boardsWithoutHeadersMayTouch() {
        Board open = Board.parse("#####/#...#/#ROB#/#####");
        assertThat(BoardScanner.scan(rows(FIRST) + rows(open) + rows(FIRST))).containsExactly(FIRST, open, FIRST);
        assertThat(BoardScanner.scan(FIRST.toText() + rows(SECOND))).containsExactly(FIRST, SECOND);
    }

    @Test
    void countsWhatItSkips() {
        BoardScanner scanner = new BoardScanner(new StringReader("Title\n1\n\n#######\n" + FIRST.toText() + "2\nLU\n"));
        assertThat(scanner).toIterable().containsExactly(FIRST);
        assertThat(scanner.skippedLines()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        4 5~#####~#ROB#~#####              | line 1, column 1: the header promises 4 rows, but 3 follow
        3 5~#####~#ROB#~#####~#####        | line 1, column 1: the header promises 3 rows, but 4 follow
        3 5~#####~#ROB#~#...#~#####        | line 1, column 1: the header promises 3 rows, but 4 follow
        5 3~#####~#ROB#~#####              | line 1, column 1: the header says 5 3, but the board has 3 rows of 5
        3 6~#####~#ROB#~#####              | line 1, column 1: the header promises 6 columns
        3 5~3 5~#####~#ROB#~#####          | line 1, column 1: the header promises 3 rows, but none follows
        2~3 5~#####~#ROB#~#####            | line 1, column 1: the leading count promises 2 boards, but the text holds 1
        ####~#ROB#~#####                   | line 1, column 4: the row is 1 cell short
        #####~#ROB#~#....#~#####           | line 3, column 6: the row is 1 cell too long
        #####~// #ROB.~#####               | line 2, column 8: the border must be wall
        #####~#ROB#                        | line 1, column 1: a board has at least 3 rows
        #####~#ROB#~#.x.#~#####            | line 3, column 3: found 'x'
        #####~#ROB#~#xyz#~#####            | line 3, column 2: found 'x'
        #####~#ROB#~#.*.#~#####            | line 3, column 3: found '*'
        ######~#R OB#~######               | line 2, column 3: found ' '
        #####~#ROB#~.....~#####            | line 3, column 1: found '.....', expected row 3
        #####~#ROB#~#~#####                | line 3, column 1: found '#', expected row 3
        ##### #ROB# ..... #####            | line 1, column 13: the border must be wall
        #####~#RO.#~#####                  | line 1, column 1: no blue marble
        #####~#ROB#~#R..#~#####            | line 3, column 2: two red marbles, at line 2, column 2 and at line 3
        #####~#####~#####                  | line 1, column 1: no hole
        title~#..#~title                   | line 3, column 1: found 'title', expected row 2
        #####~#ROB#~#####~#####~#####~#ROB#~##### | line 4, column 1: two boards touch here
        51 5                               | line 1, column 1: a side of 51 is over the limit of 50
        nothing here                       | no board found
        """)
    void aFaultIsNamedWithItsPlace(String text, String message) {
        assertThatThrownBy(() -> BoardScanner.scan(text.replace('~', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void endlessInputIsRefusedAtALimit() {
        assertThatThrownBy(() -> new BoardScanner(endless("#")).next()).hasMessageContaining("limit of 64 KiB");
        assertThatThrownBy(() -> new BoardScanner(endless("#.#\n")).next()).hasMessageContaining("limit of 50");
    }

    private static Reader endless(String unit) {
        return new Reader() {
            private int at;

            @Override
            public int read(char[] into, int offset, int most) {
                into[offset] = unit.charAt(at++ % unit.length());
                return 1;
            }

            @Override
            public void close() {}
        };
    }
}
