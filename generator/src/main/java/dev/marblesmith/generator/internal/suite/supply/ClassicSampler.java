package dev.marblesmith.generator.internal.suite.supply;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Size;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.Solver;
import dev.marblesmith.engine.mistake.internal.FlawedProgram;
import dev.marblesmith.engine.mistake.internal.Setting;
import dev.marblesmith.engine.mistake.internal.simulation.ProgramSimulator;
import dev.marblesmith.generator.internal.SeededRandom;
import dev.marblesmith.generator.internal.census.KnownRecords;
import dev.marblesmith.generator.internal.depthmap.Bitboards;
import dev.marblesmith.generator.internal.depthmap.DepthMap;
import dev.marblesmith.generator.internal.depthmap.Layout;
import dev.marblesmith.generator.internal.depthmap.Placement;
import dev.marblesmith.generator.internal.search.BoardSearch;
import dev.marblesmith.generator.internal.search.Filters;
import dev.marblesmith.generator.internal.search.SizeAndDepth;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Draws classic boards from one random stream. For one thread. */
public final class ClassicSampler {
    /** The sizes that hold a board, by area. */
    static final List<Size> SIZES = KnownRecords.sizes().stream()
            .sorted(Comparator.comparingInt(size -> size.rows() * size.columns()))
            .toList();

    static final Size FULL = new Size(10, 10);
    private static final int BUDGET = 4000;

    /** One for each thread, since its arrays are costly to make. */
    private static final ThreadLocal<DepthMap> MAPS = ThreadLocal.withInitial(DepthMap::new);

    final SeededRandom random;
    private final Problem problem;
    private final DepthMap map = MAPS.get();

    public ClassicSampler(Problem problem, SeededRandom random) {
        this.problem = problem;
        this.random = random;
    }

    /** One of the smallest sizes that hold a depth. */
    Size smallSize(int depth, int choices) {
        List<Size> holding = SIZES.stream()
                .filter(size -> KnownRecords.depth(size) >= depth)
                .limit(choices)
                .toList();
        return holding.get(random.below(holding.size()));
    }

    /** A size with sides of 6 or more in which a depth is easy to find. */
    Size roomySize(int depth) {
        Size size = new Size(6 + random.below(5), 6 + random.below(5));
        return 2 * depth <= KnownRecords.depth(size) ? size : FULL;
    }

    /** A board of a depth that the size holds. If a short search fails, it is on the record's layout, unfiltered. */
    Solution at(Size size, int depth, Filters filters) {
        Solution found = BoardSearch.LOCAL
                .get()
                .find(new SizeAndDepth(size, depth), filters, random.word(), 0, 0, BUDGET)
                .solution();
        if (found != null) {
            return found;
        }
        Layout record = KnownRecords.layout(size).image(random.below(Bitboards.symmetries(size)));
        return map.draw(size, map.list(record.open(), record.hole(), depth), random)
                .solveExpecting(depth);
    }

    Solution at(Size size, int depth) {
        return at(size, depth, Filters.NONE);
    }

    /** The first of so many random boards of these sizes that exposes a program, or null. */
    @Nullable
    Solution exposing(FlawedProgram program, List<Size> sizes, int tries) {
        int depth = depthFor(program);
        for (int tried = 0; tried < tries; tried++) {
            Size size = sizes.get(random.below(sizes.size()));
            if (depth > 0) {
                Solution found = KnownRecords.depth(size) < depth ? null : at(size, depth);
                if (found != null && simulate(found).exposes(program)) {
                    return found;
                }
                // A search for an exact depth costs far more than a drawn board, so it counts as more tries.
                tried += found == null ? 0 : 30;
                continue;
            }
            long inside = Bitboards.inside(size);
            int hole = random.cellOf(inside);
            long open = (inside & ~random.cells(1 + random.below(5))) | 1L << hole;
            // Nearly all placements are trivial, so the depth is drawn first, from those that the layout has.
            int layers = map.search(open, hole, 12);
            int listed = map.list(open, hole, random.below(layers + 1));
            for (int left = listed; left > Math.max(0, listed - 6); left--, tried++) {
                Solution found = Solver.solve(map.draw(size, left, random).toBoard());
                if (simulate(found).exposes(program)) {
                    return found;
                }
            }
        }
        return null;
    }

    /** The depth at which to look for a board that exposes a program, or 0 for any. */
    int depthFor(FlawedProgram program) {
        int cap = problem.cap().orElse(Setting.NO_CAP);
        return program.needsBoardAtCap(problem) ? cap : program.tellingDepth(cap);
    }

    /** Climbs from a board by changing a wall or moving a piece, keeping every change that is no worse. */
    public Solution climb(Solution start, int steps, ToLongFunction<Solution> score) {
        Solution best = start;
        long bestScore = score.applyAsLong(start);
        for (int step = 0; step < steps; step++) {
            Placement now = Placement.of(best.board());
            int[] pieces = {now.layout().hole(), now.red(), now.blue()};
            long taken = 1L << pieces[0] | 1L << pieces[1] | 1L << pieces[2];
            int cell = random.cellOf(Bitboards.inside(now.layout().size()) & ~taken);
            long open = now.layout().open() ^ 1L << cell;
            int moved = random.below(12);
            if (moved < pieces.length) {
                pieces[moved] = cell;
                open |= 1L << cell;
            }
            Solution next = Solver.solve(
                    new Placement(new Layout(now.layout().size(), open, pieces[0]), pieces[1], pieces[2]).toBoard());
            long nextScore = score.applyAsLong(next);
            if (nextScore >= bestScore) {
                best = next;
                bestScore = nextScore;
            }
        }
        return best;
    }

    ProgramSimulator simulate(Solution solution) {
        return new ProgramSimulator(problem, solution);
    }

    Problem problem() {
        return problem;
    }
}
