package dev.marblesmith.benchmarks;

import static dev.marblesmith.benchmarks.Workspace.LAUNCHER;
import static dev.marblesmith.benchmarks.Workspace.SCRATCH;
import static dev.marblesmith.benchmarks.Workspace.print;

import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** Runs the benchmarks from the project's top folder, and prints their tables as Markdown. */
public final class Compare {
    private Compare() {}

    /** Runs the parts that the arguments name, or all. */
    public static void main(String[] arguments) throws IOException, InterruptedException, RunnerException {
        List<String> all = List.of(
                "rates",
                "processes",
                "threads",
                "start",
                "streaming",
                "variety",
                "judging",
                "stress",
                "verdicts",
                "class",
                "datasets",
                "general");
        ClassicGeneration classic = new ClassicGeneration();
        print("JDK %s, %d cores", Runtime.version(), Runtime.getRuntime().availableProcessors());
        for (String part : arguments.length == 0 ? all : List.of(arguments)) {
            print("%n## %s%n", part);
            switch (part) {
                case "rates" -> classic.rates();
                case "processes" -> classic.processes();
                case "threads" -> ClassicGeneration.threads();
                case "start" -> CommandCosts.start();
                case "streaming" -> CommandCosts.streaming();
                case "variety" -> ClassicGeneration.variety();
                case "judging" -> CommandCosts.judging();
                case "stress" -> CommandCosts.stress();
                case "verdicts" -> Verdicts.print(SCRATCH);
                case "class" -> ClassSize.run(LAUNCHER, SCRATCH);
                case "general" -> new OtherRules(LAUNCHER, SCRATCH).run();
                case "datasets" -> new Datasets(LAUNCHER, SCRATCH).print();
                default -> throw new IllegalArgumentException("the parts are " + all + ", not " + part);
            }
        }
    }
}
