package dev.marblesmith.verifier.internal.code;

import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.internal.diagnosis.RunBudget;
import dev.marblesmith.verifier.internal.evidence.Hints;
import dev.marblesmith.verifier.internal.evidence.JudgedProgram;
import dev.marblesmith.verifier.internal.evidence.Trial;
import dev.marblesmith.verifier.internal.process.Executables;
import dev.marblesmith.verifier.internal.process.ProcessResult;
import dev.marblesmith.verifier.internal.toolchain.Build;
import java.util.List;
import java.util.Optional;

/** Notices a program that expects its input in another form, by giving it small boards in that form. */
public final class InputForm {
    private static final int MOST_BOARDS = 8;

    /** Each is a shell filter that rewrites one board. */
    private enum Form {
        NO_LINE_BREAKS("tr -d '\\n'"),
        SPACED_CELLS("sed '1!s/./& /g'"),
        WINDOWS_LINE_BREAKS("awk '{ printf \"%s\\r\\n\", $0 }'"),
        COLUMNS_FIRST("{ read -r rows columns; echo \"$columns $rows\"; cat; }");

        final String filter;

        Form(String filter) {
            this.filter = filter;
        }
    }

    private InputForm() {}

    /** The {@code own} trials are of small boards in the usual form. Only a program that fails most of them is tried. */
    public static Optional<Hint> find(JudgedProgram program, List<Trial> own) {
        // A square board reads the same with its columns first.
        List<Trial> trials = own.stream()
                .filter(trial -> trial.board().rows() != trial.board().columns())
                .limit(MOST_BOARDS)
                .toList();
        List<Trial> failures = trials.stream().filter(trial -> !trial.passed()).toList();
        if (2 * failures.size() <= trials.size()
                || !Trial.haveDifferentAnswers(trials)
                || Executables.find("sh").isEmpty()) {
            return Optional.empty();
        }
        for (Form form : Form.values()) {
            Build.Ready build = program.build().throughShell(form.filter + " | \"$@\"", "sh");
            // One miss is allowed, since the program may have another fault too. Most forms cost two runs.
            int misses = 0;
            for (int i = 0; i < trials.size() && misses < 2; i++) {
                misses += passes(program, build, trials.get(i)) ? 0 : 1;
            }
            if (misses < 2) {
                return Optional.of(Hints.of(
                        "input-form",
                        "input-" + form.name(),
                        trials.size() - misses,
                        trials.size() - failures.size(),
                        trials.size()));
            }
        }
        return Optional.empty();
    }

    private static boolean passes(JudgedProgram program, Build.Ready build, Trial trial) {
        ProcessResult run = program.run(build, trial.board(), RunBudget.LONGEST_RUN_MILLIS);
        return run.succeeded()
                && new Trial(trial.problem(), trial.solution(), Trial.Ending.ANSWERED, run.out()).passed();
    }
}
