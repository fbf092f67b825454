package dev.marblesmith.verifier;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.TestCase;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifierTest {
    private static final Map<String, Board> BOARDS = Map.of(
            "two", Board.parse("#####/#O#B#/#.R.#/#####"),
            "pair", Board.parse("#####/#ORB#/#...#/#####"),
            "eleven", Board.parse("#######/#.R.#O#/#...#B#/#.#...#/#######"),
            "none", Board.parse("#####/#OBR#/#####"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        two    | 15644 | 2~LU~     | AC
        two    | 15644 | " 2  LU " | AC
        two    | 13459 | 1         | AC
        two    | 13460 | 2         | AC
        eleven | 13459 | 0         | AC
        eleven | 15644 | -1        | AC
        eleven | 15653 | 11        | AC
        two    | 13460 | " ~"      | WA missing-answer: there is no answer
        two    | 15644 | 2         | WA missing-answer: the count 2 is right, but the line
        two    | 15644 | 3         | WA wrong-count: expected 2, got 3: LU is a shortest win
        two    | 15644 | -1        | WA wrong-count: expected 2, got -1
        two    | 15644 | 0         | WA wrong-count
        two    | 13459 | 2         | WA wrong-count: expected 1, got 2
        two    | 13460 | 4294967298 | WA wrong-count: expected 2, got 4294967298
        eleven | 13460 | 11        | WA wrong-count: expected -1, got 11: the shortest win takes 11 tilts, which is over
        none   | 15653 | 1         | WA wrong-count: expected -1, got 1: no tilts drop red alone
        two    | 15644 | 3~LLU     | WA not-optimal: the path wins in 3 tilts, but it can be done in 2: LU
        two    | 15644 | 11~LLLLLLLLLLU | WA not-optimal
        two    | 15644 | 2~LLU     | WA length-mismatch
        two    | 15644 | 3~LU      | WA length-mismatch
        two    | 15644 | 2~LD      | WA red-not-in-hole: tilt 2 (D) is the last, but red is still on the board, at row 3, column 2
        two    | 15644 | 3~LUD     | WA moves-after-win: tilt 2 (U)
        pair   | 15644 | 2~UL      | WA blue-fell: tilt 2 (L): blue drops into the hole along with red
        none   | exact | 1~L       | WA blue-fell: tilt 1 (L): blue drops into the hole along with red, which loses; the answer is -1
        two    | 13460 | 02        | PE number-format: write '02' as 2, with no leading zero or needless sign; otherwise the answer is right
        two    | 13460 | +3        | PE number-format: write '+3' as 3, with no leading zero or needless sign; it is also wrong
        eleven | 13459 | -0        | PE number-format
        two    | 13460 | 2.0       | PE not-a-number
        two    | 13460 | ２        | PE not-a-number
        two    | 15644 | LU        | PE not-a-number
        two    | 15644 | 2~lu      | PE lower-case: the directions must be in capitals; otherwise the answer is right
        two    | 15644 | 2~ld      | PE lower-case: the directions must be in capitals; it is also wrong: tilt 2 (D)
        two    | 15644 | 2~L U     | PE spaced-directions
        two    | 15644 | 2~L,U     | PE bad-direction: letter 2 of the direction string is ','
        two    | 15644 | 2~LU~D    | PE extra-output: the answer is complete, but 'D' follows it; otherwise
        two    | 13460 | 2~LU      | PE extra-output
        none   | 15644 | -1~L      | PE extra-output
        """)
    void givesTheVerdictAndSaysWhy(String board, String problem, String output, String start) {
        CaseResult result = Verifier.verify(Problem.of(problem), BOARDS.get(board), output.replace('~', '\n'));
        assertThat(result.toString()).startsWith(start);
        result.message()
                .ifPresent(message -> assertThat(message.in(Locale.KOREAN))
                        .containsPattern("[가-힣]")
                        .doesNotContain("{"));
    }

    @Test
    void aWinOverTheCapIsWrongOnlyWhereThereIsACap() {
        TestCase eleven = TestCase.builder(BOARDS.get("eleven")).build();
        String path = eleven.solution().path().orElseThrow();
        assertThat(Verifier.verify(Problem.P15644, eleven, "11 " + path).toString())
                .startsWith("WA wrong-count")
                .endsWith("the answer is -1");
        assertThat(Verifier.verify(Problem.EXACT, eleven, "11 " + path).isAccepted())
                .isTrue();
        assertThat(Verifier.verifyMoves(Problem.P13460, eleven, path).isAccepted())
                .isFalse();
        assertThat(Verifier.verifyMoves(Problem.P15653, eleven, path).isAccepted())
                .isTrue();
    }

    @Test
    void aMessageCannotDriveATerminal() {
        assertThat(Verifier.verify(Problem.P13460, BOARDS.get("two"), "\u001b[2J")
                        .toString())
                .contains("'<U+001B>[2J'");
    }
}
