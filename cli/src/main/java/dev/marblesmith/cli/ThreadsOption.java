package dev.marblesmith.cli;

import dev.marblesmith.generator.internal.Workers;
import picocli.CommandLine.Option;

/** The {@code --threads} flag. */
final class ThreadsOption {
    @Option(
            names = "--threads",
            paramLabel = "N",
            order = 70,
            description = "How many threads search, which never changes the result. Default: all cores.")
    int threads = Runtime.getRuntime().availableProcessors();

    int count() {
        return Failure.unlessRefused(() -> Workers.checkThreads(threads));
    }
}
