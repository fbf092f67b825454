package dev.marblesmith.verifier.internal.output;

import dev.marblesmith.internal.text.Quoting;
import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.internal.evidence.Evidence;
import dev.marblesmith.verifier.internal.evidence.Hints;
import dev.marblesmith.verifier.internal.evidence.SmallBoards;
import dev.marblesmith.verifier.internal.evidence.Trial;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Notices a program that prints the same whatever the board. */
public final class ConstantAnswer {
    private ConstantAnswer() {}

    /** The {@code own} trials are of boards that are not the test's, so their output may be quoted. */
    public static Optional<Hint> find(Evidence evidence, List<Trial> own, SmallBoards boards) {
        if (!Trial.haveDifferentAnswers(own)) {
            return Optional.empty();
        }
        String output = own.get(0).tokens();
        Predicate<Trial> same = trial -> trial.answered() && trial.tokens().equals(output);
        if (!own.stream().allMatch(same)
                || !evidence.run(boards.roomyWins()).stream().allMatch(same)
                || !evidence.holdsEverywhere(same)) {
            return Optional.empty();
        }
        String key = switch (output) {
            case "" -> "constant-nothing";
            case "None" -> "constant-none";
            default -> own.get(0).claimsWin() ? "constant" : "constant-no-win";
        };
        return Optional.of(Hints.of(
                "constant-answer", key, Quoting.quote(output), evidence.all().size()));
    }
}
