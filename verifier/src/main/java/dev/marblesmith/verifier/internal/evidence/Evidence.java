package dev.marblesmith.verifier.internal.evidence;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.internal.diagnosis.BudgetedRuns;
import dev.marblesmith.verifier.internal.diagnosis.BudgetedRuns.Run;
import dev.marblesmith.verifier.internal.diagnosis.ObservedAnswers;
import dev.marblesmith.verifier.internal.diagnosis.RunBudget;
import dev.marblesmith.verifier.internal.process.ProcessResult;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The runs that explanations rest on.
 *
 * <p>Only boards that an explanation asks for count as evidence. The test's own results save runs but add nothing, so a
 * program is told the same whether its test stopped at the first failure or went on.
 */
public final class Evidence {
    private static final int MOST_TESTS = 100;

    /** A result keeps only the start of a long output. */
    private static final int WHOLE_OUTPUT = 4000;

    private final Problem problem;
    private final JudgedProgram program;
    private final List<TestCase> tests;
    private final KnownResults known;
    private final RunBudget budget;
    private final Map<Board, Optional<Trial>> trials = new LinkedHashMap<>();

    /** The trials as they are now read, and whether each passed. A long output is slow to read again and again. */
    private final IdentityHashMap<Trial, Trial> asRead = new IdentityHashMap<>();

    private final IdentityHashMap<Trial, Boolean> passes = new IdentityHashMap<>();
    private UnaryOperator<String> reading = UnaryOperator.identity();

    public Evidence(
            Problem problem, JudgedProgram program, List<TestCase> tests, KnownResults known, RunBudget budget) {
        this.problem = problem;
        this.program = program;
        this.tests = tests;
        this.known = known;
        this.budget = budget;
    }

    public Problem problem() {
        return problem;
    }

    /** From now on, takes this part of every output for the answer. */
    public void readAs(UnaryOperator<String> part) {
        reading = part;
        asRead.clear();
    }

    /** Every trial so far, in the order of asking. */
    public List<Trial> all() {
        return trialsOf(trials.keySet());
    }

    /** The trials that ended in an answer, with all that they printed. */
    public List<Trial> answersAsPrinted() {
        return trials.values().stream()
                .flatMap(Optional::stream)
                .filter(Trial::answered)
                .toList();
    }

    /** Whether the board was run, and took too long to show anything. */
    public boolean gaveUpOn(Board board) {
        return has(board) && trialsOf(List.of(board)).isEmpty();
    }

    public List<Trial> failures() {
        return all().stream()
                .filter(trial -> !passes.computeIfAbsent(trial, Trial::passed))
                .toList();
    }

    public boolean has(Board board) {
        return trials.containsKey(board);
    }

    /** Runs the positions that follow a failure. No others would do, so they are run however deep they are. */
    public List<Trial> runPositions(List<Board> positions) {
        runWhile(
                positions.stream()
                        .flatMap(each -> SmallBoards.solve(each).stream())
                        .toList(),
                each -> true,
                trial -> true);
        return trialsOf(positions);
    }

    /** The trials of these boards, without those that the budget did not allow. */
    public List<Trial> run(List<Solution> boards) {
        runWhile(boards, budget::affords, trial -> true);
        return trialsOf(boards.stream().map(Solution::board).distinct().toList());
    }

    /** Runs the test's own cases until so many trials have failed. */
    public void runTests(int enoughFailures) {
        if (failures().size() < enoughFailures) {
            runWhile(
                    someTests(),
                    budget::affords,
                    trial -> trial.passed() || failures().size() < enoughFailures);
        }
    }

    /** Whether a claim about single runs holds for every trial, the test's cases among them, and every known result. */
    public boolean holdsEverywhere(Predicate<Trial> claim) {
        if (!all().stream().allMatch(claim)) {
            return false;
        }
        runWhile(someTests(), budget::affords, claim);
        Stream<Trial> unasked = tests.stream()
                .map(TestCase::board)
                .filter(board -> !has(board))
                .flatMap(board ->
                        known.paid().apply(board).or(() -> known.unpaid().apply(board)).stream())
                .filter(Evidence::isWhole)
                .map(result -> read(recall(result)));
        return Stream.concat(all().stream(), unasked).allMatch(claim);
    }

    /** Whether a board can be drawn without giving away a test: no test has its walls and holes. */
    public boolean mayShow(Board board) {
        return tests.stream()
                .map(TestCase::board)
                .noneMatch(
                        test -> test.size().equals(board.size()) && layout(test).equals(layout(board)));
    }

    /** The board's text without its marbles. */
    public static String layout(Board board) {
        return board.toString().replace('R', '.').replace('B', '.');
    }

    /** Sets run from small to large, and some of each are needed before the budget ends. */
    private List<Solution> someTests() {
        List<TestCase> shuffled = new ArrayList<>(tests);
        Collections.shuffle(shuffled, new Random(0));
        return shuffled.stream().limit(MOST_TESTS).map(TestCase::solution).toList();
    }

    private void runWhile(List<Solution> boards, Predicate<Solution> wanted, Predicate<Trial> goOn) {
        boolean going = true;
        for (Solution each : boards) {
            Optional<Trial> paid =
                    known.paid().apply(each.board()).filter(Evidence::isWhole).map(this::recall);
            if (paid.isPresent() && trials.putIfAbsent(each.board(), paid) == null) {
                going = going && goOn.test(read(paid.orElseThrow()));
            }
        }
        if (going) {
            new BudgetedRuns(budget, program.jobs())
                    .run(
                            boards.iterator(),
                            each -> !has(each.board()) && wanted.test(each),
                            this::work,
                            (each, trial) -> {
                                trials.put(each.board(), trial);
                                return trial.map(this::read).stream().allMatch(goOn);
                            });
        }
    }

    private Callable<Run<Trial>> work(Solution solution) {
        Optional<CaseResult> unpaid = known.unpaid().apply(solution.board()).filter(Evidence::isWhole);
        if (unpaid.isEmpty()) {
            return () -> launch(solution);
        }
        long millis = unpaid.orElseThrow().timeMillis().orElse(0);
        long allowed = program.allowed(budget.runMillis());
        return () -> new Run<>(unpaid.filter(result -> millis <= allowed).map(this::recall), Math.min(millis, allowed));
    }

    private List<Trial> trialsOf(Collection<Board> boards) {
        return boards.stream()
                .flatMap(board -> trials.getOrDefault(board, Optional.empty()).stream())
                .map(this::read)
                .toList();
    }

    private Trial read(Trial trial) {
        return asRead.computeIfAbsent(trial, printed -> printed.withOutput(reading.apply(printed.output())));
    }

    private static boolean isWhole(CaseResult result) {
        return ObservedAnswers.isAnswer(result) && result.got().orElse("").length() < WHOLE_OUTPUT;
    }

    private Trial recall(CaseResult result) {
        return new Trial(
                problem,
                result.testCase().solution(),
                Trial.Ending.ANSWERED,
                result.got().orElse(""));
    }

    private Run<Trial> launch(Solution solution) {
        ProcessResult run = program.run(program.build(), solution.board(), budget.runMillis());
        Optional<Trial.Ending> ending = switch (run.ending()) {
            case EXITED -> Optional.of(run.succeeded() ? Trial.Ending.ANSWERED : Trial.Ending.CRASHED);
            case FLOODED_OUT -> Optional.of(Trial.Ending.FLOODED);
            default -> Optional.empty();
        };
        return new Run<>(ending.map(how -> new Trial(problem, solution, how, ends(run.out()))), run.millis());
    }

    /** An answer among other output is looked for at either end, so the middle of a long output is let go. */
    private static String ends(String output) {
        int kept = 4 * WHOLE_OUTPUT;
        return output.length() <= 2 * kept
                ? output
                : output.substring(0, kept) + "...\n..." + output.substring(output.length() - kept);
    }
}
