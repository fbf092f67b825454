package dev.marblesmith.verifier.internal.output;

import dev.marblesmith.internal.text.Quoting;
import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.internal.Phrase;
import dev.marblesmith.verifier.internal.evidence.Evidence;
import dev.marblesmith.verifier.internal.evidence.Hints;
import dev.marblesmith.verifier.internal.evidence.Trial;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Notices a program whose output is never a number, such as None, True or nothing at all. */
public final class NoNumber {
    private static final int FEWEST_BOARDS = 2;

    private static final Pattern INFINITY = Pattern.compile("inf|Infinity|None|\\d{5,19}");

    private NoNumber() {}

    /** The {@code own} trials are of boards that are not the test's, so their output may be quoted. */
    public static Optional<Hint> find(Evidence evidence, List<Trial> own) {
        List<Trial> finished = own.stream().filter(Trial::answered).toList();
        // A number that is too long to be an answer is still a number.
        if (finished.size() < FEWEST_BOARDS
                || !evidence.holdsEverywhere(
                        trial -> !trial.answered() || !trial.tokens().matches("(?s)[-+]?\\d+( .*)?"))) {
            return Optional.empty();
        }
        Phrase instead = finished.stream()
                .map(Trial::tokens)
                .filter(output -> !output.isEmpty())
                .findFirst()
                .map(output ->
                        Phrase.onFault(output.equals("None") ? "prints-none" : "prints-text", Quoting.quote(output)))
                .orElse(Phrase.onFault("prints-nothing"));
        long count = evidence.all().stream().filter(Trial::answered).count();
        return Optional.of(Hints.of(
                "no-number",
                "no-number",
                count,
                Phrase.onFault("asks-" + evidence.problem().id()),
                instead));
    }

    /** For a failure on a board with no win, when there were no runs to spare for more such boards. */
    public static Optional<Hint> startingValue(Evidence evidence) {
        List<Trial> failures = evidence.failures();
        boolean fits = !failures.isEmpty()
                && failures.stream()
                        .allMatch(trial -> trial.expected() <= 0
                                && trial.answered()
                                && INFINITY.matcher(trial.tokens()).matches());
        return fits && Trial.haveDifferentAnswers(evidence.all())
                ? Optional.of(Hints.of(
                        "no-number",
                        "starting-value",
                        Quoting.quote(failures.get(0).tokens())))
                : Optional.empty();
    }
}
