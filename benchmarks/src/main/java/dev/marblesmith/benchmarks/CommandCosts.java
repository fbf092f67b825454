package dev.marblesmith.benchmarks;

import static dev.marblesmith.benchmarks.Workspace.LAUNCHER;
import static dev.marblesmith.benchmarks.Workspace.OUTPUT;
import static dev.marblesmith.benchmarks.Workspace.SCRATCH;
import static dev.marblesmith.benchmarks.Workspace.print;

import dev.marblesmith.engine.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** What commands cost beside their search: starting, streaming a large set, and running a case. */
final class CommandCosts {
    private CommandCosts() {}

    static void start() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Timed.run(
                OUTPUT,
                "",
                java + "c",
                "-d",
                SCRATCH.toString(),
                Files.writeString(
                                SCRATCH.resolve("Bare.java"),
                                "class Bare { public static void main(String[] a) { System.out.println(1); } }")
                        .toString());
        String board = Files.writeString(SCRATCH.resolve("board.txt"), "4 5\n#####\n#O#B#\n#.R.#\n#####\n")
                .toString();
        Map<String, String[]> commands = new LinkedHashMap<>();
        commands.put("Bare JVM", new String[] {java, "-cp", SCRATCH.toString(), "Bare"});
        commands.put("`solve`", new String[] {LAUNCHER, "solve", board, "--problem", "15644"});
        commands.put("`verify`", new String[] {LAUNCHER, "verify", board, "--problem", "15644", "--answer", "2 LU"});
        commands.put("`solve --format json`", new String[] {LAUNCHER, "solve", board, "--format", "json"});
        String page = "--report=" + SCRATCH.resolve("report.html");
        commands.put("`verify --report`", new String[] {LAUNCHER, "verify", board, "--answer=2 LU", page, "--force"});
        print("| One board | Median ms | Ratio | Mean CPU ms | Ratio |%n|---|--:|--:|--:|--:|");
        Timed bare = null;
        for (Map.Entry<String, String[]> command : commands.entrySet()) {
            DescriptiveStatistics wall = new DescriptiveStatistics();
            DescriptiveStatistics cpu = new DescriptiveStatistics();
            for (int i = 0; i < 40; i++) {
                Timed run = Timed.run(OUTPUT, "", command.getValue());
                wall.addValue(1000 * run.wall());
                cpu.addValue(1000 * run.cpu());
            }
            Timed typical = new Timed(wall.getPercentile(50), cpu.getMean());
            bare = bare == null ? typical : bare;
            print(
                    "| %s | %.0f | %.1fx | %.0f | %.1fx |",
                    command.getKey(),
                    typical.wall(),
                    typical.wall() / bare.wall(),
                    typical.cpu(),
                    typical.cpu() / bare.cpu());
        }
    }

    static void streaming() throws IOException, InterruptedException {
        Path set = SCRATCH.resolve("set.json");
        Path answers = SCRATCH.resolve("answers.txt");
        print("| Boards, in a 64 MB heap | `generate` | `solve` | `verify` |%n|--:|--:|--:|--:|");
        for (int count : new int[] {300_000, 3_000_000}) {
            print(
                    "| %,d | %.1f s | %.1f s | %.1f s |",
                    count,
                    Timed.run(
                                    set,
                                    "-Xmx64m",
                                    LAUNCHER,
                                    "generate",
                                    "--count",
                                    "" + count,
                                    "--seed",
                                    "1",
                                    "--format",
                                    "json")
                            .wall(),
                    Timed.run(answers, "-Xmx64m", LAUNCHER, "solve", set.toString())
                            .wall(),
                    Timed.run(
                                    OUTPUT,
                                    "-Xmx64m",
                                    LAUNCHER,
                                    "verify",
                                    set.toString(),
                                    answers.toString(),
                                    "--format",
                                    "json")
                            .wall());
        }
        Files.delete(set);
    }

    static void judging() throws IOException, InterruptedException {
        for (Problem problem : Problem.values()) {
            Timed suite = Timed.run(OUTPUT, "", LAUNCHER, "suite", "--problem", problem.id(), "--seed=2");
            print("`suite --problem %s`: %.1f s, %.1f s of CPU", problem, suite.wall(), suite.cpu());
        }
        String program = SCRATCH.resolve("bfs").toString();
        Timed.run(OUTPUT, "", "g++", "-O2", "examples/solutions/right/bfs.cpp", "-o", program);
        Path few = SCRATCH.resolve("few.txt");
        Path many = SCRATCH.resolve("many.txt");
        Timed.run(few, "", LAUNCHER, "generate", "--count=200", "--seed=1");
        Timed.run(many, "", LAUNCHER, "generate", "--count=2200", "--seed=1");
        String loop = "for i in {1..2000}; do \"$0\" <\"$1\"; done";
        DescriptiveStatistics alone = new DescriptiveStatistics();
        DescriptiveStatistics added = new DescriptiveStatistics();
        for (int round = 0; round < 5; round++) {
            double looped = Timed.run(OUTPUT, "", "bash", "-c", loop, program, many.toString())
                            .wall()
                    / 2;
            alone.addValue(looped);
            // The slope between two sizes of set leaves out the judge's start.
            added.addValue((judge(program, many) - judge(program, few)) / 2 - looped);
        }
        print(
                "`judge` adds %.1f ms to a case (%.1f to %.1f) that takes %.1f ms from a shell loop",
                added.getPercentile(50), added.getMin(), added.getMax(), alone.getPercentile(50));
    }

    /** How far a default {@code stress} gets with a right program. */
    static void stress() throws IOException, InterruptedException {
        print("| Right program | Boards in 30 s |%n|---|--:|");
        for (String file : new String[] {"bfs.cpp", "bfs.py", "Bfs.java"}) {
            Timed.run(
                    OUTPUT, "", LAUNCHER, "stress", "examples/solutions/right/" + file, "--problem=15644", "--seed=1");
            Matcher passed = Pattern.compile("AC: (\\d+)/").matcher(Files.readString(OUTPUT));
            if (!passed.find()) {
                throw new IOException(OUTPUT + " does not say how many boards passed");
            }
            print("| `%s` | %,d |", file, Long.parseLong(passed.group(1)));
        }
    }

    private static double judge(String program, Path boards) throws IOException, InterruptedException {
        return Timed.run(
                        OUTPUT,
                        "",
                        LAUNCHER,
                        "judge",
                        "--cmd",
                        program,
                        "--problem=15644",
                        "--tests=" + boards,
                        "--jobs=1")
                .wall();
    }
}
