package dev.marblesmith.generator.internal.suite;

import dev.marblesmith.engine.Rules;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.generator.internal.SeededRandom;
import dev.marblesmith.generator.internal.finder.BoardKeys;
import dev.marblesmith.generator.internal.suite.supply.ClassicSampler;
import dev.marblesmith.generator.internal.suite.supply.Images;
import dev.marblesmith.internal.hash.LongHashSet;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * Changes a board so that it decides more of the events that a suite lacks. A drawn board seldom decides more than one
 * rare event, and a suite has no room to spend two boards on each event in each direction.
 */
final class EventPacking {
    /** A climb compares whole numbers. */
    private static final double UNITS = 1e6;

    private static final int STEPS_AN_IMAGE = 150;
    private static final int STEPS_FOR_THE_BEST = 600;

    private final TargetPrograms targets;
    private final ClassicSampler sampler;
    private final LongHashSet known = new LongHashSet();

    /** The programs that stand for events. */
    final BitSet events = new BitSet();

    /** The fewer candidates decide an event, the more it is worth. */
    private final double[] worths;

    EventPacking(TargetPrograms targets, List<Candidate> candidates, long seed) {
        this.targets = targets;
        sampler = new ClassicSampler(targets.setting.problem(), new SeededRandom(seed, -2, 0));
        candidates.forEach(candidate -> known.add(candidate.origin()));
        worths = new double[targets.programs.size()];
        for (int i = 0; i < worths.length; i++) {
            int program = i;
            if (targets.programs.get(program).isForEvent()) {
                events.set(program);
                long deciding = candidates.stream()
                        .filter(candidate -> candidate.exposed().get(program))
                        .count();
                worths[program] = 1 / Math.sqrt(1.0 + deciding);
            }
        }
    }

    /** What it is worth that an event's program is caught on one more board. */
    double worth(int program) {
        return worths[program];
    }

    /** A new board that is worth more than a candidate to some wanted programs, or else the candidate. */
    Candidate pack(Candidate start, BitSet wanted) {
        if (!targets.setting.isClassic()) {
            // Other boards take too long to score for a climb to pay.
            return start;
        }
        ToLongFunction<Solution> score = board -> !isAboutAsDeep(board, start.solution())
                ? -1
                : Math.round(UNITS
                        * targets.exposed(board, wanted).stream()
                                .mapToDouble(this::worth)
                                .sum());
        // A climb soon sticks, and each image lacks other directions.
        Solution packed = Images.within(targets.setting.size(), start.solution().board())
                .map(image -> sampler.climb(image, STEPS_AN_IMAGE, score))
                .max(Comparator.comparingLong(score))
                .map(best -> sampler.climb(best, STEPS_FOR_THE_BEST, score))
                .orElseThrow();
        if (!known.add(BoardKeys.of(packed.board()))
                || score.applyAsLong(packed) <= score.applyAsLong(start.solution())) {
            return start;
        }
        BitSet exposed = targets.rate(packed, null, targets.all()).exposed();
        exposed.or(targets.exposed(packed, wanted));
        return new Candidate(packed, null, exposed, start.origin());
    }

    /** Most changes cut the path short, and are not worth scoring. A long path has more events, but is hard to follow. */
    private boolean isAboutAsDeep(Solution board, Solution start) {
        int least = countingDepth(start);
        int depth = countingDepth(board);
        return depth == least || (least > 0 && depth > least && depth <= Rules.CLASSIC.cap());
    }

    /** 0 if there is no win that counts. */
    private int countingDepth(Solution solution) {
        int depth = solution.depth().orElse(0);
        return depth <= targets.setting.cap() ? depth : 0;
    }
}
