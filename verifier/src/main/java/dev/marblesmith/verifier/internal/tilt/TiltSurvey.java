package dev.marblesmith.verifier.internal.tilt;

import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.internal.diagnosis.RunBudget;
import dev.marblesmith.verifier.internal.evidence.Evidence;
import dev.marblesmith.verifier.internal.evidence.SmallBoards;
import dev.marblesmith.verifier.internal.evidence.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Looks for what a program's failures share and for its wrong tilt, and puts the better supported first. */
public final class TiltSurvey {
    /** With fewer failures on small boards, more are looked for among the tests. */
    private static final int ENOUGH_FAILURES = 6;

    private TiltSurvey() {}

    /** Given the trials of {@link TiltBoards}. */
    public static List<Hint> hints(Evidence evidence, SmallBoards boards, RunBudget budget, List<Trial> singleTilts) {
        Optional<OnlyWhen.Finding> when = describe(evidence, boards, budget);
        Optional<WrongTilt.Finding> tilt = Optional.empty();
        if (when.filter(OnlyWhen.Finding::settled).isEmpty()) {
            budget.beginStep(budget.affords(RunBudget.RUNS_FOR_OUTPUT) ? 0.8 : 1);
            tilt = new WrongTilt(evidence, boards, when.flatMap(OnlyWhen.Finding::tilts)).find(singleTilts);
        }
        List<Hint> hints = new ArrayList<>();
        // The search for the tilt runs more boards, and any of them may have refuted the description.
        when = when.filter(finding -> evidence.failures().stream().allMatch(finding.fits()));
        when.ifPresent(finding -> hints.add(finding.hint()));
        // One position with another kind of tilt would lead away from the kind that all failures share.
        boolean namesTilt = when.flatMap(OnlyWhen.Finding::tilts).isPresent();
        tilt.filter(finding -> !namesTilt || finding.corroborated() || finding.doubtful())
                .ifPresent(finding -> hints.add(finding.corroborated() ? 0 : hints.size(), finding.hint()));
        return hints;
    }

    /** What the failures share, without a search for a tilt. */
    public static Optional<Hint> description(Evidence evidence, SmallBoards boards, RunBudget budget) {
        return describe(evidence, boards, budget).map(OnlyWhen.Finding::hint);
    }

    private static Optional<OnlyWhen.Finding> describe(Evidence evidence, SmallBoards boards, RunBudget budget) {
        if (!budget.affords(RunBudget.RUNS_FOR_A_SURVEY)) {
            return Optional.empty();
        }
        budget.beginStep(0.65);
        evidence.runTests(ENOUGH_FAILURES);
        return new OnlyWhen(evidence, boards).find();
    }
}
