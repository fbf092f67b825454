package dev.marblesmith.verifier.internal.diagnosis;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Symmetry;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.engine.mistake.Mistake;
import dev.marblesmith.engine.mistake.internal.Flaw;
import dev.marblesmith.engine.mistake.internal.FlawedProgram;
import dev.marblesmith.engine.mistake.internal.diagnosis.Observations;
import dev.marblesmith.engine.mistake.internal.diagnosis.Suspects;
import dev.marblesmith.verifier.CaseResult;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs a program that gave a wrong answer on more boards, until as few mistakes as possible fit its answers. */
public final class Diagnoser {
    /** Small boards to try for a mistake when a suspect can pick them, and when there is none. */
    private static final int PICKED_BOARDS = 3;

    private static final int UNPICKED_BOARDS = 8;

    /** Finding a mistake's small boards is a search of its own, so only a few mistakes get one. */
    private static final int MOST_MISTAKES = 4;

    /** A test of fewer boards says too little, so the program is run on others too. */
    private static final int FEWEST_BOARDS = 30;

    private static final int MOST_CASES = 100;

    /** So many wrong answers nearly always show whether any mistake fits. */
    private static final int ENOUGH_FAILURES = 12;

    private static final int MOST_TIES = 30;

    /** With fewer runs no mistake could be confirmed, so they are left to the hints. */
    private static final int FEWEST_RUNS = 70;

    /** So many answers, with some wrong ones, stand in for the boards of single tilts if those were not all run. */
    private static final int AMPLE_BOARDS = 60;

    private static final int AMPLE_FAILURES = 3;

    private final Problem problem;
    private final ProgramRuns program;
    private final ObservedAnswers answers;
    private final RunBudget budget;

    public Diagnoser(Problem problem, ProgramRuns program, ObservedAnswers answers, RunBudget budget) {
        this.budget = budget;
        this.problem = problem;
        this.program = program;
        this.answers = answers;
    }

    /**
     * Adds to the observed answers in stages, starting with the cases that follow the first failure.
     *
     * @param singleTilts small boards that try each kind of tilt in each direction
     * @return whether the answers are enough to name a mistake that fits them. One that is not catalogued can look like
     *     one that is, on the few boards that a slow program gets through
     */
    public boolean narrowDown(
            Iterator<TestCase> further, Supplier<List<Board>> singleTilts, Function<Mistake, List<Board>> smallBoards) {
        if (!budget.affords(FEWEST_RUNS)) {
            return false;
        }
        DistinguishingBoards finder = new DistinguishingBoards(
                problem, answers.firstFailure().testCase().board().rules());
        List<TestCase> cases = new ArrayList<>();
        while (cases.size() < MOST_CASES && further.hasNext()) {
            cases.add(further.next());
        }
        budget.beginStep(0.5);
        runCases(cases, () -> answers.count() < FEWEST_BOARDS || answers.failures() < ENOUGH_FAILURES);
        if (answers.count() < FEWEST_BOARDS && !budget.isSpent()) {
            run(finder.varied(FEWEST_BOARDS - answers.count()).stream());
        }
        boolean triedEveryTilt = false;
        if (!answers.suspects().flaws().isEmpty()) {
            budget.beginStep(0.6);
            List<Board> boards = singleTilts.get();
            run(boards.stream().filter(board -> !answers.has(board)).toList().stream());
            triedEveryTilt = boards.stream().allMatch(answers::has);
        }
        if (!answers.suspects().flaws().isEmpty()) {
            // A mistake is named only if it fits the whole test.
            budget.beginStep(0.55);
            runCases(cases, () -> true);
        }
        budget.beginStep(answers.suspects().flaws().isEmpty() ? 0.1 : 0.5);
        breakTies(finder);
        tryTheCap();
        trySmallBoards(smallBoards);
        return triedEveryTilt || (answers.count() >= AMPLE_BOARDS && answers.failures() >= AMPLE_FAILURES);
    }

    /** Runs boards on which the suspect wins at the cap and one tilt past it, unless the cap is suspected already. */
    private void tryTheCap() {
        OptionalInt cap = problem.cap(answers.firstFailure().testCase().board().rules());
        Optional<FlawedProgram> suspect = answers.suspects().programs().stream().findFirst();
        if (budget.isSpent()
                || cap.isEmpty()
                || suspect.isEmpty()
                || suspect.orElseThrow().cap(cap.orElseThrow()) != cap.orElseThrow()) {
            return;
        }
        List<Board> starts = answers.largestFirst().stream()
                .filter(board -> board.size().isOfficial())
                .toList();
        Stream<Board> boards = Stream.of(cap.orElseThrow(), cap.orElseThrow() + 1)
                .flatMap(tilts -> BoardsAtTheCap.find(suspect.orElseThrow(), tilts, PICKED_BOARDS, starts).stream());
        run(boards.filter(board -> !answers.has(board)).toList().stream());
    }

    /** While several suspects fit, runs boards on which they differ. */
    private void breakTies(DistinguishingBoards finder) {
        for (int tie = 0; tie < MOST_TIES && !budget.isSpent(); tie++) {
            List<FlawedProgram> suspects = answers.suspects().programs();
            Optional<Board> board = suspects.size() < 2 ? Optional.empty() : finder.between(suspects);
            if (board.isEmpty()) {
                return;
            }
            run(board.stream());
        }
    }

    /**
     * Runs small boards that expose each suspected mistake. A pass rules that mistake out, and a failure is often a
     * smaller counterexample than shrinking would reach.
     */
    private void trySmallBoards(Function<Mistake, List<Board>> smallBoards) {
        List<Flaw> suspected = answers.suspects().flaws();
        for (Flaw flaw : (suspected.isEmpty() ? explainingSmallestFailure() : suspected)
                .stream().limit(MOST_MISTAKES).toList()) {
            if (budget.isSpent()) {
                return;
            }
            // The boards of an earlier mistake in this loop may have ruled this one out.
            if (!suspected.isEmpty() && !answers.suspects().flaws().contains(flaw)) {
                continue;
            }
            Optional<FlawedProgram> suspect = answers.suspects().programs().stream()
                    .filter(each -> each.faults().has(flaw))
                    .findFirst();
            List<Board> boards = smallBoards.apply(Mistake.of(flaw.id())).stream()
                    .flatMap(board -> Stream.of(Symmetry.values()).map(turn -> turn.apply(board)))
                    .distinct()
                    .filter(board -> !answers.has(board))
                    .filter(board -> suspect.isEmpty() || shows(board, suspect.orElseThrow(), flaw))
                    .limit(suspect.isEmpty() ? UNPICKED_BOARDS : PICKED_BOARDS)
                    .toList();
            run(boards.stream());
        }
    }

    /** Whether a suspect fails on a board because of one of its flaws. */
    private boolean shows(Board board, FlawedProgram suspect, Flaw flaw) {
        return DistinguishingBoards.exposes(problem, board, suspect)
                && !DistinguishingBoards.exposes(problem, board, suspect.without(flaw));
    }

    /** A program that fits no suspect may still have made a catalogued mistake on this board. */
    private List<Flaw> explainingSmallestFailure() {
        CaseResult failure = answers.smallestFailure();
        Observations one = new Observations(problem);
        one.add(failure.testCase().solution(), failure.got().orElse(""));
        return Suspects.alone(one).flaws();
    }

    private void runCases(List<TestCase> cases, BooleanSupplier goOn) {
        if (goOn.getAsBoolean()) {
            program.run(
                    cases.stream()
                            .filter(each -> !answers.has(each.board()))
                            .toList()
                            .iterator(),
                    result -> {
                        answers.add(result);
                        return goOn.getAsBoolean();
                    });
        }
    }

    private void run(Stream<Board> boards) {
        program.run(answers.casesOf(boards), result -> {
            answers.add(result);
            return true;
        });
    }
}
