package dev.marblesmith.verifier.internal.evidence;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Position;
import dev.marblesmith.engine.Replay;
import dev.marblesmith.engine.Rules;
import dev.marblesmith.engine.Size;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.Solver;
import dev.marblesmith.engine.Symmetry;
import dev.marblesmith.engine.TooManyStatesException;
import dev.marblesmith.verifier.internal.diagnosis.ShrinkSteps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Boards of our own under some rules, the same on every run. They owe nothing to the test, so any may be shown. */
public final class SmallBoards {
    private static final int SMALL_BOARDS = 900;
    private static final int DEEP_TRIES = 4000;
    private static final int ROOMY_WINS = 4;

    /** Boards are drawn by the hundred, so one with more states is passed over. */
    private static final int MOST_STATES = 3000;

    private final Rules rules;
    private @Nullable List<Solution> all;

    public SmallBoards(Rules rules) {
        this.rules = rules.withMaxStates(MOST_STATES);
    }

    /** Empty if the board has too many states. */
    public static Optional<Solution> solve(Board board) {
        try {
            return Optional.of(Solver.solve(board));
        } catch (TooManyStatesException unknown) {
            return Optional.empty();
        }
    }

    /** Some hundreds, the smallest first. */
    public List<Solution> all() {
        if (all == null) {
            Random random = new Random(0);
            all = Stream.generate(() -> draw(random, 3, 7))
                    .limit(SMALL_BOARDS)
                    .flatMap(Optional::stream)
                    .distinct()
                    .sorted(ShrinkSteps.SMALLER)
                    .flatMap(board -> solve(board).stream())
                    .toList();
        }
        return all;
    }

    /** About a dozen: two of each small depth and two with no win, of which one is wide and one is not. */
    public List<Solution> varied() {
        Set<List<Object>> kinds = new HashSet<>();
        return all().stream()
                .filter(each -> each.depth().orElse(0) <= 5)
                .filter(each -> kinds.add(
                        List.of(each.depth(), each.board().rows() < each.board().columns())))
                .toList();
    }

    /** The largest few that one tilt wins in which every marble moves. On the smallest, one mostly has no room to. */
    public List<Solution> roomyWins() {
        List<Solution> wins = all().stream()
                .filter(each -> each.depth().orElse(0) == 1)
                .filter(each -> Replay.of(each.board(), each.path().orElseThrow()).steps().get(0).rolls().stream()
                        .noneMatch(roll -> roll.from().equals(roll.to())))
                .toList();
        return wins.subList(Math.max(0, wins.size() - ROOMY_WINS), wins.size());
    }

    /** One board of each depth that a brief search finds, from just under the classic cap on. */
    public List<Solution> deep() {
        Random random = new Random(1);
        Set<Integer> depths = new HashSet<>();
        return Stream.generate(() -> draw(random, 8, 10))
                .limit(DEEP_TRIES)
                .flatMap(Optional::stream)
                .flatMap(board -> solve(board).stream())
                .filter(each -> each.depth().orElse(0) >= Rules.CLASSIC.cap() - 1)
                .filter(each -> depths.add(each.depth().orElseThrow()))
                .limit(10)
                .toList();
    }

    /** A board that one tilt wins, as small as the rules allow. */
    public Optional<Board> tiny() {
        Random random = new Random(0);
        return IntStream.range(0, SMALL_BOARDS)
                .mapToObj(tries -> draw(random, 4, 5 + tries / 100))
                .flatMap(Optional::stream)
                .filter(board ->
                        solve(board).filter(each -> each.depth().orElse(0) == 1).isPresent())
                .findFirst();
    }

    /** Boards much like this one: its images, and those of it with the marbles elsewhere or a little smaller. */
    public static List<Board> near(Board board, Random random) {
        List<Board> alike = new ArrayList<>();
        List<Position> floor = cells(board.size());
        floor.removeIf(
                at -> board.isWall(at.row(), at.column()) || board.holes().contains(at));
        int reds = board.reds().size();
        int marbles = board.marbles().size();
        for (int i = 0; i < 12; i++) {
            Collections.shuffle(floor, random);
            alike.add(Board.of(
                    board.rules(),
                    board.size(),
                    board::isWall,
                    board.holes(),
                    floor.subList(0, reds),
                    floor.subList(reds, marbles)));
        }
        List<ShrinkSteps.Step> steps = new ArrayList<>(ShrinkSteps.of(board));
        Collections.shuffle(steps, random);
        steps.stream().limit(12).forEach(step -> alike.add(step.board()));
        List<Symmetry> turns = List.of(Symmetry.values());
        alike.replaceAll(each -> random.nextBoolean()
                ? each
                : turns.get(random.nextInt(turns.size())).apply(each));
        turns.forEach(turn -> alike.add(turn.apply(board)));
        Collections.shuffle(alike, random);
        return alike;
    }

    private Optional<Board> draw(Random random, int shortest, int longest) {
        int holes = few(rules.holes(), random);
        int reds = few(rules.reds(), random);
        int pieces = holes + reds + few(rules.blues(), random);
        // Many pieces need more room.
        int most = Math.min(rules.side(), longest + pieces / 6);
        int least = Math.min(shortest, most);
        Size size = new Size(least + random.nextInt(most - least + 1), least + random.nextInt(most - least + 1));
        List<Position> cells = cells(size);
        if (cells.size() < pieces) {
            return Optional.empty();
        }
        Collections.shuffle(cells, random);
        Set<Position> walls =
                new HashSet<>(cells.subList(pieces, pieces + (cells.size() - pieces) * (2 + random.nextInt(3)) / 10));
        return Optional.of(Board.of(
                rules,
                size,
                (row, column) -> walls.contains(new Position(row, column)),
                cells.subList(0, holes),
                cells.subList(holes, holes + reds),
                cells.subList(holes + reds, pieces)));
    }

    private static int few(Rules.Count count, Random random) {
        return count.min() + random.nextInt(Math.min(count.max() - count.min(), 2) + 1);
    }

    private static List<Position> cells(Size size) {
        List<Position> cells = new ArrayList<>();
        for (int row = 1; row < size.rows() - 1; row++) {
            for (int column = 1; column < size.columns() - 1; column++) {
                cells.add(new Position(row, column));
            }
        }
        return cells;
    }
}
