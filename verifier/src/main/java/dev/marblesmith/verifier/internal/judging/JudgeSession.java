package dev.marblesmith.verifier.internal.judging;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.Message;
import dev.marblesmith.verifier.Report;
import dev.marblesmith.verifier.Verdict;
import dev.marblesmith.verifier.internal.Phrase;
import dev.marblesmith.verifier.internal.code.MemoryFault;
import dev.marblesmith.verifier.internal.diagnosis.ObservedAnswers;
import dev.marblesmith.verifier.internal.diagnosis.RunBudget;
import dev.marblesmith.verifier.internal.evidence.JudgedProgram;
import dev.marblesmith.verifier.internal.process.MachineFault;
import dev.marblesmith.verifier.internal.toolchain.Build;
import dev.marblesmith.verifier.internal.toolchain.Rebuilds;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** One test of a program, from its first case to its report. */
public final class JudgeSession {
    private static final int TIMEOUTS_BEFORE_GIVING_UP = 3;

    private final JudgeSettings settings;
    private final Report.Builder report;
    private final CaseRunner caseRunner;
    private final OrderedRunner runner;
    private final ObservedAnswers answers;
    private final @Nullable Rebuilds rebuilds;

    /** What is worth saying but explains no failure, which goes after what does. */
    private final List<Hint> notes = new ArrayList<>();

    private final List<TestCase> keptCases = new ArrayList<>();
    private final Map<Board, CaseResult> afterFailure = new HashMap<>();
    private @Nullable TestCase passed;
    private long count;
    private long countToFailure;
    private long timeouts;

    public JudgeSession(
            JudgeSettings settings, Build.Ready program, @Nullable Rebuilds rebuilds, Report.Builder report) {
        this.rebuilds = rebuilds;
        this.settings = settings;
        this.report = report;
        caseRunner = new CaseRunner(settings, program);
        runner = new OrderedRunner(caseRunner, settings.jobs());
        answers = new ObservedAnswers(settings.problem());
        notes.addAll(program.hints());
    }

    public boolean hasFailed() {
        return answers.hasFailure();
    }

    /** Whether the program has timed out three times, and has finished nothing. A file of boards is one timeout. */
    public boolean neverFinishes() {
        return timeouts == count && count >= (long) TIMEOUTS_BEFORE_GIVING_UP * Math.max(1, settings.boardsPerFile());
    }

    /** Says in the report that so many cases were left out, because the program {@link #neverFinishes}. */
    public void skip(int cases) {
        report.reject(Verdict.TLE, "never-finishes", Message.of(Phrase.onProgram("never-finishes", count, cases)));
    }

    /** How many cases have run. */
    public long count() {
        return count;
    }

    /** Runs cases while {@code goOn} accepts their number. Passes beyond {@code kept} cases are only counted. */
    public void test(Iterator<TestCase> cases, int kept, LongPredicate goOn) {
        runner.run(cases, Math.max(1, settings.boardsPerFile()), result -> {
            if (count++ < kept || !result.isAccepted()) {
                report.add(result);
                keptCases.add(result.testCase());
            } else {
                report.count(result);
            }
            if (!hasFailed()) {
                answers.offer(result);
                countToFailure = count;
            } else if (settings.boardsPerFile() <= 1) {
                afterFailure.put(result.testCase().board(), result);
            }
            timeouts += result.verdict() == Verdict.TLE ? 1 : 0;
            if (result.isAccepted()) {
                passed = result.testCase();
            }
            return goOn.test(count);
        });
    }

    /** How many cases ran up to and with the first failure, or in all if there was none. */
    public long countToFailure() {
        return countToFailure;
    }

    /** The cases whose results the report holds. */
    public List<TestCase> keptCases() {
        return keptCases;
    }

    /**
     * Diagnoses, shrinks and explains the first failure, if there was one.
     *
     * @param tests all the cases of the test, whether or not they have run
     * @param further cases beyond those up to the first failure, whether or not they have run
     */
    public Report finish(List<TestCase> tests, Iterator<TestCase> further) {
        try {
            if (hasFailed()) {
                diagnose(tests, further);
            } else {
                inspect(tests);
            }
        } catch (IOException e) {
            throw MachineFault.of(e);
        }
        notes.forEach(report::hint);
        return report.build();
    }

    private void inspect(List<TestCase> tests) throws IOException {
        if (settings.sanitize()) {
            settings.explaining().update(0, count);
            report.hint(MemoryFault.check(
                    caseRunner.forExplaining(),
                    rebuilds,
                    tests.stream().map(TestCase::board).toList(),
                    settings.explaining()));
        }
        if (passed != null && caseRunner.needsInputFile(passed)) {
            notes.add(new Hint("input-file", Message.of(Phrase.onProgram("hint-input-file", Build.INPUT_FILE))));
        }
    }

    private void diagnose(List<TestCase> tests, Iterator<TestCase> further) throws IOException {
        CaseResult first = answers.firstFailure();
        if (settings.boardsPerFile() > 1 && !first.input().startsWith("1\n")) {
            // The board passes alone, so no single board can be shrunk or diagnosed.
            report.counterexample(first);
            return;
        }
        JudgedProgram program = caseRunner.forExplaining();
        FailureAnalysis.Subject subject = new FailureAnalysis.Subject(
                program,
                (testCase, millis) -> new CaseRunner(settings.withTimeLimit(millis), program.build()).run(testCase),
                kind(),
                rebuilds);
        new FailureAnalysis(settings, subject, answers, afterFailure, tests).addTo(report, further);
    }

    private RunBudget.Kind kind() {
        if (rebuilds == null || rebuilds.isNative()) {
            return RunBudget.Kind.QUICK_TO_START;
        }
        return rebuilds.toolchain().extensions().contains(".py") ? RunBudget.Kind.PYTHON : RunBudget.Kind.SLOW_TO_START;
    }
}
