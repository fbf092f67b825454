package dev.marblesmith.verifier.internal.judging;

import static dev.marblesmith.verifier.internal.explanation.FakePrograms.search;
import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.ProgressListener;
import dev.marblesmith.engine.Rules;
import dev.marblesmith.engine.Solver;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.engine.mistake.Mistake;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.Report;
import dev.marblesmith.verifier.Verdict;
import dev.marblesmith.verifier.Verifier;
import dev.marblesmith.verifier.internal.diagnosis.ObservedAnswers;
import dev.marblesmith.verifier.internal.diagnosis.RunBudget;
import dev.marblesmith.verifier.internal.evidence.JudgedProgram;
import dev.marblesmith.verifier.internal.explanation.FakePrograms;
import dev.marblesmith.verifier.internal.process.Limits;
import dev.marblesmith.verifier.internal.process.ProcessResult;
import dev.marblesmith.verifier.internal.sandbox.Isolation;
import dev.marblesmith.verifier.internal.toolchain.Build;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The programs here only say how long they took, so the budget is tested without a clock. */
class FailureAnalysisTest {
    private static final Problem PROBLEM = Problem.P13460;
    private static final List<TestCase> TESTS = FakePrograms.tests(Rules.CLASSIC);
    private static final Limits LIMITS = new Limits(8000, 64, 0);

    /** Two runs go side by side for at most 8.3 s. */
    private static final long MOST_MILLIS = 2 * 8300;

    private final AtomicLong spent = new AtomicLong();

    private record Fake(Function<Board, String> answer, ToLongFunction<Board> millis) {
        CaseResult judge(TestCase testCase, long limit) {
            long took = millis.applyAsLong(testCase.board());
            CaseResult.Builder result = took > limit
                    ? CaseResult.builder(testCase, Verdict.TLE)
                    : Verifier.verify(PROBLEM, testCase, answer.apply(testCase.board())).toBuilder();
            return result.timeMillis(Math.min(took, limit)).build();
        }

        ProcessResult run(Board board, long limit) {
            long took = millis.applyAsLong(board);
            return took > limit
                    ? new ProcessResult(ProcessResult.Ending.OUT_OF_TIME, -1, 0, "", "", limit, limit, 0)
                    : new ProcessResult(ProcessResult.Ending.EXITED, 0, 0, answer.apply(board), "", took, took, 0);
        }
    }

    /** It misses every win of two tilts, which no catalogued mistake does. */
    private static String uncatalogued(Board board) {
        return FakePrograms.right(PROBLEM, board).replace("2", "-1");
    }

    private static String catalogued(Board board) {
        return search(PROBLEM, board, FakePrograms.BOTH_DROP_WINS);
    }

    private Report analyse(Fake fake, int jobs, boolean allCases) throws IOException {
        ObservedAnswers answers = new ObservedAnswers(PROBLEM);
        Map<Board, CaseResult> afterFailure = new HashMap<>();
        List<TestCase> further = new ArrayList<>();
        for (TestCase test : TESTS) {
            if (!answers.hasFailure()) {
                answers.offer(fake.judge(test, LIMITS.millis()));
            } else {
                further.add(test);
            }
        }
        if (allCases) {
            further.forEach(test -> afterFailure.put(test.board(), fake.judge(test, LIMITS.millis())));
        }
        JudgedProgram program = new JudgedProgram(
                new Build.Ready(
                        List.of("fake"), Map.of(), List.of(), List.of(), Map.of("copy.py", "fake.py"), List.of(), null),
                LIMITS,
                jobs,
                (build, board, limits) -> {
                    ProcessResult run = fake.run(board, limits.millis());
                    spent.addAndGet(run.millis());
                    return run;
                });
        FailureAnalysis.CaseJudge judge = (testCase, limit) -> {
            CaseResult result = fake.judge(testCase, limit);
            spent.addAndGet(result.timeMillis().orElseThrow());
            return result;
        };
        JudgeSettings settings = new JudgeSettings(
                PROBLEM,
                LIMITS,
                Isolation.NONE,
                null,
                jobs,
                0,
                allCases,
                true,
                mistake -> List.of(),
                ProgressListener.NONE,
                false,
                ProgressListener.NONE);
        Report.Builder report = Report.builder(PROBLEM).add(answers.firstFailure());
        new FailureAnalysis(
                        settings,
                        new FailureAnalysis.Subject(program, judge, RunBudget.Kind.PYTHON, null),
                        answers,
                        afterFailure,
                        TESTS)
                .addTo(report, further.iterator());
        return report.build();
    }

    private static List<Object> told(Report report) {
        return List.of(
                report.likelyMistakes(),
                report.hints().stream().map(hint -> hint.in(Locale.ENGLISH)).toList(),
                report.counterexample().orElseThrow().testCase().board());
    }

    @ParameterizedTest
    @ValueSource(longs = {300, 700, 2000})
    void aSlowProgramIsToldItsTiltWithinTheBudget(long millis) throws IOException {
        Report report = analyse(new Fake(FailureAnalysisTest::uncatalogued, board -> millis), 1, false);

        assertThat(report.hintDetails()).extracting(Hint::id).contains("wrong-tilt");
        assertThat(spent).hasValueBetween(millis, MOST_MILLIS);
    }

    @Test
    void boardsOnWhichItHangsCostNoWholeLimitAndAreNoCounterexample() throws IOException {
        Report report = analyse(
                new Fake(FailureAnalysisTest::uncatalogued, board -> board.rows() < 5 ? Long.MAX_VALUE : 50), 1, false);

        assertThat(report.counterexample().orElseThrow().verdict()).isEqualTo(Verdict.WA);
        assertThat(spent).hasValueBetween(1000, MOST_MILLIS);
    }

    @Test
    void aPositionInventedAfterBothDropIsShownThoughBoardsWithNoWinHang() throws IOException {
        // It goes on from a tilt in which both drop, and wins with one tilt more.
        Function<Board, String> invents = board -> {
            int withoutBlue = Integer.parseInt(catalogued(board));
            int right = Integer.parseInt(FakePrograms.right(PROBLEM, board).strip());
            return String.valueOf(withoutBlue == right ? right : withoutBlue + 1);
        };
        Report report = analyse(new Fake(invents, board -> invents.apply(board).equals("-1") ? 3000 : 50), 1, false);

        assertThat(report.hints().get(0).in(Locale.ENGLISH))
                .contains("a move here that does not exist", "both red and blue drop");
    }

    @Test
    void aSearchThatStopsAfterOneTiltIsGivenNoMistakeThatHappensToFit() throws IOException {
        Function<Board, String> program = board -> Solver.solve(board).depth().orElse(0) == 1 ? "1" : "-1";
        Report report = analyse(new Fake(program, board -> 50), 1, false);

        assertThat(report.likelyMistakes()).isEmpty();
        assertThat(report.hintDetails()).extracting(Hint::id).startsWith("one-tilt-only");
    }

    @Test
    void anInfinityIsPointedOutThoughItShowsOnOneBoard() throws IOException {
        Board noWin = TESTS.stream()
                .filter(test -> test.solution().depth().isEmpty())
                .findFirst()
                .orElseThrow()
                .board();
        Fake fake = new Fake(board -> board.equals(noWin) ? "inf" : FakePrograms.right(PROBLEM, board), board -> 50);

        assertThat(analyse(fake, 1, false).hints().get(0).in(Locale.ENGLISH))
                .contains("'inf'", "when the search finds nothing");
    }

    @Test
    void aFewAnswersNameNoMistake() throws IOException {
        assertThat(analyse(new Fake(FailureAnalysisTest::catalogued, board -> 50), 1, false)
                        .likelyMistakes())
                .contains(Mistake.of("both-fall-wins"));
        assertThat(analyse(new Fake(FailureAnalysisTest::catalogued, board -> 300), 1, false)
                        .likelyMistakes())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(longs = {50, 300})
    void neitherAClassNorMoreJobsChangeWhatItIsTold(long millis) throws IOException {
        Fake fake = new Fake(FailureAnalysisTest::uncatalogued, board -> millis);

        assertThat(told(analyse(fake, 4, true))).isEqualTo(told(analyse(fake, 1, false)));
    }

    @Test
    void theTimesOfAnOrdinaryProgramDecideNothing() throws IOException {
        Fake uneven = new Fake(
                FailureAnalysisTest::uncatalogued,
                board -> 20 + Math.floorMod(board.toText().hashCode(), 50));

        assertThat(told(analyse(uneven, 2, false)))
                .isEqualTo(told(analyse(new Fake(FailureAnalysisTest::uncatalogued, board -> 10), 2, false)));
    }
}
