package dev.marblesmith.cli;

import static java.util.Objects.requireNonNull;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.formats.AnswerFile;
import dev.marblesmith.formats.TestSetReader;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Report;
import dev.marblesmith.verifier.Verifier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = "Give a verdict and a reason for each answer. Any optimal path is accepted.",
        footer = {
            "  marblesmith verify tests.json answers.txt",
            "  marblesmith verify tests.json answers.txt --report report.html",
            "  marblesmith verify board.txt --problem 15644 --answer \"5 LDRDL\"",
            "  marblesmith verify board.txt --moves LDRDL"
        })
final class VerifyCommand extends Subcommand {
    @Parameters(index = "0", arity = "0..1", paramLabel = "BOARDS", description = "Board text or a test set.")
    Path boards = Path.of("-");

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "ANSWERS",
            description = "The outputs in order, or JSON Lines of {\"id\", \"output\"}. Default: stdin.")
    @Nullable
    Path answers;

    @Option(names = "--answer", paramLabel = "TEXT", order = 2, description = "The answer for one board.")
    @Nullable
    String answer;

    @Option(names = "--moves", paramLabel = "LRUD", order = 3, description = "A bare direction string for one board.")
    @Nullable
    String moves;

    @Mixin
    ProblemOption problem = new ProblemOption();

    @Mixin
    LanguageOption language = new LanguageOption();

    @Mixin
    ReportOption reportOption = new ReportOption();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    int run(Console console) throws IOException {
        Format format = output.format();
        if ((answers == null ? 0 : 1) + (answer == null ? 0 : 1) + (moves == null ? 0 : 1) > 1) {
            throw Failure.usage("give only one of ANSWERS, --answer and --moves");
        }
        boolean inline = answer != null || moves != null;
        console.outliveReader();
        try (Inputs inputs = new Inputs(
                        console, inline ? List.of(boards) : List.of(boards, answers == null ? Path.of("-") : answers));
                Destination out = output.open(console);
                ReportOption.Draft page =
                        reportOption.open(console, output, ReportOption.titleOf(inputs.all), language.locale())) {
            ReportPrinter printer = new ReportPrinter(out, format, language.locale());
            Consumer<CaseResult> results = printer.andThen(page);
            Report report = inline ? verifyOne(console, inputs, results) : verifyAll(console, inputs, results);
            printer.finish(report);
            out.commit();
            page.commit(report);
            return report.isAccepted() ? Exit.OK : Exit.REJECTED;
        }
    }

    private Report verifyOne(Console console, Inputs inputs, Consumer<CaseResult> results) {
        try (TestSetReader cases = inputs.read()) {
            TestCase only = cases.next();
            if (cases.hasNext()) {
                throw Failure.usage((moves == null ? "--answer" : "--moves") + " is for one board, but "
                        + inputs.all.get(0).name() + " holds more; give a file of answers");
            }
            Problem chosen = ProblemOption.orExact(problem.named(cases), console);
            CaseResult result = moves != null
                    ? Verifier.verifyMoves(chosen, only, moves)
                    : Verifier.verify(chosen, only, requireNonNull(answer));
            results.accept(result);
            return Report.builder(chosen).count(result).build();
        }
    }

    private Report verifyAll(Console console, Inputs inputs, Consumer<CaseResult> results) {
        Problem named;
        try (TestSetReader set = TestSetReader.open(inputs.all.subList(0, problem.given == null ? 1 : 0), note -> {})) {
            named = problem.named(set);
        }
        Report report = AnswerFile.verify(
                named == null ? Problem.EXACT : named, inputs.all.get(0), inputs.all.get(1), console::note, results);
        ProblemOption.orExact(named, console);
        return report;
    }
}
