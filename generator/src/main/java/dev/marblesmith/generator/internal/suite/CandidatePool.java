package dev.marblesmith.generator.internal.suite;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.ProgressListener;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.generator.internal.SeededRandom;
import dev.marblesmith.generator.internal.Workers;
import dev.marblesmith.generator.internal.suite.supply.BoardKind;
import dev.marblesmith.generator.internal.suite.supply.BoardSupply;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the candidates of a suite: each {@link BoardKind}, ordinary boards, and then boards aimed at the survivors,
 * which are the flawed programs that {@link Catches} has too few boards for.
 */
final class CandidatePool {
    private static final int SEARCHES_A_ROUND = 8;

    /** Every classic program can be exposed, so the search need not stop early. Under other rules some cannot. */
    private static final Patience CLASSIC = new Patience(400, 60, 60);

    private static final Patience GENERAL = new Patience(40, 8, 1);

    /**
     * @param rounds the most rounds of aimed searches
     * @param misses the searches in a row that may fail before a program is given up
     * @param missesOnceCaught the same, for a program that lacks only a second board
     */
    private record Patience(int rounds, int misses, int missesOnceCaught) {}

    /** One aimed search: for a program, and with it for the survivors that differ from it only in directions and habits. */
    private record Aim(int program, BitSet relatives) {}

    private final TargetPrograms targets;
    private final BoardSupply supply;
    private final long seed;
    private final Patience patience;
    private final List<Candidate> candidates = new ArrayList<>();
    private final Set<Board> boards = new HashSet<>();
    private final Catches catches;
    private final int[] misses;
    private int deepest;

    CandidatePool(TargetPrograms targets, long seed) {
        this.targets = targets;
        this.seed = seed;
        supply = BoardSupply.of(targets.setting);
        patience = targets.setting.isClassic() ? CLASSIC : GENERAL;
        catches = new Catches(targets);
        misses = new int[targets.programs.size()];
    }

    /** The candidates for a suite of so many boards. They do not depend on the threads. */
    List<Candidate> gather(int count, int threads, ProgressListener progress) {
        List<BoardKind> kinds = supply.kinds();
        // Classic boards are cheap, so even a small suite keeps the strongest of many.
        boolean classic = targets.setting.isClassic();
        int first = kinds.size() + (classic ? Math.max(2 * count, 100) : Math.max(count * 2 / 3, count - 30) + 20);
        int rounds = classic ? patience.rounds : Math.min(patience.rounds, 2 + count / 2);
        // How many rounds will follow is not known, so the most under other rules stands for them.
        int total = first + GENERAL.rounds * SEARCHES_A_ROUND / 2;
        try (Workers workers = new Workers(threads)) {
            workers.inOrder(first, i -> draw(i < kinds.size() ? kinds.get(i) : null, i), found -> {
                found.ifPresent(this::add);
                progress.update(Math.min(first, candidates.size()), total);
            });
            for (int round = 1; round <= rounds && !candidates.isEmpty() && exposeSurvivors(workers, round); round++) {
                progress.update(Math.min(total, first + round * SEARCHES_A_ROUND / 2), total);
            }
        }
        return candidates;
    }

    private Optional<Candidate> draw(@Nullable BoardKind kind, int index) {
        SeededRandom random = new SeededRandom(seed, index, 0);
        return Optional.ofNullable(
                        kind == null ? supply.ordinary(random) : kind.draw().apply(random))
                .map(solution -> targets.rate(solution, kind == null ? null : kind.tag(), targets.all()));
    }

    private void add(Candidate candidate) {
        if (boards.add(candidate.solution().board())) {
            candidates.add(candidate);
            catches.add(candidate);
            deepest = Math.max(deepest, candidate.solution().depth().orElse(0));
        }
    }

    /** Runs one round of aimed searches, and tells whether any program was left to aim at. */
    private boolean exposeSurvivors(Workers workers, int round) {
        BitSet survivors = new BitSet();
        IntStream.range(0, misses.length).filter(this::isWorthASearch).forEach(survivors::set);
        List<Aim> aims = aims(survivors, new SeededRandom(seed, -1, round));
        Iterator<Aim> ended = aims.iterator();
        workers.inOrder(aims.size(), i -> search(aims.get(i), new SeededRandom(seed, i, round)), found -> {
            found.forEach(this::add);
            ended.next().relatives.stream()
                    .forEach(program -> misses[program] = found.isEmpty() ? misses[program] + costOfAMiss(program) : 0);
        });
        return !aims.isEmpty();
    }

    /** A search for a very deep board takes as long as several others. */
    private int costOfAMiss(int program) {
        return targets.programs.get(program).tellingDepth(targets.setting.cap()) > 120 ? 4 : 1;
    }

    private boolean isWorthASearch(int program) {
        return catches.areTooFew(program)
                && misses[program] < (catches.isCaught(program) ? patience.missesOnceCaught : patience.misses)
                // The kinds have had far longer to find a deep board than an aimed search has.
                && targets.programs.get(program).tellingDepth(targets.setting.cap()) <= deepest;
    }

    /** The searches of one round. Programs that nothing catches yet come first. */
    private List<Aim> aims(BitSet survivors, SeededRandom random) {
        List<Integer> order = new ArrayList<>(survivors.stream().boxed().toList());
        random.shuffle(order);
        order.sort(Comparator.comparing(catches::isCaught).thenComparingInt(program -> misses[program]));
        List<Aim> aims = new ArrayList<>();
        BitSet left = (BitSet) survivors.clone();
        for (int program : order) {
            if (left.get(program) && aims.size() < SEARCHES_A_ROUND) {
                BitSet relatives = targets.relatives(program, left);
                left.andNot(relatives);
                aims.add(new Aim(program, relatives));
            }
        }
        return aims;
    }

    private List<Candidate> search(Aim aim, SeededRandom random) {
        Solution found = supply.exposing(targets.programs.get(aim.program), random);
        return found == null ? List.of() : targets.usefulImages(found.board(), aim.relatives, targets.all());
    }
}
