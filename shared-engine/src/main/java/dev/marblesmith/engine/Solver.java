package dev.marblesmith.engine;

import java.math.BigInteger;

/** Finds exact answers. Thread-safe. */
public final class Solver {
    private static final ThreadLocal<Search> SEARCH = ThreadLocal.withInitial(Search::new);

    private Solver() {}

    /** Solves a board with no cap on the number of tilts. {@link Problem} applies the cap. */
    public static Solution solve(Board board) {
        return new Solution(board, SEARCH.get().firstPath(board));
    }

    static BigInteger countPaths(Board board, int depth) {
        return depth <= PathGraph.LONG_DEPTH
                ? BigInteger.valueOf(PathGraph.smallCount(SEARCH.get().edges(board)))
                : graph(board).count();
    }

    static PathGraph graph(Board board) {
        return new PathGraph(SEARCH.get().edges(board));
    }
}
