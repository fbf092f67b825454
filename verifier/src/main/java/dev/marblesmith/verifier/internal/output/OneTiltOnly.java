package dev.marblesmith.verifier.internal.output;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.internal.evidence.Evidence;
import dev.marblesmith.verifier.internal.evidence.Hints;
import dev.marblesmith.verifier.internal.evidence.Trial;
import java.util.Optional;

/**
 * Notices a search that never gets past its first tilt. Many faults do that, so such answers are no evidence of the
 * catalogued mistakes that happen to give them too.
 */
public final class OneTiltOnly {
    private static final int FEWEST_DEEPER = 4;

    private OneTiltOnly() {}

    public static Optional<Hint> find(Evidence evidence) {
        if (deeper(evidence) < FEWEST_DEEPER
                || evidence.all().stream().noneMatch(Trial::claimsWin)
                || !evidence.holdsEverywhere(OneTiltOnly::fits)) {
            return Optional.empty();
        }
        return Optional.of(Hints.of("one-tilt-only", "one-tilt-only", deeper(evidence)));
    }

    /** Whether such a search would have given this answer. */
    public static boolean fits(Trial trial) {
        return depth(trial) == 1 ? trial.passed() : saysNoWin(trial);
    }

    private static boolean saysNoWin(Trial trial) {
        return trial.tokens().equals(trial.problem() == Problem.P13459 ? "0" : "-1");
    }

    private static long deeper(Evidence evidence) {
        return evidence.all().stream()
                .filter(trial -> depth(trial) > 1 && trial.expected() > 0)
                .count();
    }

    private static int depth(Trial trial) {
        return trial.solution().depth().orElse(0);
    }
}
