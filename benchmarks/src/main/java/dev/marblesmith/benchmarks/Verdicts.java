package dev.marblesmith.benchmarks;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.generator.Suite;
import dev.marblesmith.verifier.program.Judge;
import dev.marblesmith.verifier.program.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** The time to a verdict, against a shell loop that builds the program and runs the same boards. */
final class Verdicts {
    private static final String LAUNCHER = "./marblesmith";
    private static final String RIGHT = "examples/solutions/right/";
    private static final Problem PROBLEM = Problem.P15644;

    private static final String ONE_ROW = "3 6\n######\n#OR#B#\n######\n";
    private static final String TWO_ROWS = "4 5\n#####\n#OR.#\n#..B#\n#####\n";

    private final Path folder;
    private final Path output;
    private final List<TestCase> cases = Suite.builder(PROBLEM).build().cases();

    private Verdicts(Path folder) {
        this.folder = folder;
        output = folder.resolve("output.txt");
    }

    static void print(Path scratch) throws IOException, InterruptedException {
        Verdicts verdicts = new Verdicts(Files.createTempDirectory(scratch, "verdicts"));
        verdicts.rightPrograms();
        verdicts.endlessLoops();
        verdicts.sandbox();
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static void line(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    /** Runs a script in which $0 is the scratch folder. Headers are kept there too, so that there are none at first. */
    private double seconds(String script) throws IOException, InterruptedException {
        return Timed.run(
                        output,
                        "",
                        "bash",
                        "-ec",
                        "export XDG_CACHE_HOME=$0/cache; " + script,
                        folder.toAbsolutePath().toString())
                .wall();
    }

    private static String judge(String arguments) {
        return LAUNCHER + " judge --problem " + PROBLEM.id() + " " + arguments;
    }

    private void rightPrograms() throws IOException, InterruptedException {
        for (int i = 0; i < cases.size(); i++) {
            Files.writeString(folder.resolve(i + ".in"), cases.get(i).board().toText());
        }
        line("| Right program | Shell loop | `judge` | Ratio |%n|---|--:|--:|--:|");
        String cpp = "g++ -O2 " + RIGHT + "bfs.cpp -o \"$0/bfs\"";
        compare("C++", "bfs.cpp", cpp, "\"$0/bfs\"", 9);
        // A right program never has its headers compiled. A wrong answer to another problem does.
        seconds(LAUNCHER + " judge --problem 13459 " + RIGHT + "bfs.cpp || test $? = 1");
        compare("C++, once its headers are kept", "bfs.cpp", cpp, "\"$0/bfs\"", 9);
        // A version manager's shim would slow only the loop.
        compare(
                "Python",
                "bfs.py",
                "python=$(python3 -c 'import sys; print(sys.executable)')",
                "\"$python\" " + RIGHT + "bfs.py",
                3);
        String jdk = "'" + System.getProperty("java.home") + "'/bin/";
        compare("Java", "Bfs.java", jdk + "javac -d \"$0\" " + RIGHT + "Bfs.java", jdk + "java -cp \"$0\" Bfs", 3);
    }

    private void compare(String title, String file, String build, String run, int rounds)
            throws IOException, InterruptedException {
        DescriptiveStatistics looped = new DescriptiveStatistics();
        DescriptiveStatistics judged = new DescriptiveStatistics();
        for (int round = 0; round < rounds; round++) {
            looped.addValue(seconds(build + "; for board in \"$0\"/*.in; do " + run + " <\"$board\"; done"));
            judged.addValue(seconds(judge(RIGHT + file)));
        }
        double theirs = looped.getPercentile(50);
        double ours = judged.getPercentile(50);
        line("| %s | %.2f s | %.2f s | %.2fx |", title, theirs, ours, ours / theirs);
    }

    private void endlessLoops() throws IOException, InterruptedException {
        line("%n| An endless loop | Alone, beyond one limit | On later boards only | Limits, as a class of one |");
        line("|---|--:|--:|--:|");
        endlessLoop(
                "C++",
                "a.cpp",
                "#include <iostream>\nint main() { int rows; std::cin >> rows; volatile bool on = CONDITION;\nwhile (on) {}\nstd::cout << 1; }");
        endlessLoop("Python", "a.py", "rows = int(input().split()[0])\nwhile CONDITION: pass\nprint(1)");
        endlessLoop(
                "Java",
                "Main.java",
                "class Main { public static void main(String[] a) { int rows = new java.util.Scanner(System.in).nextInt();\nwhile (CONDITION) {}\nSystem.out.println(1); } }");
    }

    /** The source reads the number of rows, loops while its CONDITION holds, and then prints 1. */
    private void endlessLoop(String title, String name, String source) throws IOException, InterruptedException {
        Path homework = Files.createDirectory(folder.resolve("endless-" + title));
        Path file = Files.writeString(homework.resolve(name), source.replace("CONDITION", "rows > 0"));
        double limit;
        try (Judge judge = Judge.builder(PROBLEM, Program.source(file)).build()) {
            limit = judge.timeLimit().toMillis() / 1000.0;
        }
        String timesOut = " | grep -c TLE";
        double alone = seconds(judge("'" + file + "'") + timesOut);
        double inClass = seconds(judge("'" + homework + "'") + timesOut);

        Files.writeString(file, source.replace("CONDITION", "rows > 3"));
        Path boards = Files.writeString(folder.resolve("later.txt"), ONE_ROW + TWO_ROWS + TWO_ROWS.replace("R.", ".R"));
        double later = seconds(LAUNCHER + " judge --problem 13460 '" + file + "' --tests '" + boards + "'" + timesOut);
        line("| %s | %.1f s | %.1f s | %.1f |", title, alone - limit, later - limit, inClass / limit);
    }

    private void sandbox() {
        if (Judge.whyNoSandbox().isPresent()) {
            line("No sandbox: %s", Judge.whyNoSandbox().orElseThrow());
            return;
        }
        double outside = millisForEachCase(false);
        double inside = millisForEachCase(true);
        line("%nA case of C++, one at a time: %.1f ms, and %.1f ms more in the sandbox", outside, inside - outside);
    }

    private double millisForEachCase(boolean sandboxed) {
        Program program = Program.source(Path.of(RIGHT, "bfs.cpp"));
        try (Judge judge =
                Judge.builder(PROBLEM, program).sandboxed(sandboxed).jobs(1).build()) {
            // The first pass waits for the build, and warms this JVM.
            judge.judge(cases);
            long start = System.nanoTime();
            if (!judge.judge(cases).isAccepted()) {
                throw new IllegalStateException(program + " was not accepted");
            }
            return (System.nanoTime() - start) / 1e6 / cases.size();
        }
    }
}
