package dev.marblesmith.cli.command;

import dev.marblesmith.cli.console.Console;
import dev.marblesmith.cli.console.Destination;
import dev.marblesmith.cli.console.Exit;
import dev.marblesmith.cli.option.Format;
import dev.marblesmith.cli.option.LanguageOption;
import dev.marblesmith.cli.option.OutputOptions;
import dev.marblesmith.cli.option.ProblemOption;
import dev.marblesmith.cli.option.ReportOption;
import dev.marblesmith.cli.option.RunOptions;
import dev.marblesmith.cli.print.JudgePrinter;
import dev.marblesmith.formats.ReportWriter;
import dev.marblesmith.verifier.Report;
import dev.marblesmith.verifier.program.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;

/** What {@code judge} and {@code stress} have in common. */
abstract class ProgramCommand extends Subcommand {
    /** What a shell reports after Ctrl-C. */
    private static final int INTERRUPTED = 130;

    @Mixin
    ProblemOption problem = new ProblemOption();

    @Mixin
    RunOptions running = new RunOptions();

    @Mixin
    LanguageOption language = new LanguageOption();

    @Mixin
    ReportOption reportOption = new ReportOption();

    @Mixin
    OutputOptions output = new OutputOptions();

    abstract int runPrograms(Console console) throws IOException;

    @Override
    public final int run(Console console) throws IOException {
        console.outliveReader();
        try {
            return runPrograms(console);
        } catch (CancellationException exiting) {
            // A signal is ending the JVM and has ended the program, so there is no verdict to give.
            return INTERRUPTED;
        }
    }

    /** Starts the page of {@code --report}, under the program's name without its folders. */
    final ReportOption.Page openPage(Console console, List<Path> solutions, Program program) throws IOException {
        String title = solutions.isEmpty()
                ? program.toString()
                : String.valueOf(solutions.get(0).getFileName());
        return reportOption.open(console, output, title, language.locale());
    }

    /** Prints one program's finished report and writes its page, and returns the exit code. */
    final int finish(
            Report report, Format format, Destination out, ReportOption.Page draft, Consumer<JudgePrinter> asText)
            throws IOException {
        if (format == Format.JSON) {
            new ReportWriter(out.writer, language.locale()).finish(report);
        } else {
            asText.accept(new JudgePrinter(report, out, language.locale()));
        }
        out.commit();
        draft.commit(report);
        return report.isAccepted() ? Exit.OK : Exit.REJECTED;
    }
}
