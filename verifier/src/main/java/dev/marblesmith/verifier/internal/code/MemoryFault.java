package dev.marblesmith.verifier.internal.code;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.ProgressListener;
import dev.marblesmith.internal.text.Quoting;
import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.internal.evidence.Hints;
import dev.marblesmith.verifier.internal.evidence.JudgedProgram;
import dev.marblesmith.verifier.internal.process.Limits;
import dev.marblesmith.verifier.internal.process.ProcessResult;
import dev.marblesmith.verifier.internal.toolchain.Build;
import dev.marblesmith.verifier.internal.toolchain.Rebuilds;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs a C or C++ program under the compiler's sanitizers, and names the line at which they stop it. */
public final class MemoryFault {
    private static final String ID = "memory-fault";

    /** Sanitizers make a program several times slower and larger. */
    private static final int ROOM = 4;

    /** Addresses differ from run to run, so a cause is cut before its first. */
    private static final Pattern CAUSE = Pattern.compile(
            "runtime error: (.+?)(?: 0x| address| with base|$)|(Assertion '.+' failed)|terminate called after throwing an instance of '(.+)'|ERROR: AddressSanitizer: ([\\w-]++)",
            Pattern.MULTILINE);

    private MemoryFault() {}

    /** After a failure on this board. */
    public static Optional<Hint> find(JudgedProgram program, Rebuilds rebuilds, Board board) throws IOException {
        return rebuilds.sanitized().flatMap(build -> fault(build, run(program, build, board), "memory-fault"));
    }

    /** After a timeout. An optimised C++ function that lacks its return may run on for ever, wherever it is. */
    static Optional<Hint> missingReturn(JudgedProgram program, Rebuilds rebuilds, Board board, long millis)
            throws IOException {
        return rebuilds.sanitized()
                .flatMap(build -> Optional.of(run(program, build, board, millis))
                        .filter(run -> run.err().contains("reached the end of a value-returning function"))
                        .flatMap(run -> fault(build, run, "memory-fault")));
    }

    /** For a program that passed these boards. There is always a hint, since silence would pass for a clean result. */
    public static Hint check(
            JudgedProgram program, @Nullable Rebuilds rebuilds, List<Board> boards, ProgressListener progress)
            throws IOException {
        Optional<Build.Ready> build = rebuilds == null ? Optional.empty() : rebuilds.sanitized();
        int clean = 0;
        for (int i = 0; i < boards.size() && build.isPresent(); i++) {
            progress.update(i, boards.size());
            ProcessResult run = run(program, build.orElseThrow(), boards.get(i));
            Optional<Hint> fault = fault(build.orElseThrow(), run, "memory-fault-passing");
            if (fault.isPresent()) {
                return fault.orElseThrow();
            }
            clean += run.succeeded() ? 1 : 0;
        }
        return Hints.of("sanitizer", clean == 0 ? "sanitizer-missing" : "sanitizer-clean", clean, boards.size());
    }

    private static ProcessResult run(JudgedProgram program, Build.Ready build, Board board) {
        return run(program, build, board, program.limits().millis());
    }

    private static ProcessResult run(JudgedProgram program, Build.Ready build, Board board, long millis) {
        int megabytes = program.limits().megabytes();
        return program.run(build, board, new Limits(ROOM * millis, megabytes, ROOM * megabytes));
    }

    private static Optional<Hint> fault(Build.Ready build, ProcessResult run, String key) {
        Matcher cause = CAUSE.matcher(run.err());
        if (run.succeeded() || !cause.find()) {
            return Optional.empty();
        }
        String words = IntStream.rangeClosed(1, cause.groupCount())
                .mapToObj(cause::group)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
        String report = run.err().substring(run.err().lastIndexOf('\n', cause.start()) + 1);
        return new ProgramText(build)
                .namedIn(report).stream()
                        .findFirst()
                        .map(line -> Hints.of(ID, key, line.phrase(), Quoting.printable(Quoting.shorten(words, 120))));
    }
}
