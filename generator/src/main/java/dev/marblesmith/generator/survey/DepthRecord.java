package dev.marblesmith.generator.survey;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Size;
import dev.marblesmith.generator.internal.KnownCensus;
import dev.marblesmith.generator.internal.Tables;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The deepest board that we know of for one size. Immutable. */
public final class DepthRecord {
    private static final Map<Size, DepthRecord> ALL = load();

    private final Size size;
    private final int depth;
    private final String board;
    private final String foundBy;

    private DepthRecord(List<String> row) {
        size = Tables.size(row);
        depth = Integer.parseInt(row.get(2));
        board = row.get(3);
        foundBy = row.get(4);
    }

    private static Map<Size, DepthRecord> load() {
        Map<Size, DepthRecord> all = new LinkedHashMap<>();
        for (List<String> row : Tables.read("records.tsv")) {
            all.put(Tables.size(row), new DepthRecord(row));
        }
        return all;
    }

    /** The records of all official sizes that hold a board, each size with no more rows than columns. */
    public static List<DepthRecord> all() {
        return List.copyOf(ALL.values());
    }

    /** The record of a size or its transpose. Empty if the size is not official or holds no board. */
    public static Optional<DepthRecord> of(Size size) {
        return Optional.ofNullable(ALL.get(size.landscape()));
    }

    /** The size, with no more rows than columns. */
    public Size size() {
        return size;
    }

    /** The depth of {@link #board}. */
    public int depth() {
        return depth;
    }

    /** Whether the census shows that no board of this size is deeper. */
    public boolean isProven() {
        return KnownCensus.of(size) != null;
    }

    /** The deepest board. */
    public Board board() {
        return Board.parse(board);
    }

    /** The arguments of the {@code marblesmith} command that finds the board again. */
    public String foundBy() {
        return foundBy;
    }
}
