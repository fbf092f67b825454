package dev.marblesmith.generator.internal;

import dev.marblesmith.engine.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the census found for one size, as shipped in {@code census.tsv}. */
public final class KnownCensus {
    private static final Map<Size, KnownCensus> ALL = load();

    private final Size size;
    private final long[] distinct;
    private final int rareFrom;
    private final String rareCores;

    private KnownCensus(List<String> row) {
        size = Tables.size(row);
        String[] counts = row.get(2).split(",", -1);
        distinct = new long[counts.length];
        for (int depth = 0; depth < counts.length; depth++) {
            distinct[depth] = Long.parseLong(counts[depth]);
        }
        rareFrom = row.size() > 3 ? Integer.parseInt(row.get(3)) : Integer.MAX_VALUE;
        rareCores = row.size() > 3 ? row.get(4) : "";
    }

    private static Map<Size, KnownCensus> load() {
        Map<Size, KnownCensus> all = new HashMap<>();
        for (List<String> row : Tables.read("census.tsv")) {
            all.put(Tables.size(row), new KnownCensus(row));
        }
        return all;
    }

    /** The census of a size or its transpose, or null if it has not been counted. */
    public static @Nullable KnownCensus of(Size size) {
        return ALL.get(size.landscape());
    }

    /** The proven greatest depth. */
    public int greatestDepth() {
        return distinct.length - 1;
    }

    /** The number of boards of a depth up to symmetry; depth 0 is unsolvable with an open way. */
    public long distinct(int depth) {
        return depth < distinct.length ? distinct[depth] : 0;
    }

    /** The cores that may hold a depth. Unless the depth is rare they are enumerated again, at the cost of a census. */
    List<Layout> cores(int depth, int threads) {
        if (depth < rareFrom) {
            return Cores.holding(size, depth, threads);
        }
        List<Layout> cores = new ArrayList<>();
        for (String core : rareCores.split(",", -1)) {
            int colon = core.indexOf(':');
            cores.add(new Layout(
                    size, Long.parseLong(core.substring(0, colon), 16), Integer.parseInt(core.substring(colon + 1))));
        }
        return cores;
    }

    /** Whether a depth has so few boards that listing them beats searching, and the list is quick to make. */
    boolean isScarce(int depth) {
        return depth >= rareFrom || (rareCores.isEmpty() && distinct(depth) <= 1000);
    }
}
