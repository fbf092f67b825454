package dev.marblesmith.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A finished process.
 *
 * @param wall its seconds on the clock
 * @param cpu its CPU seconds and its children's
 */
record Timed(double wall, double cpu) {
    private static final double TICKS_A_SECOND = 100;

    /** Runs a command with its output sent to a file, and fails if the command does. */
    static Timed run(Path output, String javaOptions, String... command) throws IOException, InterruptedException {
        // Emptying an earlier run's output, which may be large, is no part of this one.
        Files.deleteIfExists(output);
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("MARBLESMITH_OPTS", javaOptions);
        double cpu = childSeconds();
        long start = System.nanoTime();
        int exit = builder.start().waitFor();
        if (exit != 0) {
            throw new IOException(String.join(" ", command) + " exited " + exit);
        }
        return new Timed((System.nanoTime() - start) / 1e9, childSeconds() - cpu);
    }

    private static double childSeconds() throws IOException {
        String stat = Files.readString(Path.of("/proc/self/stat"));
        String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
        return (Long.parseLong(fields[13]) + Long.parseLong(fields[14])) / TICKS_A_SECOND;
    }
}
