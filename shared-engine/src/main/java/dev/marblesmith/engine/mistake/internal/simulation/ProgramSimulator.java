package dev.marblesmith.engine.mistake.internal.simulation;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.mistake.internal.Event;
import dev.marblesmith.engine.mistake.internal.Faults;
import dev.marblesmith.engine.mistake.internal.Flavour;
import dev.marblesmith.engine.mistake.internal.Flaw;
import dev.marblesmith.engine.mistake.internal.FlawedProgram;
import dev.marblesmith.engine.mistake.internal.Habit;
import dev.marblesmith.engine.mistake.internal.Setting;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs flawed programs on one board, under its rules. Cheap to make, and for one thread. */
public final class ProgramSimulator {
    /** With one red it queues the same states as the plainest search. */
    private static final FlawedProgram RIGHT_WITH_HALF_THE_TILTS =
            new FlawedProgram(Faults.NONE, FlawedProgram.RIGHT.order(), Set.of(Habit.SKIPS_LAST_AXIS));

    private final Problem problem;
    private final Solution solution;
    private final int cap;
    private final int expected;
    private final SearchTree tree = new SearchTree();
    private final int nodeCost;
    private FlawedTilts tilts;
    private FlawedSearch search;
    private EventSearch events;
    private long work;

    public ProgramSimulator(Problem problem, Solution solution) {
        this.problem = problem;
        this.solution = solution;
        cap = problem.cap(solution.board().rules()).orElse(Setting.NO_CAP);
        expected = problem.expectedNumber(solution);
        nodeCost = Math.max(
                1, (solution.board().reds().size() + solution.board().blues().size()) / 2 - 1);
        tilts = new FlawedTilts(solution.board());
        search = new FlawedSearch(tilts, tree);
        events = new EventSearch(tilts);
    }

    /** Null if the search is too wide to simulate. */
    private @Nullable FlawedOutput run(FlawedProgram program) {
        if (tilts.states.size() > SearchTree.MOST_NODES) {
            // Wrong tilts lead to states of their own, which would pile up from program to program.
            tilts = new FlawedTilts(solution.board());
            search = new FlawedSearch(tilts, tree);
            events = new EventSearch(tilts);
        }
        int tested = program.cap(cap);
        if (program.faults().has(Flaw.RED_WALKS_MAZE)) {
            MazeWalk.run(tilts.reading, program, tested, tree);
        } else {
            search.run(program, tested);
        }
        work += (long) tree.size() * nodeCost;
        return tree.isFull() ? null : FlawedOutput.of(problem, program, tested, tree);
    }

    /** What a program prints, or empty if its search is too wide to simulate. */
    public Optional<String> output(FlawedProgram program) {
        return Optional.ofNullable(run(program)).map(FlawedOutput::text);
    }

    /**
     * Whether a program's answer is known to be wrong. One whose marble {@linkplain Flavour#MARBLE_ENDS_ELSEWHERE ends
     * elsewhere} stands for many, which must all be wrong.
     */
    public boolean exposes(FlawedProgram program) {
        FlawedOutput output = cannotExpose(program) ? null : run(program);
        return output != null && !isRight(output);
    }

    private boolean cannotExpose(FlawedProgram program) {
        if (!program.isForEvent()) {
            return solution.depth().orElse(0) < program.tellingDepth(cap);
        }
        String path = solution.path().filter(optimal -> optimal.length() <= cap).orElse("");
        Event event = Event.ALL.get(program.fault().amount());
        int direction = Integer.numberOfTrailingZeros(program.fault().slips());
        if (event.loses()) {
            // Overlooking a loss only adds wins.
            return (problem == Problem.P13459 && !path.isEmpty())
                    || !events.mayLose(event, direction, path.isEmpty() ? cap : path.length());
        }
        return !events.isOnPath(event, direction, path)
                || (program.faults().has(Flaw.EVENT, Flavour.MARBLE_ENDS_ELSEWHERE)
                        && events.winsWithMarbleElsewhere(event, direction, cap));
    }

    /** Of a program that the board may expose: whether that is plain without a search. */
    private boolean losesTheOnlyPath(FlawedProgram program) {
        return program.isForEvent()
                && !Event.ALL.get(program.fault().amount()).loses()
                && (problem != Problem.P13459 || solution.depth().orElse(0) == cap)
                && solution.optimalPathCount().equals(BigInteger.ONE);
    }

    private boolean isRight(FlawedOutput output) {
        return output.failure() == null && isRight(output.number(), output.path());
    }

    /** Whether a number and a second line, if there is one, are a right answer. */
    public boolean isRight(int number, @Nullable String path) {
        if (number != expected || path == null || !problem.printsPath()) {
            return number == expected && (path != null) == (problem.printsPath() && expected > 0);
        }
        int state = tilts.right.start;
        for (int i = 0; i < path.length(); i++) {
            int direction = "DLRU".indexOf(path.charAt(i));
            if (direction < 0 || tilts.states.outcome(state) != Outcome.GOES_ON) {
                return false;
            }
            state = tilts.right.apply(state, direction);
        }
        return tilts.states.outcome(state) == Outcome.WON && path.length() == expected;
    }

    /**
     * Runs the wanted programs of a list of whole families, until the work passes a budget.
     *
     * @param wanted the indexes to run; those that are settled are taken out
     * @param thorough if not, a right answer under one order of directions is taken to hold for the other orders, which
     *     is several times quicker but may miss a program whose only fault is the path that it prints
     * @return the indexes of those that fail
     */
    public BitSet exposed(List<FlawedProgram> programs, BitSet wanted, boolean thorough, long budget) {
        BitSet exposed = new BitSet(programs.size());
        long limit = work + budget;
        for (int i = wanted.nextSetBit(0); i >= 0 && work < limit; i = wanted.nextSetBit(i + 1)) {
            FlawedProgram program = programs.get(i);
            if (cannotExpose(program)) {
                wanted.clear(i);
                continue;
            }
            if (losesTheOnlyPath(program)) {
                exposed.set(i);
                wanted.clear(i);
                continue;
            }
            FlawedOutput output = run(program);
            if (output == null) {
                continue;
            }
            boolean wrong = !isRight(output);
            // Most flaws give the same number in any order, so a wrong number settles all 24 orders.
            boolean sameInOtherOrders =
                    !program.faults().dependOnOrder() && (wrong ? output.number() != expected : !thorough);
            int end = i + 1;
            while (sameInOtherOrders
                    && end < programs.size()
                    && programs.get(end).faults().equals(program.faults())) {
                end++;
            }
            exposed.set(i, end, wrong);
            wanted.clear(i, end);
        }
        return exposed;
    }

    /** A measure of time that is the same on every machine: the nodes of all searches so far, weighted by marbles. */
    public long work() {
        return work;
    }

    /** How many states a right breadth-first search queues. */
    public int statesQueued() {
        run(solution.board().reds().size() == 1 ? RIGHT_WITH_HALF_THE_TILTS : FlawedProgram.RIGHT);
        return tree.size() - (tree.win == SearchTree.NONE ? 0 : 1);
    }

    /** How many states a right breadth-first search has queued that are exactly as far from the start as the cap. */
    public int statesAtCap() {
        run(FlawedProgram.RIGHT);
        return (int) IntStream.range(0, tree.size())
                .filter(node -> tree.depth(node) == cap)
                .count();
    }

    /** How many direction strings of a length, with no tilt that moves nothing, do not end the game. */
    public long liveStrings(int length) {
        Map<Integer, Long> ways = Map.of(tilts.right.start, 1L);
        for (int done = 0; done < length; done++) {
            Map<Integer, Long> next = new HashMap<>();
            ways.forEach((state, count) -> {
                for (int direction = 0; direction < 4; direction++) {
                    int after = tilts.right.apply(state, direction);
                    if (after != state && tilts.states.outcome(after) == Outcome.GOES_ON) {
                        next.merge(after, count, Long::sum);
                    }
                }
            });
            ways = next;
        }
        return ways.values().stream().mapToLong(Long::longValue).sum();
    }
}
