package dev.marblesmith.generator.internal.suite;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.engine.mistake.Coverage;
import dev.marblesmith.generator.Suite;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.LongStream;

/** Counts the boards that {@code stress} needs to catch every modelled program. Run it with the first and the last seed. */
public final class StressSurvey {
    private StressSurvey() {}

    public static void main(String[] seeds) {
        for (Problem problem : SeedSurvey.PROBLEMS) {
            long[] needed = LongStream.rangeClosed(Long.parseLong(seeds[0]), Long.parseLong(seeds[1]))
                    .map(seed -> boardsNeeded(problem, seed))
                    .sorted()
                    .toArray();
            System.out.println(problem + "\t" + Arrays.toString(needed));
        }
    }

    private static long boardsNeeded(Problem problem, long seed) {
        Iterator<TestCase> fresh = Suite.fresh(problem, seed);
        Coverage coverage = new Coverage(problem);
        long boards = 0;
        for (; !coverage.missed().isEmpty(); boards++) {
            coverage.add(fresh.next().solution());
        }
        return boards;
    }
}
