package dev.marblesmith.engine;

/** Finds exact answers. Thread-safe. */
public final class Solver {
    private static final ThreadLocal<Search> SEARCH = ThreadLocal.withInitial(Search::new);

    private Solver() {}

    /** Solves a board with no cap on the number of tilts. {@link Problem} applies the cap. */
    public static Solution solve(Board board) {
        return SEARCH.get().solve(board);
    }

    static PathGraph graph(Board board) {
        return new PathGraph(SEARCH.get().edges(board));
    }
}
