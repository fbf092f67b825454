package dev.marblesmith.engine;

import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The exact answer for a board, with no cap: a win with its depth and paths, or no win. Immutable. */
public final class Solution {
    private final Board board;
    private final @Nullable String path;

    /** A very deep board's paths are counted when first asked for. Threads that race here store equal values. */
    private @Nullable BigInteger count;

    Solution(Board board, @Nullable String path, @Nullable BigInteger count) {
        this.board = board;
        this.path = path;
        this.count = count;
    }

    /** The board that was solved. */
    public Board board() {
        return board;
    }

    /** Whether any number of tilts wins. */
    public boolean isWin() {
        return path != null;
    }

    /** The fewest tilts that win, or empty if there is no win. */
    public OptionalInt depth() {
        return path == null ? OptionalInt.empty() : OptionalInt.of(path.length());
    }

    /** The alphabetically first optimal direction string, or empty if there is no win. */
    public Optional<String> path() {
        return Optional.ofNullable(path);
    }

    /** How many direction strings are optimal: 0 if there is no win. */
    public BigInteger optimalPathCount() {
        BigInteger known = count;
        if (known == null) {
            known = Solver.graph(board).count();
            count = known;
        }
        return known;
    }

    /** Every optimal direction string, in alphabetical order. The stream is lazy, since they can be very many. */
    public Stream<String> optimalPaths() {
        PathGraph graph = Solver.graph(board);
        return Stream.iterate(BigInteger.ZERO, rank -> rank.compareTo(graph.count()) < 0, BigInteger.ONE::add)
                .map(graph::path);
    }

    @Override
    public String toString() {
        return path == null ? "no win" : path.length() + " " + path;
    }
}
