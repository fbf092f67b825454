package dev.marblesmith.cli;

import dev.marblesmith.formats.ReportWriter;
import dev.marblesmith.verifier.Report;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;

/** What {@code judge} and {@code stress} have in common. */
abstract class ProgramCommand extends Subcommand {
    /** What a shell reports after Ctrl-C. */
    private static final int INTERRUPTED = 130;

    @Mixin
    ProblemOption problem;

    @Mixin
    RunOptions running;

    @Mixin
    LanguageOption language;

    @Mixin
    OutputOptions output;

    abstract int runPrograms(Console console) throws IOException;

    @Override
    final int run(Console console) throws IOException {
        console.outliveReader();
        try {
            return runPrograms(console);
        } catch (CancellationException exiting) {
            // A signal is ending the JVM and has ended the program, so there is no verdict to give.
            return INTERRUPTED;
        }
    }

    /** Prints one program's finished report, and returns the exit code. */
    final int finish(Report report, Format format, Destination out, Consumer<FindingsPrinter> asText)
            throws IOException {
        if (format == Format.JSON) {
            new ReportWriter(out.writer, language.locale()).finish(report);
        } else {
            asText.accept(new FindingsPrinter(report, out, language.locale()));
        }
        out.commit();
        return report.isAccepted() ? Exit.OK : Exit.REJECTED;
    }
}
