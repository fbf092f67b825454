package dev.marblesmith.cli;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.mistake.Mistake;
import dev.marblesmith.generator.Suite;
import dev.marblesmith.verifier.program.Judge;
import dev.marblesmith.verifier.program.Program;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that {@code judge} and {@code stress} share. */
final class RunOptions {
    static final String NOT_A_SANDBOX =
            "%nThis is not a sandbox: the program can do whatever you can. Run other people's"
                    + " code in a container (docker run --rm --network none ...); docs/judging.md has the recipe.";

    @Option(
            names = "--cmd",
            paramLabel = "COMMAND",
            order = 2,
            description = "Run this in place of a source file. Quotes group words; no shell is used.")
    @Nullable
    String command;

    @Option(
            names = "--time-limit",
            paramLabel = "TIME",
            converter = TimeSpan.class,
            order = 20,
            description = "For each case, in seconds or as 500ms. Default: 2; Java 5, Python 8.")
    @Nullable
    Duration timeLimit;

    @Option(
            names = "--memory-limit",
            paramLabel = "MB",
            converter = Megabytes.class,
            order = 21,
            description = "For each case. Default: 512; Java 1040, Python 1056.")
    @Nullable
    Integer memoryLimit;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            order = 22,
            description = "Cases at a time. Default: one for each core.")
    @Nullable
    Integer jobs;

    @Option(names = "--no-shrink", order = 23, description = "Show the failing board as it is.")
    boolean noShrink;

    /** The programs of a class often share a mistake. */
    private final Map<Mistake, List<Board>> smallBoards = new HashMap<>();

    /** The one program that the arguments name. */
    Program program(List<Path> solutions) {
        if (solutions.isEmpty() == (command == null)) {
            throw Failure.usage(
                    command == null
                            ? "name a solution file, or give --cmd"
                            : "give a solution file or --cmd, not both");
        }
        String line = command;
        return line == null
                ? Program.source(solutions.get(0))
                : Failure.unlessRefused(() -> Program.command(Words.split(line)));
    }

    /** Where a problem's number may stand. */
    List<String> paths(List<Path> solutions) {
        return command != null
                ? Words.split(command)
                : solutions.stream()
                        .map(file -> file.toAbsolutePath().normalize().toString())
                        .toList();
    }

    Judge.Builder judge(Problem problem, Program program) {
        return Failure.unlessRefused(() -> {
            Judge.Builder judge = Judge.builder(problem, program)
                    .shrink(!noShrink)
                    .smallBoards(mistake ->
                            smallBoards.computeIfAbsent(mistake, each -> Suite.smallBoardsExposing(problem, each)));
            if (timeLimit != null) {
                judge.timeLimit(timeLimit);
            }
            if (memoryLimit != null) {
                judge.memoryLimitMegabytes(memoryLimit);
            }
            return jobs == null ? judge : judge.jobs(jobs);
        });
    }

    /** The {@code stress} command for the same program and limits, ready to paste. */
    String stressCommand(Problem problem, Program program) {
        String file = program.toString();
        return "marblesmith stress "
                + (command != null
                        ? "--cmd " + Words.quote(command)
                        : Words.quote(file.startsWith("-") ? "./" + file : file))
                + " --problem " + problem
                + (timeLimit == null ? "" : " --time-limit " + timeLimit.toMillis() + "ms")
                + (memoryLimit == null ? "" : " --memory-limit " + memoryLimit);
    }
}
