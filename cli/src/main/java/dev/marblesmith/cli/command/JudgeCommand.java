package dev.marblesmith.cli.command;

import static java.util.Objects.requireNonNull;

import dev.marblesmith.cli.console.Console;
import dev.marblesmith.cli.console.Destination;
import dev.marblesmith.cli.console.Exit;
import dev.marblesmith.cli.console.Failure;
import dev.marblesmith.cli.console.Inputs;
import dev.marblesmith.cli.console.Progress;
import dev.marblesmith.cli.option.Format;
import dev.marblesmith.cli.option.GradingOptions;
import dev.marblesmith.cli.option.ReportOption;
import dev.marblesmith.cli.option.RunOptions;
import dev.marblesmith.cli.option.TestsOption;
import dev.marblesmith.cli.print.ScorePrinter;
import dev.marblesmith.toolkit.ClassJudge;
import dev.marblesmith.toolkit.JudgeJob;
import dev.marblesmith.toolkit.JudgeOptions;
import dev.marblesmith.verifier.Report;
import dev.marblesmith.verifier.program.Program;
import dev.marblesmith.verifier.program.Scores;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "judge",
        description = {
            "Run a program on a test set, and show the smallest board that breaks it.",
            "It builds C, C++, Java, Python, JavaScript, Kotlin, C#, Go and Rust, and names the likely mistake. Several files or a folder give a table"
                    + " of scores. The problem's number may come from the solution's path.",
            RunOptions.SANDBOX
        },
        footer = {
            "  marblesmith judge 13460.py",
            "  marblesmith judge Main.java --problem 15644 --lang ko",
            "  marblesmith judge --cmd \"node escape.js\" --tests tests.json",
            "  marblesmith judge homework/ --problem 13460 -o scores.csv",
            "  marblesmith judge class.zip --problem 13460 --seed 4711 --feedback pages -o scores.csv"
        })
public final class JudgeCommand extends ProgramCommand {
    @Parameters(
            paramLabel = "SOLUTION",
            arity = "0..*",
            description = "Source files, folders of them, or a class's zip.")
    List<Path> arguments = new ArrayList<>();

    @Mixin
    TestsOption tests = new TestsOption();

    @Option(names = "--all-cases", order = 5, description = "Go on after the first failure.")
    boolean allCases;

    @Mixin
    GradingOptions grading = new GradingOptions();

    @Override
    public String formats() {
        return "text, json, csv, gradescope or junit.";
    }

    @Override
    int runPrograms(Console console) throws IOException {
        Format format = output.format(Format.CSV, Format.GRADESCOPE, Format.JUNIT);
        grading.check(format);
        List<Path> solutions =
                arguments.stream().filter(path -> !tests.takes(path)).toList();
        List<Path> testFiles = tests.files(arguments);
        boolean scored =
                grading.wantScores() || holdMany(solutions) || !(format == Format.TEXT || format == Format.JSON);
        if (scored && reportOption.file != null) {
            throw Failure.usage(
                    "--report is for one program's verdict; beside a table of scores, --feedback writes a page for each row");
        }
        running.protect(console, solutions);
        try (Inputs inputs = testFiles.isEmpty() ? null : new Inputs(console, testFiles);
                Destination out = output.open(console);
                Progress progress = new Progress(console)) {
            JudgeOptions.Builder options = running.options(console, progress, allCases)
                    .problem(problem.given)
                    .rules(problem.rules.orClassic());
            Optional.ofNullable(tests.seed).ifPresent(options::seed);
            if (inputs != null) {
                options.tests(problem.of(inputs));
            }
            if (scored) {
                options.outputs(out.isFile() ? List.of(requireNonNull(output.file)) : List.of());
                Scores scores = Failure.unlessRefused(() -> grade(solutions, format, options));
                progress.end();
                new ScorePrinter(scores, out, language.locale()).print(format);
                out.commit();
                return scores.rows().stream().allMatch(Scores.Row::isAccepted) ? Exit.OK : Exit.REJECTED;
            }
            Program program = running.program(solutions);
            try (ReportOption.Page page = openPage(console, solutions, program)) {
                Report report = Failure.unlessRefused(() -> JudgeJob.judge(program, options.build()));
                progress.end();
                return finish(
                        report,
                        format,
                        out,
                        page,
                        printer -> printer.judged(() -> running.stressCommand(report, program)));
            }
        }
    }

    private static boolean holdMany(List<Path> solutions) {
        return solutions.size() > 1
                || solutions.stream()
                        .anyMatch(path ->
                                Files.isDirectory(path) || path.toString().matches("(?is).*\\.zip"));
    }

    private Scores grade(List<Path> solutions, Format format, JudgeOptions.Builder builder) throws IOException {
        grading.addTo(builder);
        JudgeOptions options =
                builder.replace(output.force).language(language.locale()).build();
        if (solutions.isEmpty() || running.command != null) {
            return ClassJudge.grade(running.program(solutions), options);
        }
        return format == Format.GRADESCOPE && holdMany(solutions)
                ? ClassJudge.gradeOneStudent(solutions, options)
                : ClassJudge.grade(solutions, options);
    }
}
