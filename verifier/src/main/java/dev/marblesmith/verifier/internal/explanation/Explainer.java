package dev.marblesmith.verifier.internal.explanation;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.Verdict;
import dev.marblesmith.verifier.internal.code.CrashLine;
import dev.marblesmith.verifier.internal.code.InputForm;
import dev.marblesmith.verifier.internal.code.MemoryFault;
import dev.marblesmith.verifier.internal.code.NeverRuns;
import dev.marblesmith.verifier.internal.code.OwnFiles;
import dev.marblesmith.verifier.internal.code.ProgramText;
import dev.marblesmith.verifier.internal.code.StuckAt;
import dev.marblesmith.verifier.internal.code.UnreadInput;
import dev.marblesmith.verifier.internal.diagnosis.RunBudget;
import dev.marblesmith.verifier.internal.evidence.Evidence;
import dev.marblesmith.verifier.internal.evidence.Hints;
import dev.marblesmith.verifier.internal.evidence.JudgedProgram;
import dev.marblesmith.verifier.internal.evidence.KnownResults;
import dev.marblesmith.verifier.internal.evidence.SmallBoards;
import dev.marblesmith.verifier.internal.evidence.Trial;
import dev.marblesmith.verifier.internal.output.ConstantAnswer;
import dev.marblesmith.verifier.internal.output.ExtraOutput;
import dev.marblesmith.verifier.internal.output.Miscount;
import dev.marblesmith.verifier.internal.output.NoNumber;
import dev.marblesmith.verifier.internal.output.OneTiltOnly;
import dev.marblesmith.verifier.internal.output.OtherProblem;
import dev.marblesmith.verifier.internal.output.PathSpelling;
import dev.marblesmith.verifier.internal.tilt.TiltBoards;
import dev.marblesmith.verifier.internal.tilt.TiltSurvey;
import dev.marblesmith.verifier.internal.toolchain.Rebuilds;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries the explanations that need no catalogue on a failed program. Its hints come the most useful first. */
public final class Explainer {
    /** A program that takes this long when it passes may be slow to start, which a short run would take for a loop. */
    private static final long SLOW_START_MILLIS = 150;

    private final Problem problem;
    private final JudgedProgram program;
    private final JudgedProgram oneByOne;
    private final @Nullable Rebuilds rebuilds;
    private final List<TestCase> tests;
    private final KnownResults known;
    private final RunBudget budget;
    private final CaseResult failure;
    private final SmallBoards boards;
    private final ProgramText text;
    private final Evidence evidence;
    private boolean answersMeanNothing;
    private boolean tiltsMayTell;
    private boolean saidSomething;
    private boolean namedCrash;

    /**
     * Prepares to explain the first failure of a program.
     *
     * @param rebuilds null for a command
     */
    public Explainer(
            Problem problem,
            JudgedProgram program,
            @Nullable Rebuilds rebuilds,
            List<TestCase> tests,
            KnownResults known,
            RunBudget budget,
            CaseResult failure) {
        this.problem = problem;
        this.program = program;
        this.rebuilds = rebuilds;
        this.tests = tests;
        this.known = known;
        this.budget = budget;
        this.failure = failure;
        oneByOne = program.payingFrom(budget);
        boards = new SmallBoards(board().rules());
        text = new ProgramText(program.build());
        evidence = new Evidence(problem, program, tests, known, budget);
    }

    /** For a program that does not build. */
    public static Optional<Hint> wrongLanguage(Rebuilds rebuilds) throws IOException {
        return rebuilds.otherLanguage()
                .map(other -> Hints.of(
                        "wrong-language",
                        "wrong-language",
                        rebuilds.toolchain().title(),
                        other.title(),
                        other.extensions().get(0)));
    }

    /** The first step: the hints on how the program ends, and on what it reads and prints. */
    public List<Hint> explainOutput() throws IOException {
        if (failure.verdict() == Verdict.MLE || failure.reason().equals(Optional.of("killed"))) {
            return failure.verdict() == Verdict.MLE ? stuckAt() : List.of();
        }
        List<Hint> hints = new ArrayList<>(new OwnFiles(oneByOne, text, problem).find(boards));
        answersMeanNothing = !hints.isEmpty();
        if (answersMeanNothing) {
            return hints;
        }
        if (failure.verdict() == Verdict.TLE) {
            return stuckAt();
        }
        if (failure.verdict() == Verdict.RE) {
            crashLine(board()).ifPresent(hints::add);
            namedCrash = !hints.isEmpty();
        }
        budget.beginStep(0.5);
        boolean gaveNumber = evidence.run(List.of(failure.testCase().solution())).stream()
                .anyMatch(trial -> trial.number().isPresent());
        // The few runs of a slow program that does answer are better spent on its wrong tilt.
        List<Trial> own =
                budget.affords(RunBudget.RUNS_FOR_OUTPUT) || !gaveNumber ? evidence.run(boards.varied()) : List.of();
        budget.beginStep(0.55);
        List<Hint> noSearch = noSearchHints(own);
        answersMeanNothing = !noSearch.isEmpty();
        if (answersMeanNothing) {
            return noSearch;
        }
        // A claim stops its runs at the first board that refutes it, and one that holds leaves little to look for.
        budget.beginStep(0.8);
        tiltsMayTell = !addOutputHints(own, hints);
        saidSomething = !hints.isEmpty();
        return hints;
    }

    /** Whether the first step found that the answers come from no search at all, so that no mistake should be named. */
    public boolean answersMeanNothing() {
        return answersMeanNothing;
    }

    /** The answers that the steps so far have seen. */
    public List<Trial> answers() {
        return evidence.answersAsPrinted();
    }

    /** Small boards that try each kind of tilt in each direction. */
    public List<Board> singleTilts() {
        return TiltBoards.of(boards).stream().map(Solution::board).toList();
    }

    public List<Board> failingBoards() {
        return evidence.failures().stream().map(Trial::board).toList();
    }

    /** The second step, for a program whose answers no catalogued mistake explains. */
    public List<Hint> explainTilts() throws IOException {
        List<Hint> hints = new ArrayList<>(tiltsMayTell ? tiltHints() : List.of());
        Optional<Trial> crash = evidence.all().stream()
                .filter(trial -> trial.ending() == Trial.Ending.CRASHED)
                .findFirst();
        if (crash.isPresent() && failure.verdict() != Verdict.RE) {
            crashLine(crash.orElseThrow().board())
                    .ifPresent(hint -> hints.add(0, Hints.within("on-another-board", hint)));
        } else if (tiltsMayTell
                && !saidSomething
                && hints.isEmpty()
                && rebuilds != null
                && failure.verdict() == Verdict.WA) {
            MemoryFault.find(oneByOne, rebuilds, board()).ifPresent(hints::add);
        }
        return hints;
    }

    private Board board() {
        return failure.testCase().board();
    }

    /** For a program that cannot read the board, or whose search gets nowhere. */
    private List<Hint> noSearchHints(List<Trial> own) throws IOException {
        Optional<Hint> input =
                budget.affords(RunBudget.RUNS_FOR_A_SURVEY) ? InputForm.find(oneByOne, own) : Optional.empty();
        if (input.isPresent()) {
            return List.of(input.orElseThrow());
        }
        Optional<Hint> constant = ConstantAnswer.find(evidence, own, boards);
        Optional<Hint> stalled = constant.or(() -> OneTiltOnly.find(evidence));
        if (stalled.isEmpty() || rebuilds == null) {
            return stalled.stream().toList();
        }
        budget.beginStep(0.8);
        Optional<Hint> unread = constant.flatMap(found -> UnreadInput.find(oneByOne, own));
        Predicate<Trial> stillStalls =
                constant.isPresent() ? trial -> trial.tokens().equals(own.get(0).tokens()) : OneTiltOnly::fits;
        List<Solution> traced = Stream.concat(boards.varied().stream(), TiltBoards.of(boards).stream())
                .toList();
        Optional<Hint> unreached = new NeverRuns(oneByOne, text, budget).find(rebuilds, problem, traced, stillStalls);
        return Stream.of(stalled, unread, unreached).flatMap(Optional::stream).toList();
    }

    /** Whether the hints that it adds leave nothing to look for in the tilts. */
    private boolean addOutputHints(List<Trial> own, List<Hint> hints) {
        Optional<Hint> whole = OtherProblem.sibling(evidence, boards).or(() -> PathSpelling.find(evidence));
        whole.ifPresent(hints::add);
        if (whole.isPresent()) {
            return true;
        }
        ExtraOutput.twoAnswers(evidence)
                .or(() -> ExtraOutput.find(evidence, own))
                .or(() -> NoNumber.find(evidence, own))
                .ifPresent(hints::add);
        Evidence classic = new Evidence(problem, program, List.of(), KnownResults.NONE, budget);
        Optional<Hint> classicOnly = OtherProblem.classicRules(evidence, classic, board().rules());
        classicOnly.ifPresent(hints::add);
        if (classicOnly.isPresent() && OtherProblem.hasOneOfEach(board().rules())) {
            return true;
        }
        // Tilts can be told apart only by a program that answers.
        return evidence.failures().isEmpty()
                || (!own.isEmpty()
                        && evidence.all().stream()
                                .allMatch(trial -> trial.number().isEmpty()));
    }

    private List<Hint> tiltHints() {
        budget.beginStep(0.4);
        List<Trial> singleTilts =
                budget.affords(RunBudget.RUNS_FOR_OUTPUT) ? evidence.run(TiltBoards.of(boards)) : List.of();
        // Every position would show a count that is off, so none of them would point at a tilt.
        Optional<Hint> miscount = Miscount.find(evidence);
        if (miscount.isPresent()) {
            return List.of(miscount.orElseThrow());
        }
        // What crashes it on some boards, such as a misread row, often spoils others, where a tilt would get the blame.
        if (namedCrash) {
            return TiltSurvey.description(evidence, boards, budget).stream().toList();
        }
        List<Hint> hints = TiltSurvey.hints(evidence, boards, budget, singleTilts);
        return hints.isEmpty() ? NoNumber.startingValue(evidence).stream().toList() : hints;
    }

    private Optional<Hint> crashLine(Board board) throws IOException {
        if (rebuilds == null) {
            return Optional.empty();
        }
        // A result keeps only the end of stderr, under other names, so the whole trace takes a run of its own.
        return rebuilds.isNative()
                ? MemoryFault.find(oneByOne, rebuilds, board)
                : CrashLine.find(
                        text,
                        oneByOne.run(program.build(), board, program.limits()).err());
    }

    private List<Hint> stuckAt() throws IOException {
        if (rebuilds == null) {
            return List.of();
        }
        boolean slowStart = known.paid()
                .apply(tests.get(0).board())
                .filter(first -> first.isAccepted() && first.timeMillis().orElse(0) > SLOW_START_MILLIS)
                .isPresent();
        return new StuckAt(oneByOne, text, rebuilds)
                .find(board(), slowStart ? Optional.empty() : boards.tiny()).stream()
                        .toList();
    }
}
