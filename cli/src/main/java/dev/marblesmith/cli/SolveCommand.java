package dev.marblesmith.cli;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.formats.TestSetReader;
import dev.marblesmith.formats.TestSetWriter;
import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "solve",
        description = "Print what a right solution prints. As JSON, write the boards as one test set.",
        footer = {
            "  marblesmith solve board.txt --problem 13460",
            "  marblesmith solve board.txt --all",
            "  marblesmith solve tests.json mine.txt -o all.json"
        })
final class SolveCommand extends Subcommand {
    private static final long DEFAULT_LIMIT = 1000;

    @Parameters(paramLabel = "BOARDS", description = "Board text or test sets. Default: stdin.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--all", order = 2, description = "List every optimal path, a line each, under the number.")
    boolean all;

    @Option(
            names = "--limit",
            paramLabel = "N",
            order = 3,
            description = "The most paths that --all lists for a board. Default: " + DEFAULT_LIMIT + ".")
    @Nullable
    Long limit;

    @Mixin
    ProblemOption problem = new ProblemOption();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    String formats() {
        return "text (answers), json or jsonl.";
    }

    @Override
    int run(Console console) throws IOException {
        Format format = output.format(Format.JSONL);
        if (limit != null && (!all || limit < 1)) {
            throw Failure.usage(all ? "--limit must be at least 1" : "--limit goes with --all");
        }
        long paths = !all ? 0 : limit == null ? DEFAULT_LIMIT : limit;
        try (Inputs inputs = new Inputs(console, files);
                Destination out = output.open(console);
                TestSetReader cases = inputs.read()) {
            Problem named = problem.named(cases);
            // Reading a first case before the note keeps it from coming before an error.
            Problem solved = cases.hasNext() ? ProblemOption.orExact(named, console) : Problem.EXACT;
            if (format == Format.TEXT) {
                while (cases.hasNext()) {
                    writeAnswer(console, out.writer, solved, cases.next(), paths);
                }
            } else {
                TestSetWriter set = TestSetWriter.builder(format.forSets())
                        .problem(named)
                        .recipe(cases.recipe())
                        .allPaths(paths)
                        .open(out.writer);
                while (cases.hasNext()) {
                    set.write(cases.next());
                }
                set.finish(cases.isComplete());
            }
            out.commit();
            return Exit.OK;
        }
    }

    private static void writeAnswer(Console console, Writer out, Problem problem, TestCase testCase, long paths)
            throws IOException {
        Solution solution = testCase.solution();
        if (paths == 0 || problem.expectedNumber(solution) <= 0) {
            out.write(problem.expectedOutput(solution));
            return;
        }
        out.write(problem.expectedNumber(solution) + "\n");
        for (Iterator<String> each = solution.optimalPaths().limit(paths).iterator(); each.hasNext(); ) {
            out.write(each.next() + "\n");
        }
        if (solution.optimalPathCount().compareTo(BigInteger.valueOf(paths)) > 0) {
            console.note("case " + testCase.id() + " has " + solution.optimalPathCount()
                    + " optimal paths; --limit lists " + paths);
        }
    }
}
