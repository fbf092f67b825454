package dev.marblesmith.verifier.internal.diagnosis;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.mistake.internal.FlawedProgram;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Verdict;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Makes a failing board smaller, one step at a time, for as long as the program fails in the same way. */
public final class Shrinker {
    /** Shrinking a timeout only leads to boards on the edge of the limit. */
    private static final int MOST_TIMEOUTS = 4;

    private static final int SHORT_CUTS = 3;

    private final Problem problem;
    private final ProgramRuns program;
    private final ObservedAnswers answers;
    private final RunBudget budget;
    private int timeouts;

    public Shrinker(Problem problem, ProgramRuns program, ObservedAnswers answers, RunBudget budget) {
        this.problem = problem;
        this.program = program;
        this.answers = answers;
        this.budget = budget;
    }

    /**
     * Lowers {@link ObservedAnswers#smallestFailure}. False if the budget ended before every step had been tried.
     *
     * @param failing other boards on which the program fails, which may save many steps
     */
    public boolean shrink(List<Board> failing) {
        Board start = answers.smallestFailure().testCase().board();
        tryInTurn(failing.stream()
                .filter(board -> ShrinkSteps.SMALLER.compare(board, start) < 0 && !answers.has(board))
                .sorted(ShrinkSteps.SMALLER)
                .limit(SHORT_CUTS)
                .toList()
                .stream());
        Optional<FlawedProgram> suspect = ObservedAnswers.isAnswer(answers.firstFailure())
                ? answers.suspects().programs().stream().findFirst()
                : Optional.empty();
        Set<String> triedSteps = new HashSet<>();
        while (true) {
            CaseResult from = answers.smallestFailure();
            List<ShrinkSteps.Step> steps = new ArrayList<>();
            List<ShrinkSteps.Step> unlikely = new ArrayList<>();
            Set<Board> distinct = new HashSet<>();
            for (ShrinkSteps.Step step : ShrinkSteps.of(from.testCase().board())) {
                if (!answers.has(step.board()) && distinct.add(step.board())) {
                    // A step goes last if it was tried on an earlier board, or if the matching variant passes it.
                    boolean likely = !triedSteps.contains(step.name())
                            && (suspect.isEmpty()
                                    || DistinguishingBoards.exposes(problem, step.board(), suspect.orElseThrow()));
                    (likely ? steps : unlikely).add(step);
                }
            }
            steps.addAll(unlikely);
            if (steps.isEmpty() || isSpent()) {
                return steps.isEmpty();
            }
            tryInTurn(steps.stream().map(ShrinkSteps.Step::board));
            if (answers.smallestFailure().equals(from) && !isSpent()) {
                return true;
            }
            steps.stream().filter(step -> answers.has(step.board())).forEach(step -> triedSteps.add(step.name()));
        }
    }

    /** Stops at a board that fails too, since the search then starts again from that. */
    private void tryInTurn(Stream<Board> boards) {
        CaseResult from = answers.smallestFailure();
        program.run(answers.casesOf(boards), result -> {
            answers.add(result);
            timeouts += result.verdict() == Verdict.TLE ? 1 : 0;
            return !isSpent() && answers.smallestFailure().equals(from);
        });
    }

    private boolean isSpent() {
        return budget.isSpent() || timeouts >= MOST_TIMEOUTS;
    }
}
