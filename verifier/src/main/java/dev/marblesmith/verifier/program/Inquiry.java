package dev.marblesmith.verifier.program;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Symmetry;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.engine.mistake.Mistake;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Verdict;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What follows a failure: more runs, to find a smaller board that fails in the same way and to tell the suspected
 * mistakes apart. Each stage has a budget of runs and of the program's own time.
 */
final class Inquiry {
    private static final int SURVEY_RUNS = 100;
    private static final int SURVEY_MILLIS = 3000;
    private static final int TIEBREAK_RUNS = 30;
    private static final int TIEBREAK_MILLIS = 4000;
    private static final int PROBE_RUNS = 100;
    private static final int PROBE_MILLIS = 4000;
    private static final int SHRINK_RUNS = 500;
    private static final int SHRINK_MILLIS = 15_000;

    /** Boards to try for a suspect that has a model to pick them, and for one that has none. */
    private static final int AIMED_PROBES = 3;

    private static final int BLIND_PROBES = 8;

    /** Finding a suspect's small boards is a search of its own. */
    private static final int MOST_SUSPECTS = 4;

    private final Problem problem;
    private final Schedule schedule;
    private final Evidence evidence;
    final CaseResult first;
    private CaseResult smallest;
    private int runsLeft;
    private long millisLeft;

    Inquiry(Problem problem, Schedule schedule, Evidence evidence, CaseResult failure) {
        this.problem = problem;
        this.schedule = schedule;
        this.evidence = evidence;
        first = failure;
        smallest = failure;
        evidence.add(failure);
    }

    /** The smallest board so far that has the first failure's verdict and reason. */
    CaseResult smallest() {
        return smallest;
    }

    /** Takes a result into account that was had elsewhere. */
    void consider(CaseResult result) {
        if (result.verdict() == first.verdict()
                && result.reason().equals(first.reason())
                && Shrinks.SMALLER.compare(result.testCase().board(), board()) < 0) {
            smallest = result;
        }
    }

    private Board board() {
        return smallest.testCase().board();
    }

    /** Gathers answers on cases that the test did not reach. */
    void survey(Iterator<TestCase> further) {
        budget(SURVEY_RUNS, SURVEY_MILLIS);
        schedule.run(further, this::hear);
    }

    /** While several mistakes fit, runs boards on which they differ. */
    void breakTies() {
        budget(TIEBREAK_RUNS, TIEBREAK_MILLIS);
        Tiebreak tiebreak = new Tiebreak(problem);
        while (hasBudget()) {
            List<Mistake.Variant> models = evidence.models();
            Optional<Board> telling = models.size() < 2 ? Optional.empty() : tiebreak.between(models);
            if (telling.isEmpty()) {
                return;
            }
            schedule.run(telling.stream().map(this::caseOf).iterator(), this::hear);
        }
    }

    /** Tries small boards that expose each suspect. They clear the innocent, and are smaller than shrinking gets. */
    void probe(Function<Mistake, List<Board>> smallBoards) {
        List<Mistake> fitting = evidence.diagnosis();
        // A program with two mistakes fits neither, but one of them may still explain this failure.
        List<Mistake> suspects = fitting.isEmpty() ? evidence.diagnosis(List.of(smallest)) : fitting;
        budget(PROBE_RUNS, PROBE_MILLIS);
        for (Mistake suspect : suspects.subList(0, Math.min(suspects.size(), MOST_SUSPECTS))) {
            Optional<Mistake.Variant> model = evidence.modelOf(suspect);
            if (!hasBudget()
                    || (model.isEmpty()
                            && !fitting.isEmpty()
                            && !evidence.diagnosis().contains(suspect))) {
                continue;
            }
            List<Board> boards = smallBoards.apply(suspect).stream()
                    .flatMap(board -> Stream.of(Symmetry.values()).map(turn -> turn.apply(board)))
                    .distinct()
                    .filter(board -> !evidence.has(board))
                    .filter(board -> model.isEmpty() || model.orElseThrow().isExposedBy(problem, board))
                    .limit(model.isEmpty() ? BLIND_PROBES : AIMED_PROBES)
                    .toList();
            schedule.run(boards.stream().map(this::caseOf).iterator(), this::hear);
        }
    }

    /** Takes steps for as long as one fails too. False if the budget ended before every step had been tried. */
    boolean shrink() {
        budget(SHRINK_RUNS, SHRINK_MILLIS);
        Optional<Mistake.Variant> model = evidence.models().stream().findFirst();
        Set<String> fruitless = new HashSet<>();
        while (true) {
            CaseResult from = smallest;
            List<Shrinks.Step> steps = new ArrayList<>();
            List<Shrinks.Step> unlikely = new ArrayList<>();
            Set<Board> distinct = new HashSet<>();
            for (Shrinks.Step step : Shrinks.of(board())) {
                if (!evidence.has(step.board()) && distinct.add(step.board())) {
                    boolean likely = !fruitless.contains(step.name())
                            && (model.isEmpty() || model.orElseThrow().isExposedBy(problem, step.board()));
                    (likely ? steps : unlikely).add(step);
                }
            }
            steps.addAll(unlikely);
            if (steps.isEmpty() || !hasBudget()) {
                return steps.isEmpty();
            }
            schedule.run(
                    steps.stream().map(step -> caseOf(step.board())).iterator(),
                    result -> hear(result) && smallest.equals(from));
            steps.stream().filter(step -> evidence.has(step.board())).forEach(step -> fruitless.add(step.name()));
        }
    }

    private TestCase caseOf(Board board) {
        return TestCase.builder(board).id(first.testCase().id()).build();
    }

    private void budget(int runs, long millis) {
        runsLeft = runs;
        millisLeft = millis;
    }

    private boolean hasBudget() {
        return runsLeft > 0 && millisLeft > 0;
    }

    private boolean hear(CaseResult result) {
        evidence.add(result);
        consider(result);
        runsLeft--;
        // Shrinking a timeout only leads to boards on the edge of the limit, so a few of them end it.
        millisLeft -= Math.max(result.timeMillis().orElse(0), result.verdict() == Verdict.TLE ? SHRINK_MILLIS / 4 : 0);
        return hasBudget();
    }
}
