package dev.marblesmith.verifier.internal.judging;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.internal.io.TempFolder;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Message;
import dev.marblesmith.verifier.Verdict;
import dev.marblesmith.verifier.Verifier;
import dev.marblesmith.verifier.internal.Phrase;
import dev.marblesmith.verifier.internal.Tokens;
import dev.marblesmith.verifier.internal.evidence.JudgedProgram;
import dev.marblesmith.verifier.internal.process.KernelLimits;
import dev.marblesmith.verifier.internal.process.Limits;
import dev.marblesmith.verifier.internal.process.MachineFault;
import dev.marblesmith.verifier.internal.process.ProcessResult;
import dev.marblesmith.verifier.internal.sandbox.Isolation;
import dev.marblesmith.verifier.internal.toolchain.Build;
import dev.marblesmith.verifier.internal.toolchain.MachineCheck;
import dev.marblesmith.verifier.internal.toolchain.Toolchain;
import dev.marblesmith.verifier.internal.toolchain.Toolchains;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs a built program on one case, and gives the verdict. Each thread takes {@linkplain #forOneFile its own}. */
final class CaseRunner {

    private static final int LAST_LINES = 20;
    private static final int LAST_CHARACTERS = 2000;
    private static final Map<Integer, String> SIGNALS =
            Map.of(4, "SIGILL", 6, "SIGABRT", 8, "SIGFPE", 9, "SIGKILL", 11, "SIGSEGV", 15, "SIGTERM", 25, "SIGXFSZ");

    private final JudgeSettings settings;
    private final Problem problem;
    private final Build.Ready program;
    private final Limits limits;
    private boolean doubtful;

    CaseRunner(JudgeSettings settings, Build.Ready program) {
        this(settings, program, settings.limits());
    }

    private CaseRunner(JudgeSettings settings, Build.Ready program, Limits limits) {
        this.settings = settings;
        this.problem = settings.problem();
        this.program = program;
        this.limits = limits;
    }

    CaseRunner forOneFile(boolean besideOthers) {
        return new CaseRunner(
                settings, program, besideOthers ? settings.limits().withGrace() : settings.limits());
    }

    CaseResult run(TestCase testCase) throws IOException {
        return run(testCase, Build.INPUT_FILE);
    }

    /** Whether the program, which passes this case, fails it once the board is on stdin only. */
    boolean needsInputFile(TestCase passed) throws IOException {
        return program.namedInputs().contains(Build.INPUT_FILE)
                && !run(passed, ".stdin").isAccepted();
    }

    long limitMillis() {
        return limits.millis();
    }

    /** Whether what one run leaves in its folder is there for the next. */
    boolean runsShareFolder() {
        return program.sharesFolder();
    }

    /**
     * Whether a run that may be an endless loop is given the judge to itself, in place of the grace that runs get beside
     * others. Not a command's, which must not be cut short. Nor where every case is scored, since a class builds its
     * next programs meanwhile, and so no run is really alone.
     */
    boolean isolatesSuspectedLoops() {
        return !program.sharesFolder() && !settings.allCases();
    }

    /** Whether other runs at the same time could have caused one of this runner's failures. */
    boolean needsRerunAlone() {
        return doubtful;
    }

    private boolean isDoubtful(ProcessResult run, CaseResult result) {
        if (run.ending() == ProcessResult.Ending.OUT_OF_TIME) {
            // A run that was still computing when its grace ended is too slow by itself.
            boolean computing = run.cpuMillis() > limits.millis();
            boolean mayHaveWaitedForOthers = !computing && settings.isolation() == Isolation.NONE;
            return run.status() != -1 || mayHaveWaitedForOthers;
        }
        return run.signal() == ProcessResult.KILLED || (program.sharesFolder() && !result.isAccepted());
    }

    private CaseResult run(TestCase testCase, String inputName) throws IOException {
        return runFile(List.of(testCase), inputName).get(0);
    }

    /** Runs the program once on a file of cases. If the run itself fails, so does each of them. */
    List<CaseResult> runFile(List<TestCase> cases, String inputName) throws IOException {
        StringBuilder text = new StringBuilder(settings.boardsPerFile() > 0 ? cases.size() + "\n" : "");
        cases.forEach(each -> text.append(each.board().toText()));
        String input = text.toString();
        ProcessResult run = execute(input, inputName);
        if (run.ending() == ProcessResult.Ending.EXITED
                && (!run.succeeded() || run.out().isBlank())) {
            requireOwnFault(run);
        }
        List<String> outputs = Tokens.splitAnswers(run.out(), cases.size());
        List<CaseResult> results = new ArrayList<>();
        for (TestCase testCase : cases) {
            String output = outputs.get(results.size());
            CaseResult.Builder result;
            if (run.succeeded()) {
                result = withoutGuesses(Verifier.verify(problem, testCase, output));
            } else {
                result = failure(testCase, run)
                        .expected(problem.expectedOutput(testCase.solution()))
                        .got(output);
            }
            // An exception on one of Java's other threads leaves the exit code at 0, and no answer.
            if (!run.err().isBlank() && (!run.succeeded() || output.isBlank())) {
                result.stderr(endOf(run.err()));
            }
            results.add(result.input(input)
                    .timeMillis(run.millis())
                    .memoryKilobytes(run.kilobytes())
                    .build());
            doubtful |= isDoubtful(run, results.get(results.size() - 1));
        }
        return results;
    }

    /** The program as explanations run it: on one board at a time, and with no verdict. */
    JudgedProgram forExplaining() {
        String count = settings.boardsPerFile() > 0 ? "1\n" : "";
        return new JudgedProgram(
                program,
                limits,
                settings.jobs(),
                (build, board, others) ->
                        new CaseRunner(settings, build, others).execute(count + board.toText(), Build.INPUT_FILE));
    }

    /**
     * A program may be right on one board by luck, so its author is not told that only the form is wrong. Nor that the
     * answer is wrong too, where the number that was read may be debug output.
     */
    private static CaseResult.Builder withoutGuesses(CaseResult result) {
        if (result.verdict() != Verdict.PE) {
            return result.toBuilder();
        }
        Message whole = result.message().orElseThrow();
        String reason = result.reason().orElseThrow();
        return result.toBuilder().reason(reason, Message.of(locale -> {
            String text = whole.in(locale)
                    .replace(Phrase.onAnswer("otherwise-right", "").apply(locale), "");
            int blame = text.indexOf(Phrase.onAnswer("also-wrong", "", "").apply(locale));
            return blame >= 0 && reason.equals("extra-output") ? text.substring(0, blame) : text;
        }));
    }

    private ProcessResult execute(String text, String inputName) throws IOException {
        try (TempFolder scratch = TempFolder.create()) {
            List<String> inputs = new ArrayList<>(List.of(inputName));
            if (program.namedInputs().contains(Build.RELATIVE_STDIN)) {
                inputs.add(Build.RELATIVE_STDIN);
            }
            for (String name : inputs) {
                scratch.write(name, text.getBytes(UTF_8));
            }
            return settings.isolation().run(program.launch(inputs), scratch, limits);
        }
    }

    /** Throws a {@link MachineFault} if a crash or a silence may be the machine's doing. */
    private void requireOwnFault(ProcessResult run) throws IOException {
        Toolchain toolchain = settings.builtWith();
        if (toolchain == null) {
            return;
        }
        MachineCheck.require(toolchain, settings.isolation(), run.err());
        int stack = KernelLimits.stackMegabytes(limits);
        if (KernelLimits.isStackCapped(limits) && toolchain.mayHaveRunOutOfStack(run)) {
            throw MachineFault.of("a program may have run out of stack, which a hard limit keeps at " + stack
                    + " MB; start from a shell where 'ulimit -H -s' is unlimited");
        }
    }

    private CaseResult.Builder failure(TestCase testCase, ProcessResult run) {
        return switch (run.ending()) {
            case OUT_OF_TIME -> failure(testCase, Verdict.TLE, "time-limit", limits.millis());
            case OUT_OF_MEMORY -> failure(testCase, Verdict.MLE, "memory-limit", limits.megabytes());
            case FLOODED_OUT -> failure(testCase, Verdict.OLE, "output-limit", Limits.OUTPUT_BYTES >> 20, "stdout");
            case FLOODED_ERR -> failure(testCase, Verdict.OLE, "output-limit", Limits.ERROR_BYTES >> 20, "stderr");
            case EXITED -> crash(testCase, run);
        };
    }

    private CaseResult.Builder crash(TestCase testCase, ProcessResult run) {
        // A command may be in any language, so every language's words count.
        if (Toolchains.ALL.stream().anyMatch(each -> each.ranOutOfMemory(run.err()))) {
            return failure(testCase, Verdict.MLE, "memory-limit", limits.megabytes());
        }
        if (run.signal() == 0) {
            return failure(testCase, Verdict.RE, "exit-code", run.status());
        }
        String signal = SIGNALS.getOrDefault(run.signal(), Integer.toString(run.signal()));
        return failure(testCase, Verdict.RE, run.signal() == ProcessResult.KILLED ? "killed" : "signal", signal);
    }

    private static CaseResult.Builder failure(TestCase testCase, Verdict verdict, String reason, Object... facts) {
        return CaseResult.builder(testCase, verdict).reason(reason, Message.of(Phrase.onProgram(reason, facts)));
    }

    private String endOf(String errors) {
        String renamed = Build.renamed(errors, program.renames());
        List<String> lines = renamed.stripTrailing().lines().toList();
        List<String> last = new ArrayList<>(lines.subList(Math.max(0, lines.size() - LAST_LINES), lines.size()));
        // Java names its exception above the trace, which may be long.
        lines.subList(0, lines.size() - last.size()).stream()
                .filter(line -> line.startsWith("Exception in thread"))
                .findFirst()
                .ifPresent(line -> last.addAll(0, List.of(line, "...")));
        String end = String.join("\n", last) + "\n";
        int from = Math.max(0, end.length() - LAST_CHARACTERS);
        return from == 0 ? end : "..." + end.substring(Character.isLowSurrogate(end.charAt(from)) ? from + 1 : from);
    }
}
