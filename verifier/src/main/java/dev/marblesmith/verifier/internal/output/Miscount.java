package dev.marblesmith.verifier.internal.output;

import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.internal.Phrase;
import dev.marblesmith.verifier.internal.evidence.Evidence;
import dev.marblesmith.verifier.internal.evidence.Hints;
import dev.marblesmith.verifier.internal.evidence.Trial;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Notices a count that is mostly off by the same amount, though other faults may spoil the rest. */
public final class Miscount {
    private Miscount() {}

    public static Optional<Hint> find(Evidence evidence) {
        List<Trial> winnable =
                evidence.all().stream().filter(trial -> trial.expected() > 0).toList();
        for (int error : List.of(-1, 1, -2, 2)) {
            List<Trial> off = winnable.stream()
                    .filter(trial -> trial.expected() + error >= 0
                            && trial.number().equals(OptionalInt.of(trial.expected() + error)))
                    .toList();
            // A 1 or 0 is no count, and boards with a win all have the same one, so it never gets here.
            if (3 * off.size() >= 2 * winnable.size() && Trial.haveDifferentAnswers(off)) {
                Phrase amount = Phrase.onFault(error > 0 ? "too-great" : "too-small", Math.abs(error));
                return Optional.of(Hints.of("miscount", "miscount", off.size(), winnable.size(), amount));
            }
        }
        return Optional.empty();
    }
}
