package dev.marblesmith.verifier.internal.diagnosis;

import static java.util.Objects.requireNonNull;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.engine.TooManyStatesException;
import dev.marblesmith.engine.mistake.Mistake;
import dev.marblesmith.engine.mistake.internal.diagnosis.Observations;
import dev.marblesmith.engine.mistake.internal.diagnosis.Suspects;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a program has answered so far, and which mistakes would explain it. */
public final class ObservedAnswers {
    /** A long stress run passes more boards than a diagnosis has use for. */
    private static final int MOST_PASSES = 300;

    private static final int NODES_PER_MILLI = 10_000;

    private final Map<Board, CaseResult> results = new LinkedHashMap<>();

    /** Answers that are not among the observations yet. A program that passes never needs them there. */
    private final List<CaseResult> unobserved = new ArrayList<>();

    private final Observations observations;
    private final Set<Board> observed = new HashSet<>();
    private LongConsumer ownWork = millis -> {};
    private boolean stale;
    private @Nullable Suspects suspects;
    private @Nullable CaseResult firstFailure;
    private @Nullable CaseResult smallestFailure;

    public ObservedAnswers(Problem problem) {
        observations = new Observations(problem);
    }

    /** Whether the program ended by itself, so that its output is its answer. */
    public static boolean isAnswer(CaseResult result) {
        return result.isAccepted() || result.verdict() == Verdict.WA || result.verdict() == Verdict.PE;
    }

    /** Notes a result of the test itself up to its first failure, unless there are plenty like it. */
    public void offer(CaseResult result) {
        if (!result.isAccepted() || results.size() < MOST_PASSES) {
            add(result);
        }
    }

    /** From now on, the search for suspects is paid for from a budget. */
    public void payFrom(RunBudget budget) {
        ownWork = budget::spendOwn;
    }

    /** Notes an answer that suspects must give too, but that cannot be the counterexample. */
    public void observe(Solution solution, String output) {
        if (observed.add(solution.board())) {
            observations.add(solution, output);
            stale = true;
        }
    }

    void add(CaseResult result) {
        if (results.putIfAbsent(result.testCase().board(), result) == null && isAnswer(result)) {
            unobserved.add(result);
        }
        trackFailure(result);
    }

    private void trackFailure(CaseResult result) {
        if (smallestFailure == null) {
            firstFailure = result.isAccepted() ? null : result;
            smallestFailure = firstFailure;
        } else if (result.verdict() == smallestFailure.verdict()
                && result.reason().equals(smallestFailure.reason())
                && ShrinkSteps.SMALLER.compare(
                                result.testCase().board(),
                                smallestFailure.testCase().board())
                        < 0) {
            smallestFailure = result;
        }
    }

    public boolean hasFailure() {
        return firstFailure != null;
    }

    public CaseResult firstFailure() {
        return requireNonNull(firstFailure);
    }

    /** The result on the smallest board so far that has the first failure's verdict and reason. */
    public CaseResult smallestFailure() {
        return requireNonNull(smallestFailure);
    }

    /** Cases under the first failure's id, since any of them may become its counterexample. */
    Iterator<TestCase> casesOf(Stream<Board> more) {
        String id = firstFailure().testCase().id();
        return more.flatMap(board -> {
                    try {
                        return Stream.of(TestCase.builder(board).id(id).build());
                    } catch (TooManyStatesException unknown) {
                        // Nobody asked for this board, and without its answer it can show nothing.
                        return Stream.empty();
                    }
                })
                .iterator();
    }

    public Optional<CaseResult> find(Board board) {
        return Optional.ofNullable(results.get(board));
    }

    boolean has(Board board) {
        return results.containsKey(board);
    }

    /** The boards so far, those with the most cells first. */
    List<Board> largestFirst() {
        return results.keySet().stream()
                .sorted(Comparator.comparingInt(board -> -board.rows() * board.columns()))
                .toList();
    }

    int count() {
        return results.size();
    }

    long failures() {
        return results.values().stream().filter(result -> !result.isAccepted()).count();
    }

    /** The times of the results so far. */
    public List<Long> millis() {
        return results.values().stream()
                .map(result -> result.timeMillis().orElse(0))
                .toList();
    }

    /** The modelled programs that give every answer so far. */
    Suspects suspects() {
        unobserved.forEach(
                each -> observe(each.testCase().solution(), each.got().orElse("")));
        unobserved.clear();
        if (suspects == null || stale) {
            long before = observations.work();
            suspects = suspects == null ? Suspects.of(observations) : suspects.after(observations);
            ownWork.accept((observations.work() - before) / NODES_PER_MILLI);
            stale = false;
        }
        return suspects;
    }

    /** The mistakes that the answers are evidence of. */
    public List<Mistake> diagnosis() {
        return suspects().shownBy(observations).stream()
                .map(flaw -> Mistake.of(flaw.id()))
                .toList();
    }

    /** Whether the program has all the mistakes of the diagnosis, and not just one of them. */
    public boolean mistakesActTogether() {
        return suspects().actTogether();
    }
}
