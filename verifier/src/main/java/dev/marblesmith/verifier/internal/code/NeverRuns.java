package dev.marblesmith.verifier.internal.code;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.internal.text.Quoting;
import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.internal.diagnosis.RunBudget;
import dev.marblesmith.verifier.internal.evidence.Hints;
import dev.marblesmith.verifier.internal.evidence.JudgedProgram;
import dev.marblesmith.verifier.internal.evidence.Trial;
import dev.marblesmith.verifier.internal.process.ProcessResult;
import dev.marblesmith.verifier.internal.toolchain.Build;
import dev.marblesmith.verifier.internal.toolchain.Rebuilds;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Shows the lines that no board reaches. A search that finds nothing has answers that point nowhere, but the branch
 * that it never takes, such as the one for a win, does.
 */
public final class NeverRuns {
    private static final int FEWEST_BOARDS = 12;
    private static final int MOST_SHOWN = 5;
    private static final int LONGEST_LINE = 100;

    /** A right program does not pass these tests on small boards either: those for the cap and for the board's edge. */
    private static final Pattern SELDOM_TRUE = Pattern.compile(
            "(?:>=?|==)\\s*+(?:9|10|11)\\b|<\\s*+0\\s*+(?:or|\\|\\|)|not\\s*+\\(?0\\s*+<=?|\\bexcept\\b|\\bcatch\\b");

    private final JudgedProgram program;
    private final ProgramText text;
    private final RunBudget budget;

    /** The program pays for its runs from this budget. */
    public NeverRuns(JudgedProgram program, ProgramText text, RunBudget budget) {
        this.program = program;
        this.text = text;
        this.budget = budget;
    }

    /**
     * Traces the program on these boards.
     *
     * @param behavesAsBefore whether a traced run still shows the fault, which another build need not
     */
    public Optional<Hint> find(
            Rebuilds rebuilds, Problem problem, List<Solution> boards, Predicate<Trial> behavesAsBefore)
            throws IOException {
        Optional<Build.Ready> traced = rebuilds.traced(program.build());
        LineCoverage coverage = new LineCoverage(text);
        List<Trial> trials = new ArrayList<>();
        for (Solution each : boards) {
            if (traced.isEmpty() || budget.isSpent()) {
                break;
            }
            ProcessResult run = program.run(traced.orElseThrow(), each.board(), budget.runMillis());
            Trial trial = new Trial(problem, each, Trial.Ending.ANSWERED, run.out());
            if (!run.succeeded() || !behavesAsBefore.test(trial) || !coverage.add(run.err())) {
                return Optional.empty();
            }
            trials.add(trial);
        }
        List<List<SourceLine>> stretches = coverage.unreached().stream()
                .filter(stretch -> !isSeldomReached(stretch))
                .toList();
        if (trials.size() < FEWEST_BOARDS || !Trial.haveDifferentAnswers(trials) || stretches.isEmpty()) {
            return Optional.empty();
        }
        long wins = trials.stream().filter(trial -> trial.expected() > 0).count();
        String key = stretches.size() > MOST_SHOWN ? "never-runs-among" : "never-runs";
        return Optional.of(Hints.of("never-runs", key, trials.size(), wins, listing(stretches), stretches.size()));
    }

    /** A long stretch behind such a test is the search itself, which a test that is the wrong way round shuts out. */
    private static boolean isSeldomReached(List<SourceLine> stretch) {
        return stretch.size() <= 3
                && stretch.get(0).previous().stream()
                        .anyMatch(test -> SELDOM_TRUE.matcher(test.text()).find());
    }

    /** The start of each of the longest stretches, under the line that leads to it. */
    private static String listing(List<List<SourceLine>> stretches) {
        return stretches.stream()
                .sorted(Comparator.comparingInt(stretch -> -stretch.size()))
                .limit(MOST_SHOWN)
                .sorted(Comparator.comparingInt(stretches::indexOf))
                .map(NeverRuns::excerpt)
                .collect(Collectors.joining("\n", ":", ""));
    }

    private static String excerpt(List<SourceLine> stretch) {
        SourceLine first = stretch.get(0);
        String end = stretch.size() > 1 ? "-" + stretch.get(stretch.size() - 1).number() : "";
        return first.previous()
                        .map(test -> row(' ', test, " ".repeat(end.length())))
                        .orElse("")
                + row('x', first, end);
    }

    private static String row(char mark, SourceLine line, String afterNumber) {
        return "\n    " + mark + " " + Quoting.printable(line.file()) + ":" + line.number() + afterNumber + "  "
                + line.quoted(LONGEST_LINE);
    }
}
