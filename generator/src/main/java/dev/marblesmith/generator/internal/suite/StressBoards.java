package dev.marblesmith.generator.internal.suite;

import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.engine.mistake.internal.Flaw;
import dev.marblesmith.engine.mistake.internal.Setting;
import dev.marblesmith.generator.internal.SeededRandom;
import dev.marblesmith.generator.internal.suite.supply.BoardKind;
import dev.marblesmith.generator.internal.suite.supply.BoardSupply;
import dev.marblesmith.internal.concurrent.Tasks;
import dev.marblesmith.internal.hash.Hashes;
import dev.marblesmith.internal.hash.LongHashSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * New boards for as long as any can be found, aimed as a suite's are. Most are for the flawed programs that the boards
 * so far have caught least often, so the first few dozen do what a small suite does.
 */
public final class StressBoards implements Iterator<TestCase> {
    /** A tiny size runs out of boards. */
    private static final int MOST_FRUITLESS_TURNS = 60;

    /** The kinds for the cap come first, and real programs fail on them most often. */
    private static final int OPENING_KINDS = 6;

    /** A kind that is slow to find has one turn in so many. */
    private static final int SLOW_TURN = 32;

    private final long seed;
    private final TargetPrograms targets;
    private final BoardSupply supply;
    private final List<BoardKind> quickKinds;
    private final List<BoardKind> slowKinds;

    /** For each program, the boards that have caught it while it was watched, and the searches for it that have failed. */
    private final int[] attention;

    private final Deque<TestCase> ready = new ArrayDeque<>();
    private final LongHashSet seen = new LongHashSet();
    private long turns;
    private long kindTurns;
    private long given;
    private boolean exhausted;

    /** The boards of a seed. */
    public StressBoards(Setting setting, long seed) {
        this.seed = seed;
        targets = new TargetPrograms(setting, Flaw.CATALOGUE);
        supply = BoardSupply.of(setting);
        quickKinds =
                supply.kinds().stream().filter(kind -> !kind.isSlowToFind()).toList();
        slowKinds = supply.kinds().stream().filter(BoardKind::isSlowToFind).toList();
        attention = new int[targets.programs.size()];
    }

    @Override
    public boolean hasNext() {
        for (int fruitless = 0; ready.isEmpty() && !exhausted; fruitless++) {
            Tasks.stopIfInterrupted();
            takeTurn(turns++);
            exhausted = fruitless == MOST_FRUITLESS_TURNS;
        }
        return !ready.isEmpty();
    }

    @Override
    public TestCase next() {
        if (!hasNext()) {
            throw new NoSuchElementException("no new board can be found");
        }
        return ready.remove();
    }

    private void takeTurn(long turn) {
        SeededRandom random = new SeededRandom(seed, turn, -1);
        if (turn % SLOW_TURN == SLOW_TURN - 1) {
            drawKind(slowKinds.get((int) (turn / SLOW_TURN % slowKinds.size())), random);
        } else if (turn < OPENING_KINDS || turn % 4 == 0) {
            drawKind(quickKinds.get((int) (kindTurns++ % quickKinds.size())), random);
        } else if (turn % 4 == 2) {
            Optional.ofNullable(supply.ordinary(random))
                    .ifPresent(board -> offer(targets.rate(board, null, watched()), List.of()));
        } else {
            aim(random);
        }
    }

    private void drawKind(BoardKind kind, SeededRandom random) {
        Optional.ofNullable(kind.draw().apply(random))
                .ifPresent(board -> offer(targets.rate(board, null, watched()), List.of(kind.tag())));
    }

    private void aim(SeededRandom random) {
        int least = IntStream.of(attention).min().orElseThrow();
        BitSet neglected = new BitSet();
        Map<String, List<Integer>> byTag = new LinkedHashMap<>();
        IntStream.range(0, attention.length)
                .filter(program -> attention[program] == least)
                .forEach(program -> {
                    neglected.set(program);
                    byTag.computeIfAbsent(targets.programs.get(program).tag(), tag -> new ArrayList<>())
                            .add(program);
                });
        // A family is drawn first, so that one with many programs gets no more turns than the others.
        List<Integer> family = List.copyOf(byTag.values()).get(random.below(byTag.size()));
        int program = family.get(random.below(family.size()));
        BitSet relatives = targets.relatives(program, neglected);
        Solution found = supply.exposing(targets.programs.get(program), random);
        if (found == null) {
            relatives.stream().forEach(each -> attention[each] += 2);
        } else {
            targets.usefulImages(found.board(), relatives, watched())
                    .forEach(image ->
                            offer(image, List.of(targets.programs.get(program).tag())));
        }
    }

    /** Running every program on each board would take longer than a quick solution does, so the well caught are left out. */
    private BitSet watched() {
        int least = IntStream.of(attention).min().orElseThrow();
        BitSet watched = new BitSet();
        IntStream.range(0, attention.length)
                .filter(program -> attention[program] <= least + 1)
                .forEach(watched::set);
        return watched;
    }

    private void offer(Candidate candidate, List<String> tags) {
        candidate.exposed().stream().forEach(program -> attention[program]++);
        if (seen.add(Hashes.of(candidate.solution().board().toText()))) {
            ready.add(TestCase.builder(candidate.solution())
                    .id(Long.toString(++given))
                    .tags(tags)
                    .build());
        }
    }
}
