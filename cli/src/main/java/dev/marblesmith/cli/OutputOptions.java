package dev.marblesmith.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where results go, and in what form. */
final class OutputOptions {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 90,
            description = "Write here, not to stdout. The extension picks the format.")
    @Nullable
    Path file;

    @Option(names = "--force", order = 91, description = "Replace a file that exists.")
    boolean force;

    @Option(names = "--format", paramLabel = "FORMAT", order = 92, description = "text or json.")
    @Nullable
    Format format;

    /** The format to write, which must be text, JSON or one of these others. */
    Format format(Format... others) {
        return require(format != null ? format : file != null ? Format.of(file) : Format.TEXT, others);
    }

    /** Refuses a format that is not text, JSON or one of these others. */
    static Format require(Format chosen, Format... others) {
        List<Format> allowed = new ArrayList<>(List.of(Format.TEXT, Format.JSON));
        allowed.addAll(List.of(others));
        if (!allowed.contains(chosen)) {
            throw Failure.usage("this command cannot write " + chosen + "; its formats are "
                    + allowed.toString().replaceAll("[\\[\\]]", ""));
        }
        return chosen;
    }

    Destination open(Console console) throws IOException {
        return new Destination(console, file, force);
    }
}
