package dev.marblesmith.verifier.internal.code;

import dev.marblesmith.engine.Board;
import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.internal.diagnosis.RunBudget;
import dev.marblesmith.verifier.internal.evidence.Hints;
import dev.marblesmith.verifier.internal.evidence.JudgedProgram;
import dev.marblesmith.verifier.internal.evidence.Trial;
import dev.marblesmith.verifier.internal.process.Executables;
import dev.marblesmith.verifier.internal.toolchain.Build;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Notices a program that never reads its input, as when a sample is left in its source. */
public final class UnreadInput {
    private static final String PRINT_UNREAD = "\"$@\" > /dev/null; cat";

    private UnreadInput() {}

    /** For a program built from source that printed the same in all these trials. */
    public static Optional<Hint> find(JudgedProgram program, List<Trial> trials) {
        // The board is also in that file, so a program that names it may have read it.
        boolean mayReadFile = program.build().namedInputs().contains(Build.INPUT_FILE);
        if (mayReadFile || Executables.find("sh").isEmpty()) {
            return Optional.empty();
        }
        boolean unread = Stream.of(trials.get(0), trials.get(trials.size() - 1))
                .allMatch(trial -> leavesUnread(program, trial.board()));
        return unread ? Optional.of(Hints.of("unread-input", "unread-input")) : Optional.empty();
    }

    /** Whether all of the board is still in stdin when the program ends. */
    static boolean leavesUnread(JudgedProgram program, Board board) {
        Build.Ready build = program.build().throughShell(PRINT_UNREAD, "sh");
        return program.run(build, board, RunBudget.LONGEST_RUN_MILLIS).out().endsWith(board.toText());
    }
}
