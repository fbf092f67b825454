package dev.marblesmith.verifier.internal.tilt;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Replay;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.Tilt;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The kinds of tilt that a board's game has. */
final class BoardFacts {
    private static final int MOST_PATHS = 64;
    private static final int MOST_STATES = 400;
    private static final int DEEP = 4;

    final Solution solution;
    private @Nullable Set<TiltKind> needed;
    private @Nullable Set<TiltKind> reached;
    private int searched;

    BoardFacts(Solution solution) {
        this.solution = solution;
    }

    Board board() {
        return solution.board();
    }

    /** The depth, or 0 if there is no win. */
    int depth() {
        return solution.depth().orElse(0);
    }

    /** Whether there is a win, and every shortest one has such a tilt. False if they are too many to look at. */
    boolean needs(TiltKind kind) {
        if (needed == null) {
            List<String> paths = solution.optimalPaths().limit(MOST_PATHS + 1).toList();
            needed = new HashSet<>(paths.isEmpty() || paths.size() > MOST_PATHS ? List.of() : TiltKind.ALL);
            for (String path : paths) {
                Set<TiltKind> kinds = new HashSet<>();
                for (Replay.Step step : Replay.of(board(), path).steps()) {
                    kinds.addAll(TiltKind.of(board(), step));
                }
                needed.retainAll(kinds);
            }
        }
        return needed.contains(kind);
    }

    /** Whether a breadth-first search meets such a tilt by the layer in which it wins. */
    boolean reaches(TiltKind kind) {
        return reached().contains(kind);
    }

    /** Equal for games that are about as deep, and whose searches take about as many positions. */
    List<Integer> scale() {
        reached();
        return List.of(Math.min(depth(), DEEP), Integer.highestOneBit(searched));
    }

    private Set<TiltKind> reached() {
        if (reached == null) {
            reached = search();
        }
        return reached;
    }

    private Set<TiltKind> search() {
        Set<TiltKind> kinds = new HashSet<>();
        Set<Set<Object>> seen = new HashSet<>();
        Deque<String> queue = new ArrayDeque<>(List.of(""));
        while (!queue.isEmpty() && seen.size() < MOST_STATES) {
            String path = queue.remove();
            for (Tilt tilt : Tilt.values()) {
                Replay replay = Replay.of(board(), path + tilt.letter());
                Replay.Step step = replay.steps().get(path.length());
                kinds.addAll(TiltKind.of(board(), step));
                boolean goesOn = replay.outcome() == Replay.Outcome.RED_NOT_IN_HOLE && path.length() + 1 != depth();
                if (goesOn && seen.add(state(step))) {
                    queue.add(path + tilt.letter());
                }
            }
        }
        searched = seen.size();
        return kinds;
    }

    private static Set<Object> state(Replay.Step step) {
        return step.rolls().stream()
                .filter(roll -> !roll.dropped())
                .map(roll -> Map.entry(roll.marble().colour(), roll.to()))
                .collect(Collectors.toSet());
    }
}
