package dev.marblesmith.verifier.internal.output;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.internal.text.Quoting;
import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.internal.Phrase;
import dev.marblesmith.verifier.internal.evidence.Evidence;
import dev.marblesmith.verifier.internal.evidence.Hints;
import dev.marblesmith.verifier.internal.evidence.Trial;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Notices output beside the answer, and finds the part that is the answer. */
public final class ExtraOutput {
    private static final Pattern NUMBER = Pattern.compile("-?\\d++");
    private static final Pattern PATH = Pattern.compile("[DLRU]++");

    private static final Pattern ONE_WORD = Pattern.compile("\\S*+");
    private static final Pattern NUMBER_AND_PATH = Pattern.compile("(?i)\\d++[DLRU\\s]*+|\\S*+");
    private static final String UNREADABLE = "?";

    /** Where the answer may be. A line that holds it by chance does not count, since the place must be the same. */
    private enum Place {
        LAST,
        FIRST,
        LAST_WORD;

        String read(Problem problem, String output) {
            String[] parts = output.strip().split(this == LAST_WORD ? "[\\s:=]++" : "\\s*\\n\\s*+", -1);
            for (int i = 0; i < parts.length; i++) {
                int at = this == FIRST ? i : parts.length - 1 - i;
                if (NUMBER.matcher(parts[at]).matches()) {
                    boolean hasPath = problem.printsPath()
                            && at + 1 < parts.length
                            && PATH.matcher(parts[at + 1]).matches();
                    return parts[at] + (hasPath ? "\n" + parts[at + 1] : "");
                }
            }
            return "";
        }
    }

    private ExtraOutput() {}

    /** A right win that is followed by the answer for no win. */
    public static Optional<Hint> twoAnswers(Evidence evidence) {
        Problem problem = evidence.problem();
        String noWin = problem == Problem.P13459 ? "0" : "-1";
        Predicate<Trial> twice = trial -> trial.claimsWin()
                && trial.tokens().endsWith(" " + noWin)
                && trial.withOutput(trial.tokens().substring(0, trial.tokens().length() - noWin.length()))
                        .passed();
        List<Trial> fitting =
                evidence.all().stream().filter(twice.or(Trial::passed)).toList();
        boolean mostlyRight = 4 * fitting.size() >= 3 * evidence.all().size();
        return fitting.stream().anyMatch(twice) && mostlyRight && Trial.haveDifferentAnswers(fitting)
                ? Optional.of(Hints.of("two-answers", "two-answers", noWin))
                : Optional.empty();
    }

    /**
     * Other output on small boards. If the answer can be told from it, the evidence is from then on read without it.
     *
     * @param own trials of boards that are not the test's, whose output may therefore be quoted
     */
    public static Optional<Hint> find(Evidence evidence, List<Trial> own) {
        Problem problem = evidence.problem();
        if (evidence.all().stream().noneMatch(ExtraOutput::hasExtra)) {
            return Optional.empty();
        }
        Place place = Stream.of(Place.values())
                .max(Comparator.comparingInt(
                        each -> rightAt(each, evidence.all()).size()))
                .orElseThrow();
        boolean readable = Trial.haveDifferentAnswers(rightAt(place, evidence.all()));
        Phrase example = own.stream()
                .filter(ExtraOutput::hasExtra)
                .flatMap(trial -> extraLine(trial, readable ? place.read(problem, trial.output()) : null).stream())
                .findFirst()
                .map(line -> Phrase.onFault("such-as", Quoting.quote(line)))
                .orElse(Phrase.onFault("on-some-boards"));
        Phrase where = Phrase.onFault("place-" + place.name());
        if (readable) {
            evidence.readAs(output -> place.read(problem, output));
            // A flood is more of the same output, and leaves the answer unknown.
            if (evidence.holdsEverywhere(trial -> trial.passed() || trial.ending() == Trial.Ending.FLOODED)) {
                long right = evidence.all().stream().filter(Trial::passed).count();
                return Optional.of(Hints.of("debug-output", "debug-output", example, where, right));
            }
        }
        if (!readable) {
            // The first number of such an output need not be its answer, so no later hint may take it for one.
            evidence.readAs(output -> hasExtra(problem, output) ? UNREADABLE : output);
        }
        return Optional.of(Hints.of("extra-output", readable ? "extra-and-wrong" : "extra-output", example, where));
    }

    private static List<Trial> rightAt(Place place, List<Trial> trials) {
        return trials.stream()
                .filter(trial -> trial.withOutput(place.read(trial.problem(), trial.output()))
                        .passed())
                .toList();
    }

    private static boolean hasExtra(Trial trial) {
        return hasExtra(trial.problem(), trial.output()) && !trial.passed();
    }

    private static boolean hasExtra(Problem problem, String output) {
        // A path with spaces in it is a fault of form, which the verdict names.
        return !(problem.printsPath() ? NUMBER_AND_PATH : ONE_WORD)
                .matcher(output.strip())
                .matches();
    }

    /** A line that is surely no part of the answer, which is null if its place is not known. Words are the plainest. */
    private static Optional<String> extraLine(Trial trial, @Nullable String answer) {
        List<String> lines = trial.output()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        List<String> ofAnswer = answer == null ? lines : answer.lines().toList();
        return lines.stream()
                .filter(line ->
                        !NUMBER.matcher(line).matches() && !PATH.matcher(line).matches())
                .findFirst()
                .or(() ->
                        lines.stream().filter(line -> !ofAnswer.contains(line)).findFirst());
    }
}
