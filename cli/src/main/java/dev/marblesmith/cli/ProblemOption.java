package dev.marblesmith.cli;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.formats.TestSetReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --problem} flag, and what stands in for it. */
final class ProblemOption {
    @Option(names = "--problem", paramLabel = "P", order = 1, description = "13459, 13460, 15644, 15653 or exact.")
    @Nullable
    Problem given;

    /** The flag, or else the set's problem, or else null. */
    @Nullable
    Problem named(TestSetReader set) {
        return given != null ? given : set.problem().orElse(null);
    }

    /** The named problem, or {@code exact} with a note that says so. */
    static Problem orExact(@Nullable Problem named, Console console) {
        if (named == null) {
            console.note("no problem is named, so this is 'exact': depth and path, with no cap; see --problem");
        }
        return named == null ? Problem.EXACT : named;
    }

    /** The named problem, for a command that must not guess. */
    static Problem required(@Nullable Problem named) {
        if (named == null) {
            throw Failure.usage("name the problem with --problem: 13459, 13460, 15644, 15653 or exact");
        }
        return named;
    }
}
