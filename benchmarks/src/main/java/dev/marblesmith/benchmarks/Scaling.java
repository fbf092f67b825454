package dev.marblesmith.benchmarks;

import dev.marblesmith.generator.BoardRequest;
import dev.marblesmith.generator.CaseStream;
import dev.marblesmith.generator.Generator;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** What a second thread gains once the JVM is warm, so that its compiler no longer competes for a core. */
final class Scaling {
    private static final int PAIRS = 7;

    private Scaling() {}

    /** One thread's wall time over two threads', for pairs of runs on the same boards. The first pair only warms up. */
    static DescriptiveStatistics gains(int depth, int count) {
        DescriptiveStatistics gains = new DescriptiveStatistics(PAIRS);
        for (int seed = 0; seed <= PAIRS; seed++) {
            BoardRequest.Builder request =
                    BoardRequest.builder().depth(depth).count(count).seed(seed);
            gains.addValue(
                    nanos(request.threads(1).build()) / nanos(request.threads(2).build()));
        }
        return gains;
    }

    private static double nanos(BoardRequest request) {
        long start = System.nanoTime();
        try (CaseStream cases = Generator.generate(request)) {
            cases.forEachRemaining(testCase -> {});
        }
        return (double) (System.nanoTime() - start);
    }
}
