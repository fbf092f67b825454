package dev.marblesmith.verifier.internal.judging;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.ProgressListener;
import dev.marblesmith.engine.mistake.Mistake;
import dev.marblesmith.verifier.internal.process.Limits;
import dev.marblesmith.verifier.internal.sandbox.Isolation;
import dev.marblesmith.verifier.internal.toolchain.Toolchain;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a judge's builder held when the judge was built, with the limits worked out.
 *
 * @param builtWith null for a command
 * @param boardsPerFile 0 if a program gets one board and no count
 */
public record JudgeSettings(
        Problem problem,
        Limits limits,
        Isolation isolation,
        @Nullable Toolchain builtWith,
        int jobs,
        int boardsPerFile,
        boolean allCases,
        boolean shrink,
        Function<Mistake, List<Board>> smallBoards,
        ProgressListener progress,
        boolean sanitize,
        ProgressListener explaining) {
    JudgeSettings withTimeLimit(long millis) {
        Limits shorter = new Limits(millis, limits.megabytes(), limits.spareMegabytes());
        return new JudgeSettings(
                problem,
                shorter,
                isolation,
                builtWith,
                jobs,
                boardsPerFile,
                allCases,
                shrink,
                smallBoards,
                progress,
                sanitize,
                explaining);
    }
}
