package dev.marblesmith.generator.internal.suite;

import dev.marblesmith.engine.ProgressListener;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.engine.mistake.internal.Flaw;
import dev.marblesmith.engine.mistake.internal.Setting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Searches for the cases of a suite. */
public final class SuiteSearch {
    private SuiteSearch() {}

    /**
     * The cases, numbered, and grouped by difficulty with the small boards of each group first. Empty if no board is found.
     *
     * @param flaws those to aim at: the catalogue, unless the suite is to be scored on the others
     */
    public static List<TestCase> find(
            Setting setting, List<Flaw> flaws, long seed, int count, int threads, ProgressListener progress) {
        TargetPrograms targets = new TargetPrograms(setting, flaws);
        List<Candidate> candidates = new CandidatePool(targets, seed).gather(count, threads, progress);
        List<TestCase> picked = new ArrayList<>(GreedyCover.pick(targets, candidates, seed, count));
        picked.sort(Comparator.comparing(TestCase::difficulty)
                .thenComparingInt(each -> each.board().rows() * each.board().columns())
                .thenComparingInt(each -> each.solution().depth().orElse(0)));
        return IntStream.range(0, picked.size())
                .mapToObj(i ->
                        picked.get(i).toBuilder().id(Integer.toString(i + 1)).build())
                .toList();
    }
}
