package dev.marblesmith.verifier.internal.judging;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.engine.mistake.Mistake;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.Message;
import dev.marblesmith.verifier.Report;
import dev.marblesmith.verifier.Verdict;
import dev.marblesmith.verifier.internal.Phrase;
import dev.marblesmith.verifier.internal.diagnosis.BudgetedRuns;
import dev.marblesmith.verifier.internal.diagnosis.BudgetedRuns.Run;
import dev.marblesmith.verifier.internal.diagnosis.Diagnoser;
import dev.marblesmith.verifier.internal.diagnosis.ObservedAnswers;
import dev.marblesmith.verifier.internal.diagnosis.RunBudget;
import dev.marblesmith.verifier.internal.diagnosis.Shrinker;
import dev.marblesmith.verifier.internal.evidence.JudgedProgram;
import dev.marblesmith.verifier.internal.evidence.KnownResults;
import dev.marblesmith.verifier.internal.explanation.Explainer;
import dev.marblesmith.verifier.internal.toolchain.Rebuilds;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that follows a failed verdict. The steps share one budget, so they go in the order of their worth. */
final class FailureAnalysis {
    /** Each step of shrinking a timeout costs a whole limit, so it is done only under limits as short as this. */
    private static final int SHRUNK_TIMEOUT_MILLIS = 250;

    /** Gives the verdict on one case, under a time limit that may be shorter than the test's. */
    interface CaseJudge {
        CaseResult run(TestCase testCase, long millis) throws IOException;
    }

    /**
     * The program, with the ways to run it.
     *
     * @param rebuilds null for a command
     */
    record Subject(
            JudgedProgram program,
            CaseJudge judge,
            RunBudget.Kind kind,
            @Nullable Rebuilds rebuilds) {}

    private final JudgeSettings settings;
    private final CaseJudge judge;
    private final JudgedProgram program;
    private final ObservedAnswers answers;
    private final Map<Board, CaseResult> afterFailure;
    private final List<TestCase> tests;
    private final CaseResult first;
    private final RunBudget budget;
    private final Explainer explainer;

    /**
     * Prepares to look into the first failure.
     *
     * @param answers the results up to that failure
     * @param afterFailure the results of a test that went on
     */
    FailureAnalysis(
            JudgeSettings settings,
            Subject subject,
            ObservedAnswers answers,
            Map<Board, CaseResult> afterFailure,
            List<TestCase> tests) {
        this.settings = settings;
        program = subject.program;
        judge = subject.judge;
        this.answers = answers;
        this.afterFailure = afterFailure;
        this.tests = tests;
        first = answers.firstFailure();
        budget = new RunBudget(subject.kind, answers.millis(), settings.explaining());
        answers.payFrom(budget);
        KnownResults known = new KnownResults(answers::find, board -> Optional.ofNullable(afterFailure.get(board)));
        explainer = new Explainer(settings.problem(), program, subject.rebuilds, tests, known, budget, first);
    }

    /**
     * Adds the counterexample, the mistakes and the hints to a report.
     *
     * @param further cases beyond those up to the first failure
     */
    void addTo(Report.Builder report, Iterator<TestCase> further) throws IOException {
        // The catalogue knows wrong answers, and has nothing to say of a crash or a hang.
        boolean diagnosed = ObservedAnswers.isAnswer(first)
                && new Diagnoser(settings.problem(), this::run, answers, budget)
                        .narrowDown(further, () -> underTestRules(explainer.singleTilts()), settings.smallBoards());
        explainer.explainOutput().forEach(report::hint);
        List<Mistake> mistakes = List.of();
        if (diagnosed && !explainer.answersMeanNothing()) {
            explainer.answers().forEach(trial -> answers.observe(trial.solution(), trial.output()));
            if (!answers.diagnosis().isEmpty()) {
                // The boards near a failure are the likeliest to rule the mistake out, which leaves the tilts to try.
                shrink(0.5);
                mistakes = confirmedMistakes();
            }
        }
        report.likelyMistakes(mistakes).allMistakesApply(!mistakes.isEmpty() && answers.mistakesActTogether());
        if (mistakes.isEmpty()) {
            explainer.explainTilts().forEach(report::hint);
        }
        if (!shrink(1)) {
            report.hint(new Hint("shrink-budget", Message.of(Phrase.onProgram("hint-shrink-budget"))));
        }
        report.counterexample(settings.shrink() ? answers.smallestFailure() : first);
    }

    /** The results that the budget did not reach can rule a mistake out, but never bring one in. */
    private List<Mistake> confirmedMistakes() {
        List<Mistake> named = answers.diagnosis();
        tests.stream()
                .flatMap(test -> Stream.ofNullable(afterFailure.get(test.board())))
                .filter(ObservedAnswers::isAnswer)
                .forEach(result -> answers.observe(
                        result.testCase().solution(), result.got().orElse("")));
        return named.stream().filter(answers.diagnosis()::contains).toList();
    }

    /** False if it should have gone on, but its share of the budget ended. */
    private boolean shrink(double share) {
        if (!settings.shrink()
                || (first.verdict() == Verdict.TLE && settings.limits().millis() > SHRUNK_TIMEOUT_MILLIS)) {
            return true;
        }
        budget.beginStep(share);
        return new Shrinker(settings.problem(), this::run, answers, budget)
                .shrink(underTestRules(explainer.failingBoards()));
    }

    /** The hints' boards have a lower limit on states, which a counterexample should not take along. */
    private List<Board> underTestRules(List<Board> boards) {
        return boards.stream()
                .map(board -> board.under(first.testCase().board().rules()))
                .toList();
    }

    private void run(Iterator<TestCase> cases, Predicate<CaseResult> goOn) {
        new BudgetedRuns(budget, program.jobs())
                .run(
                        cases,
                        this::isWanted,
                        this::work,
                        (each, result) -> result.stream().allMatch(goOn));
    }

    /** A failure that takes a deep board can only be looked into on deep boards, however slow they are. */
    private boolean isWanted(TestCase each) {
        return budget.affords(each.solution())
                || !budget.affords(first.testCase().solution());
    }

    private Callable<Run<CaseResult>> work(TestCase each) {
        long allowed = program.allowed(budget.runMillis());
        Optional<CaseResult> known = Optional.ofNullable(afterFailure.get(each.board()))
                .filter(result -> result.testCase().equals(each));
        return () -> {
            CaseResult result = known.isPresent() ? known.orElseThrow() : judge.run(each, allowed);
            long millis = result.timeMillis().orElse(0);
            // Only the test's own limit makes a timeout.
            boolean givenUp =
                    allowed < settings.limits().millis() && (millis > allowed || result.verdict() == Verdict.TLE);
            return new Run<>(givenUp ? Optional.empty() : Optional.of(result), Math.min(millis, allowed));
        };
    }
}
