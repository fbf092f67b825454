package dev.marblesmith.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Grades a class of 20 and one of 200, to show that time grows in step with the class and memory does not grow. */
final class ClassSize {
    private static final String[] PROGRAMS = {
        "right/dfs.c", "right/dfs.c", "right/dfs.c", "wrong/skips_when_red_stays.c"
    };

    private record Cost(double seconds, double megabytes) {}

    private ClassSize() {}

    static void run(String launcher, Path scratch) throws IOException, InterruptedException {
        Path tests = scratch.resolve("class-tests.json");
        Timed.run(tests, "", launcher, "suite", "--problem=15644", "--count=20", "--seed=1", "--format=json");
        System.out.println("| Students | Seconds | Ratio | Peak MB | Ratio |\n|--:|--:|--:|--:|--:|");
        Cost first = null;
        for (int students : new int[] {20, 200}) {
            Cost cost = grade(launcher, tests, students, scratch);
            first = first == null ? cost : first;
            System.out.printf(
                    Locale.ROOT,
                    "| %d | %.1f | %.1fx | %.0f | %.2fx |%n",
                    students,
                    cost.seconds(),
                    cost.seconds() / first.seconds(),
                    cost.megabytes(),
                    cost.megabytes() / first.megabytes());
        }
    }

    private static Cost grade(String launcher, Path tests, int students, Path scratch)
            throws IOException, InterruptedException {
        Path homework = Files.createDirectories(scratch.resolve("class-" + students));
        for (int i = 0; i < students; i++) {
            // No two files are the same, so that nothing could be built once for all.
            String source = Files.readString(Path.of("examples/solutions", PROGRAMS[i % PROGRAMS.length]));
            Files.writeString(homework.resolve("student" + i + ".c"), source + "// " + i + "\n");
        }
        Path peak = scratch.resolve("class-peak.txt");
        Path scores = scratch.resolve("class-scores.csv");
        // Exit 1 is right here, since some students are wrong.
        Timed run = Timed.run(
                scores,
                "",
                "sh",
                "-c",
                "\"$@\"; test $? = 1",
                "sh",
                "/usr/bin/time",
                "-qf",
                "%M",
                "-o",
                peak.toString(),
                launcher,
                "judge",
                homework.toString(),
                "--students",
                "--tests=" + tests,
                "--format=csv",
                "--feedback=" + scratch.resolve("class-pages"),
                "--force");
        if (Files.readAllLines(scores).size() != students + 1) {
            throw new IOException(scores + " does not have a row for each student");
        }
        return new Cost(run.wall(), Double.parseDouble(Files.readString(peak).strip()) / 1024);
    }
}
