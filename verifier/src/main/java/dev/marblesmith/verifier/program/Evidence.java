package dev.marblesmith.verifier.program;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.mistake.Diagnosis;
import dev.marblesmith.engine.mistake.Mistake;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Verdict;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a program has answered so far, and which mistakes would explain it. */
final class Evidence {
    /** A long stress run passes more boards than a diagnosis has use for. */
    private static final int MOST_PASSES = 300;

    private static final int MOST_FAILURES = 1000;

    private final Problem problem;
    private final Map<Board, CaseResult> results = new LinkedHashMap<>();

    Evidence(Problem problem) {
        this.problem = problem;
    }

    /** Whether the program ended by itself, so that its output is its answer. */
    static boolean isAnswer(CaseResult result) {
        return result.isAccepted() || result.verdict() == Verdict.WA || result.verdict() == Verdict.PE;
    }

    /** Notes a result of the test itself, unless there are plenty like it. */
    void offer(CaseResult result) {
        if (results.size() < (result.isAccepted() ? MOST_PASSES : MOST_FAILURES)) {
            add(result);
        }
    }

    void add(CaseResult result) {
        results.put(result.testCase().board(), result);
    }

    boolean has(Board board) {
        return results.containsKey(board);
    }

    /** The mistakes that explain every answer. */
    List<Mistake> diagnosis() {
        return diagnosis(results.values());
    }

    /** The mistakes that explain these answers. */
    List<Mistake> diagnosis(Collection<CaseResult> some) {
        Map<Board, String> outputs = new LinkedHashMap<>();
        for (CaseResult result : some) {
            if (isAnswer(result)) {
                outputs.put(result.testCase().board(), result.got().orElse(""));
            }
        }
        return Diagnosis.of(problem, outputs);
    }

    /** A model of each mistake that explains every answer. */
    List<Mistake.Variant> models() {
        return diagnosis().stream()
                .flatMap(mistake -> modelOf(mistake).stream())
                .toList();
    }

    /** A member of the mistake's family that fails where the program does, if possible with the same output. */
    Optional<Mistake.Variant> modelOf(Mistake mistake) {
        List<CaseResult> failuresFirst = results.values().stream()
                .filter(result -> isAnswer(result) && result.testCase().board().isOfficial())
                .sorted(Comparator.comparing(CaseResult::isAccepted))
                .toList();
        List<Mistake.Variant> alike = mistake.variants(problem).stream()
                .filter(variant -> failuresFirst.stream()
                        .allMatch(result ->
                                variant.isExposedBy(problem, result.testCase().board()) != result.isAccepted()))
                .toList();
        return alike.stream()
                .filter(variant -> failuresFirst.stream()
                        .allMatch(result -> result.isAccepted() || printsTheSame(variant, result)))
                .findFirst()
                .or(() -> alike.stream().findFirst());
    }

    private boolean printsTheSame(Mistake.Variant variant, CaseResult result) {
        return variant.output(problem, result.testCase().board())
                .strip()
                .equals(result.got().orElse("").replaceAll("\\s+", "\n").strip());
    }
}
