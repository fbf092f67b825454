package dev.marblesmith.verifier.internal.explanation;

import static dev.marblesmith.verifier.internal.explanation.FakePrograms.BOTH_DROP_WINS;
import static dev.marblesmith.verifier.internal.explanation.FakePrograms.SKIPS_LEFT_MEETING;
import static dev.marblesmith.verifier.internal.explanation.FakePrograms.right;
import static dev.marblesmith.verifier.internal.explanation.FakePrograms.search;
import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Marble;
import dev.marblesmith.engine.Position;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Replay;
import dev.marblesmith.engine.Rules;
import dev.marblesmith.engine.Solver;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.engine.Tilt;
import dev.marblesmith.internal.hash.Hashes;
import dev.marblesmith.verifier.internal.explanation.FakePrograms.State;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExplainerTest {
    private static final List<TestCase> TESTS = FakePrograms.tests(Rules.CLASSIC);
    private static final Problem COUNT = Problem.P13460;

    private static String hints(Problem problem, Function<Board, String> program) throws IOException {
        return hints(problem, TESTS, program);
    }

    private static String hints(Problem problem, List<TestCase> tests, Function<Board, String> program)
            throws IOException {
        return String.join("\n", FakePrograms.explain(problem, tests, false, Locale.ENGLISH, program));
    }

    private static List<TestCase> testsAnd(String board) {
        return Stream.concat(
                        TESTS.stream(),
                        Stream.of(TestCase.builder(Board.parse(board)).build()))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(Problem.class)
    void aSkippedTiltIsNamedAndDrawn(Problem problem) throws IOException {
        assertThat(hints(
                        problem,
                        testsAnd("######/#.B.R#/##O###/######"),
                        board -> search(problem, board, SKIPS_LEFT_MEETING)))
                .startsWith("wrong-tilt: ")
                .contains("A shortest win starts with a tilt to the left in which the marbles meet", "  -L->  ");
    }

    @ParameterizedTest
    @EnumSource(Problem.class)
    void anInventedWinIsTracedToItsTilt(Problem problem) throws IOException {
        assertThat(hints(problem, board -> search(problem, board, BOTH_DROP_WINS)))
                .startsWith("wrong-tilt: ")
                .contains("in which both red and blue drop")
                .doesNotContain("meet");
    }

    private static String hintsOnEndingWhenBlueDrops(Problem problem) throws IOException {
        Function<Board, String> program = board -> Replay.of(board, "D").outcome() == Replay.Outcome.BLUE_FELL
                ? problem == Problem.P13459 ? "0" : "-1"
                : right(problem, board);
        return hints(problem, testsAnd("#######/#R#B..#/#..O#.#/#######"), program);
    }

    @ParameterizedTest
    @EnumSource(value = Problem.class, mode = EnumSource.Mode.EXCLUDE, names = "P13459")
    void aSearchThatEndsWhenBlueDropsIsShownThatTiltAndNotTheWinningOne(Problem problem) throws IOException {
        assertThat(hintsOnEndingWhenBlueDrops(problem))
                .startsWith("wrong-tilt: ")
                .contains(
                        "once a wall is put in the way of a tilt down in which", "does not end the search", "  -D->  ")
                .doesNotContain("-L->", "-R->", "-U->");
    }

    @Test
    void aWallThatMayOpenALongerWinProvesNothingWhereAnyWinCounts() throws IOException {
        assertThat(hintsOnEndingWhenBlueDrops(Problem.P13459))
                .startsWith("only-when: ")
                .contains("only when the search can come to a tilt down in which blue drops")
                .contains("Another tilt from here drops blue")
                .doesNotContain("once a wall");
    }

    @Test
    void aTinyBoardOfTheTestsIsDrawnWithMoreRoom() throws IOException {
        Function<Board, String> program = board ->
                board.columns() == 3 && board.toText().replaceAll("[^ROB]", "").equals("ORB")
                        ? "1"
                        : right(COUNT, board);

        assertThat(hints(COUNT, testsAnd("###/#O#/#R#/#B#/###"), program)).contains("  -U->  ");
    }

    @Test
    void aProgramThatWinsOnlyWithRoomToMoveIsNotCalledConstant() throws IOException {
        Function<Board, String> program = board -> board.rows() * board.columns() >= 42
                        && right(COUNT, board).strip().equals("1")
                ? "1"
                : "-1";
        List<TestCase> cramped =
                List.of(TestCase.builder(Board.parse("#####/#ROB#/#####")).build());

        assertThat(hints(COUNT, cramped, program)).isNotEmpty().doesNotContain("constant-answer");
    }

    @Test
    void aTiltThatOnlyPressesTheMarblesTogetherStaysASuspect() throws IOException {
        // Against the right wall it moves red to a corner, where the marbles should stay as they are.
        FakePrograms.Physics movesRed = (before, tilt, really, hole) -> tilt == Tilt.RIGHT
                        && really.equals(before)
                        && really.blue()
                                .equals(new Position(
                                        really.red().row(), really.red().column() + 1))
                ? new State(new Position(1, 1), really.blue())
                : really;
        Function<Board, String> program =
                board -> board.cellAt(1, 1) == '.' ? search(COUNT, board, movesRed) : right(COUNT, board);

        assertThat(hints(COUNT, testsAnd("#####/#..O#/##RB#/#####"), program)).contains("  -R->  ");
    }

    @Test
    void aForgetfulVisitedSetIsNotBlamedOnATilt() throws IOException {
        // The start is marked with its colours swapped, which loses the one position where they have changed places.
        Function<Board, String> program = board -> search(
                COUNT,
                board,
                FakePrograms.RIGHT,
                state -> state.equals(new State(board.red(), board.blue()))
                        ? new State(board.blue(), board.red())
                        : state);
        assertThat(hints(COUNT, testsAnd("#####/#R..#/##.##/#B.O#/#..##/#####"), program))
                .startsWith("wrong-tilt: no single tilt was found")
                .contains("visited set");
    }

    @Test
    void failuresAreDescribedByWhatTheyShare() throws IOException {
        assertThat(hints(COUNT, board -> right(COUNT, board).replace("-1", "")))
                .startsWith("only-when: on the boards tried, it fails only when there is no win that counts")
                .contains("There it prints no answer.");
        assertThat(hints(COUNT, board -> right(COUNT, board).replace("10", "-1")))
                .startsWith(
                        "only-when: on the boards tried, it fails only when the shortest win takes exactly 10 tilts");
        assertThat(hints(COUNT, board -> board.rows() > board.columns() ? "-1" : right(COUNT, board)))
                .contains("only when the board has more rows than columns");
    }

    @Tag("sweep")
    @Test
    void failuresThatShareNothingGetNoDescription() throws IOException {
        for (int salt = 0; salt < 4; salt++) {
            String suffix = "" + salt;
            assertThat(hints(COUNT, board -> Hashes.of(board + suffix) % 5 == 0 ? "-2" : right(COUNT, board)))
                    .doesNotContain("only-when", "constant-answer", "other-problem");
        }
    }

    @Test
    void outputBesideTheAnswerIsToldFromAWrongAnswer() throws IOException {
        assertThat(hints(COUNT, board -> "queue 1\n1\n" + right(COUNT, board)))
                .startsWith("debug-output: it prints more than the answer, such as 'queue 1'")
                .hasLineCount(1);
        assertThat(hints(Problem.P15644, board -> right(Problem.P15644, board) + "0.01 s\n"))
                .startsWith("debug-output: ");
        // Every possible answer is among these lines, which is no sign that the program found it.
        assertThat(hints(COUNT, board -> board + "\n-1\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n"))
                .startsWith("extra-output: ")
                .hasLineCount(1);
        assertThat(hints(COUNT, board -> "here\n" + search(COUNT, board, BOTH_DROP_WINS)))
                .startsWith("extra-output: ")
                .contains("both red and blue drop");
        assertThat(hints(COUNT, board -> right(COUNT, board).replace("10", "10\n-1")))
                .startsWith("two-answers: ")
                .contains("exactly 10 tilts");
    }

    @Test
    void theAnswerIsNeverQuotedAsWhatToRemove() throws IOException {
        assertThat(hints(COUNT, board -> search(COUNT, board, BOTH_DROP_WINS) + "\nU"))
                .startsWith("extra-output: it prints more than the answer, such as 'U';");
        assertThat(hints(COUNT, board -> right(COUNT, board) + "77"))
                .startsWith("debug-output: it prints more than the answer, such as '77'.");
        assertThat(hints(COUNT, board -> right(COUNT, board).repeat(2))).doesNotContain("such as");
    }

    @Test
    void aConstantNeedsEveryBoard() throws IOException {
        assertThat(hints(COUNT, board -> "-1"))
                .startsWith("constant-answer: it prints '-1'")
                .hasLineCount(1);
        assertThat(hints(COUNT, board -> "None"))
                .startsWith("constant-answer: ")
                .contains("ends without a return");
        assertThat(hints(COUNT, board -> board.rows() > 7 ? "2" : "-1")).doesNotContain("constant-answer");
    }

    @Test
    void aSiblingProblemIsNamedButACapOfElevenIsNone() throws IOException {
        assertThat(hints(Problem.P13459, board -> right(COUNT, board)))
                .startsWith("other-problem: its answers are right for problem 13460");
        assertThat(hints(COUNT, board -> right(Problem.P15653, board)))
                .startsWith("other-problem: its answers are right for problem 15653");
        assertThat(hints(COUNT, board -> right(COUNT, board.under(Rules.parse("cap=11")))))
                .startsWith("only-when: ")
                .contains("exactly 11");
    }

    @Test
    void pathsThatAreMisspeltAreRecognised() throws IOException {
        Problem paths = Problem.P15644;
        assertThat(hints(
                        paths,
                        board -> right(paths, board)
                                .replace('L', 'x')
                                .replace('R', 'L')
                                .replace('x', 'R')))
                .contains("L -> R, R -> L");
        assertThat(hints(
                        paths,
                        board -> Pattern.compile("[DLRU]+")
                                .matcher(right(paths, board))
                                .replaceAll(path -> new StringBuilder(path.group())
                                        .reverse()
                                        .toString())))
                .contains("read backwards");
    }

    @Tag("sweep")
    @Test
    void otherRulesAreExplainedToo() throws IOException {
        assertThat(hints(
                        COUNT,
                        FakePrograms.tests(Rules.parse("cap=15")),
                        board -> right(COUNT, board.under(Rules.CLASSIC))))
                .startsWith("other-problem: it is right for the classic rules");
        Function<Board, String> anyRedWins = board -> Stream.of("D", "L", "R", "U")
                        .map(tilt -> Replay.of(board, tilt))
                        .anyMatch(after -> after.outcome() != Replay.Outcome.BLUE_FELL
                                && after.left(Marble.Colour.RED).size()
                                        < board.reds().size())
                ? "1"
                : right(COUNT, board);
        assertThat(hints(COUNT, FakePrograms.tests(Rules.parse("reds=2")), anyRedWins))
                .contains("wrong-tilt: ", "one red drops and another is left");
        assertThat(hints(
                        COUNT,
                        FakePrograms.tests(Rules.parse("goal=stop")),
                        board -> right(COUNT, board.under(Rules.CLASSIC))))
                .contains("right for the classic rules");
        Function<Board, String> rollingOverWins =
                board -> Solver.solve(board.under(Rules.CLASSIC)).depth().orElse(0) == 1 ? "1" : right(COUNT, board);
        assertThat(hints(COUNT, FakePrograms.tests(Rules.parse("goal=stop")), rollingOverWins))
                .contains("wrong-tilt: ", "rolls over a mark");
    }

    @Test
    void aMissAfterTheFirstRedDropsIsTracedToThatDrop() throws IOException {
        // It finds only the wins in which both reds drop in the last tilt.
        Function<Board, String> program = board -> Solver.solve(board)
                        .path()
                        .filter(path -> Replay.of(board, path.substring(0, path.length() - 1))
                                        .left(Marble.Colour.RED)
                                        .size()
                                < 2)
                        .isPresent()
                ? "-1"
                : right(COUNT, board);

        assertThat(hints(COUNT, FakePrograms.tests(Rules.parse("reds=2")), program))
                .contains(
                        "wrong-tilt: ",
                        "starts with a tilt",
                        "one red drops and another is left",
                        "no valid start",
                        "->");
    }

    @Test
    void outputThatIsNeverANumberIsPointedOut() throws IOException {
        assertThat(hints(COUNT, board -> right(COUNT, board).startsWith("-") ? "" : "None"))
                .startsWith("no-number: it prints no whole number")
                .contains("ends without a return")
                .hasLineCount(1);
        assertThat(hints(Problem.P13459, board -> right(COUNT, board).startsWith("-") ? "False" : "True"))
                .startsWith("no-number: ")
                .contains("1 or 0", "text such as");
        assertThat(hints(COUNT, board -> right(COUNT, board).replace("-1", "None")))
                .doesNotContain("no-number");
    }

    @Test
    void aCountThatIsMostlyOffIsNotBlamedOnATilt() throws IOException {
        Function<Board, String> program = board -> {
            int tilts = Integer.parseInt(search(COUNT, board, BOTH_DROP_WINS));
            return String.valueOf(tilts > 0 ? tilts - 1 : tilts);
        };

        assertThat(hints(COUNT, program))
                .startsWith("miscount: ")
                .contains("too small by 1")
                .hasLineCount(1);
    }

    @Test
    void anEchoOfTheInputIsNotTakenForTheAnswer() throws IOException {
        assertThat(hints(COUNT, board -> board.rows() + " " + board.columns() + "\ndone"))
                .startsWith("extra-output: ")
                .hasLineCount(1);
    }

    @Test
    void theHintsAreTheSameWhetherOrNotTheTestWentOn() throws IOException {
        Function<Board, String> program = board -> search(COUNT, board, BOTH_DROP_WINS);
        List<String> alone = FakePrograms.explain(COUNT, TESTS, false, Locale.KOREAN, program);
        assertThat(alone.get(0)).contains("빨간 구슬과 파란 구슬이 함께 빠지는");
        assertThat(FakePrograms.explain(COUNT, TESTS, true, Locale.KOREAN, program))
                .isEqualTo(alone);
    }

    @Test
    void noLayoutOfATestIsDrawn() throws IOException {
        Board secret = Board.parse("#######/#R.#.B#/#O.#..#/#######");
        assertThat(hints(
                        COUNT, testsAnd(secret.toString()), board -> board.equals(secret) ? "-1" : right(COUNT, board)))
                .startsWith("wrong-tilt: on one position")
                .doesNotContain("#");
    }
}
