package dev.marblesmith.generator.internal;

import dev.marblesmith.engine.Size;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The targets of a band that still have boards. Depths take turns, and each draws one of its sizes. Immutable. */
final class Rota {
    private final List<List<Target>> byDepth;

    private Rota(List<List<Target>> byDepth) {
        this.byDepth = byDepth;
    }

    /**
     * The rota of a band over some sizes. Depths past every record are left out, unless the band has no others; then
     * it is the least of them that is tried, where the census does not rule it out.
     */
    static Rota of(Band band, List<Size> sizes, Filters filters) {
        List<List<Target>> byDepth = new ArrayList<>();
        for (int depth = band.minDepth(); depth <= band.maxDepth(); depth++) {
            List<Target> fresh = new ArrayList<>();
            List<Target> fromRecord = new ArrayList<>();
            for (Size size : sizes) {
                Target target = new Target(size, depth);
                if (!target.needsRecord()
                        && (target.census() == null || depth <= target.record().depth())) {
                    fresh.add(target);
                } else if (depth <= target.record().depth()) {
                    fromRecord.add(target);
                }
            }
            if (fresh.isEmpty() && fromRecord.isEmpty()) {
                break;
            }
            if (filters.conflict(depth) == null) {
                byDepth.add(fresh.isEmpty() ? fromRecord : fresh);
            }
        }
        Target beyond = new Target(sizes.get(sizes.size() - 1), band.minDepth());
        if (byDepth.isEmpty() && beyond.census() == null && filters.conflict(band.minDepth()) == null) {
            byDepth.add(List.of(beyond));
        }
        return new Rota(byDepth);
    }

    boolean isEmpty() {
        return byDepth.isEmpty();
    }

    /** The target of case {@code index}, which is the band's case number {@code turn}. */
    Target at(long seed, long index, long turn) {
        List<Target> targets = byDepth.get((int) (turn % byDepth.size()));
        return targets.get((int) ((Dice.hash(seed, index, -1) >>> 1) % targets.size()));
    }

    /** The targets, with each size and its transpose as one. */
    List<Target> distinctTargets() {
        Set<Target> all = new LinkedHashSet<>();
        for (List<Target> targets : byDepth) {
            for (Target target : targets) {
                all.add(target.landscape());
            }
        }
        return List.copyOf(all);
    }

    Rota without(Target spent) {
        return new Rota(byDepth.stream()
                .map(targets -> targets.stream()
                        .filter(target -> !target.landscape().equals(spent.landscape()))
                        .toList())
                .filter(targets -> !targets.isEmpty())
                .toList());
    }
}
