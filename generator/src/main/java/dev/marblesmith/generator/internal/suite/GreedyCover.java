package dev.marblesmith.generator.internal.suite;

import dev.marblesmith.engine.TestCase;
import dev.marblesmith.engine.mistake.internal.FlawedProgram;
import dev.marblesmith.generator.internal.finder.BoardKeys;
import dev.marblesmith.internal.hash.LongHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Picks a suite's boards from the candidates, the strongest first: those that catch every flawed program once, the
 * kinds of board, those that events decide, the second boards that {@link Catches} asks for, and then those that catch
 * the least often caught.
 */
final class GreedyCover {
    private static final int MOST_TAGS = 3;

    private final List<FlawedProgram> programs;
    private final List<String> tags;
    private final List<Candidate> left;
    private final int count;
    private final int[] times;
    private final Catches catches;
    private final EventPacking packing;

    /** Each family weighs the same in all, however many programs it has. */
    private final double[] weights;

    private final List<TestCase> picked = new ArrayList<>();

    private GreedyCover(TargetPrograms targets, List<Candidate> candidates, long seed, int count) {
        programs = targets.programs;
        left = new ArrayList<>(candidates);
        this.count = count;
        times = new int[programs.size()];
        catches = new Catches(targets);
        packing = new EventPacking(targets, candidates, seed);
        tags = programs.stream().map(FlawedProgram::tag).toList();
        Map<String, Long> sizes = tags.stream().collect(Collectors.groupingBy(tag -> tag, Collectors.counting()));
        weights = tags.stream()
                .mapToDouble(tag -> 1.0 / sizes.getOrDefault(tag, 1L))
                .toArray();
    }

    /** At most so many cases, tagged with why each was picked. */
    static List<TestCase> pick(TargetPrograms targets, List<Candidate> candidates, long seed, int count) {
        // A small suite for a large size must still hold the boards that only that size has, and they are the first
        // kinds.
        int kindsFirst = targets.setting.isClassic() ? 0 : count / 5;
        return new GreedyCover(targets, candidates, seed, count).pickInStages(kindsFirst);
    }

    private void takeKinds(int most) {
        left.stream()
                .filter(candidate -> candidate.kind() != null)
                .limit(most)
                .toList()
                .forEach(candidate -> take(candidate, new BitSet(), weights));
    }

    private List<TestCase> pickInStages(int kindsFirst) {
        takeKinds(kindsFirst);
        pickWhileAnyAdds(
                Candidate::exposed,
                program -> times[program] == 0 && !isEvent(program) ? weights[program] : 0,
                UnaryOperator.identity());
        takeKinds(count - picked.size());
        pickWhileAnyAdds(Candidate::exposed, program -> times[program] == 0 ? packing.worth(program) : 0, this::pack);
        pickWhileAnyAdds(catches::gains, program -> isEvent(program) ? 0 : weights[program], UnaryOperator.identity());
        pickWhileAnyAdds(catches::gains, packing::worth, this::pack);
        dropImages();
        pickWhileAnyAdds(
                Candidate::exposed,
                program -> weights[program] / ((1 + times[program]) * (1 + times[program])),
                UnaryOperator.identity());
        return picked;
    }

    private boolean isEvent(int program) {
        return programs.get(program).isForEvent();
    }

    private Candidate pack(Candidate candidate) {
        return packing.pack(candidate, catches.wouldGain(candidate, packing.events));
    }

    /** Against mistakes that nobody has catalogued, a new board is worth more than a known one turned round. */
    private void dropImages() {
        LongHashSet seen = new LongHashSet();
        picked.forEach(each -> seen.add(BoardKeys.of(each.board())));
        left.removeIf(candidate -> !seen.add(BoardKeys.of(candidate.solution().board())));
    }

    /**
     * @param counted the programs that a candidate counts for
     * @param worth what each of them adds
     * @param finish changes the best candidate; the result is taken if it still adds something
     */
    private void pickWhileAnyAdds(
            Function<Candidate, BitSet> counted, IntToDoubleFunction worth, UnaryOperator<Candidate> finish) {
        double[] worths = new double[times.length];
        while (picked.size() < count) {
            Arrays.setAll(worths, worth);
            Candidate best = null;
            double most = 0;
            for (Candidate candidate : left) {
                double sum = sum(counted.apply(candidate), worths);
                if (sum > most) {
                    best = candidate;
                    most = sum;
                }
            }
            if (best == null) {
                return;
            }
            Candidate finished = finish.apply(best);
            Candidate taken = sum(counted.apply(finished), worths) > 0 ? finished : best;
            take(taken, counted.apply(taken), worths);
        }
    }

    private static double sum(BitSet programs, double[] worths) {
        double sum = 0;
        for (int program = programs.nextSetBit(0); program >= 0; program = programs.nextSetBit(program + 1)) {
            sum += worths[program];
        }
        return sum;
    }

    private void take(Candidate candidate, BitSet counted, double[] worths) {
        left.remove(candidate);
        catches.add(candidate);
        candidate.exposed().stream().forEach(program -> times[program]++);
        Map<String, Double> gains = new LinkedHashMap<>();
        counted.stream().forEach(program -> gains.merge(tags.get(program), worths[program], Double::sum));
        Stream<String> mistakes = gains.entrySet().stream()
                .filter(gain -> gain.getValue() > 0)
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .limit(MOST_TAGS)
                .map(Map.Entry::getKey);
        picked.add(TestCase.builder(candidate.solution())
                .tags(Stream.concat(Stream.ofNullable(candidate.kind()), mistakes)
                        .toList())
                .build());
    }
}
