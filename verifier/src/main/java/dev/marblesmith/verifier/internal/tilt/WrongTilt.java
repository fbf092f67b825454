package dev.marblesmith.verifier.internal.tilt;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Replay;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.Symmetry;
import dev.marblesmith.engine.Tilt;
import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.internal.Phrase;
import dev.marblesmith.verifier.internal.diagnosis.ShrinkSteps;
import dev.marblesmith.verifier.internal.evidence.Evidence;
import dev.marblesmith.verifier.internal.evidence.Hints;
import dev.marblesmith.verifier.internal.evidence.SmallBoards;
import dev.marblesmith.verifier.internal.evidence.Trial;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the position and tilt at which a program's answers go wrong.
 *
 * <p>One turning point proves little: a bad visited set also fails a position whose successor passes. So a kind of
 * tilt is blamed only if the turning points of several layouts share it, more than chance would have them.
 */
final class WrongTilt {
    private static final int MOST_FAILURES = 12;
    private static final int MOST_POINTS = 6;
    private static final int SHRINK_RUNS = 16;
    private static final int SMALL_AREA = 30;
    private static final int RATE_BOARDS = 200;
    private static final double CHANCE = 0.002;

    private record Pattern(TiltKind kind, List<TurningPoint> points, double chance) {}

    /**
     * A hint, with the weight that it has.
     *
     * @param corroborated whether it draws the expected kind of tilt, or one that several positions share
     * @param doubtful whether it says itself that another tilt is as likely a cause
     */
    record Finding(Hint hint, boolean corroborated, boolean doubtful) {}

    private final Evidence evidence;
    private final SmallBoards boards;
    private final Optional<TiltKind> expected;

    /** The {@code expected} kind of tilt is one that the games of all failures have. */
    WrongTilt(Evidence evidence, SmallBoards boards, Optional<TiltKind> expected) {
        this.expected = expected;
        this.evidence = evidence;
        this.boards = boards;
    }

    /** Looks into the failures so far, given the trials of {@link TiltBoards}. */
    Optional<Finding> find(List<Trial> singleTilts) {
        List<TurningPoint> points = points();
        if (points.isEmpty()) {
            return Optional.empty();
        }
        Optional<Pattern> pattern = pattern(points);
        if (pattern.isPresent()) {
            TiltKind kind = pattern.orElseThrow().kind;
            List<TurningPoint> sharing = pattern.orElseThrow().points;
            Phrase shared = Phrase.onFault("shared", sharing.size(), points.size(), kind.phrase());
            TurningPoint point = shrink(clearest(sharing), kind);
            return Optional.of(
                    new Finding(TiltHint.of(point, kind, shared, evidence), !point.doubtful(), point.doubtful()));
        }
        boolean playsEveryTilt =
                singleTilts.size() >= MOST_FAILURES && singleTilts.stream().allMatch(Trial::passed);
        if (playsEveryTilt && points.stream().allMatch(WrongTilt::isPlainMissFarFromWin)) {
            return Optional.of(new Finding(Hints.of(TiltHint.ID, "no-single-tilt", singleTilts.size()), false, false));
        }
        TurningPoint point = clearest(points);
        TiltKind kind = Stream.concat(
                        expected.stream(), TiltEvent.NOTABLE.stream().map(event -> new TiltKind(event, "DLRU")))
                .filter(each -> point.suspects().size() < Tilt.values().length && point.has(each))
                .findFirst()
                .orElse(new TiltKind(TiltEvent.ANY, "DLRU"));
        long longer = points.stream()
                .filter(each -> each.missesWin() && each.trial().claimsWin())
                .count();
        boolean mostly = longer > 2 && 3 * longer >= 2L * points.size();
        Phrase shared = Phrase.onFault(mostly ? "longer-wins" : "habit-none", longer, points.size());
        return Optional.of(new Finding(
                TiltHint.of(shrink(point, kind), kind, shared, evidence), isExpected(point), point.doubtful()));
    }

    /** A marble that is left in the wrong cell may matter only much later, so a meeting is never ruled out. */
    private static boolean isPlainMissFarFromWin(TurningPoint point) {
        return point.missesWin()
                && point.trial().solution().depth().orElseThrow() > 2
                && !point.has(new TiltKind(TiltEvent.MEET, "DLRU"));
    }

    /**
     * At most one for a layout and its images, since those would share their events for no good reason. The doubtful
     * ones are used only if there are no others.
     */
    private List<TurningPoint> points() {
        Set<String> layouts = new HashSet<>();
        List<Trial> failures = new ArrayList<>(evidence.failures());
        failures.sort(Comparator.<Trial, Boolean>comparing(failure -> !evidence.mayShow(failure.board()))
                .thenComparing(Trial::board, ShrinkSteps.SMALLER));
        List<TurningPoint> points = new ArrayList<>();
        List<TurningPoint> doubtful = new ArrayList<>();
        int tried = 0;
        for (Trial failure : failures) {
            if (points.size() < MOST_POINTS
                    && tried < MOST_FAILURES
                    && !layouts.contains(Evidence.layout(failure.board()))) {
                Stream.of(Symmetry.values()).forEach(turn -> layouts.add(Evidence.layout(turn.apply(failure.board()))));
                int before = evidence.all().size();
                pointOf(failure).ifPresent(point -> (point.doubtful() ? doubtful : points).add(point));
                tried += evidence.all().size() > before ? 1 : 0;
            }
        }
        return points.isEmpty() ? doubtful.stream().limit(MOST_POINTS).toList() : points;
    }

    private Optional<TurningPoint> pointOf(Trial failure) {
        return TurningPoint.from(failure, evidence).map(point -> TiltBlocking.narrow(point, evidence));
    }

    private Optional<Pattern> pattern(List<TurningPoint> points) {
        Map<TiltKind, Double> rates = rates();
        List<Pattern> patterns = new ArrayList<>();
        for (TiltKind kind : TiltKind.ALL) {
            List<TurningPoint> sharing =
                    points.stream().filter(point -> point.has(kind)).toList();
            double chance = 1;
            for (int i = 0; i < sharing.size(); i++) {
                double rate = rates.getOrDefault(kind, 0.0) + 1.0 / RATE_BOARDS;
                // The second factor builds up the number of ways to choose the points that share it.
                chance *= Math.min(1, rate * sharing.get(i).suspects().size()) * (points.size() - i) / (i + 1);
            }
            // There are more narrow kinds than broad ones, so one of them fits by chance more often.
            chance *= Math.pow(3, kind.narrowness());
            if (sharing.size() >= 2 && 2 * sharing.size() > points.size() && chance < CHANCE) {
                patterns.add(new Pattern(kind, sharing, chance));
            }
        }
        return patterns.stream()
                .min(Comparator.<Pattern>comparingInt(pattern -> -pattern.points.size())
                        .thenComparing(pattern -> pattern.kind.event().isIncidental())
                        .thenComparingDouble(Pattern::chance));
    }

    /** The share of all tilts on small boards that is of each kind. */
    private Map<TiltKind, Double> rates() {
        List<Solution> all = boards.all();
        List<Solution> some = all.subList(all.size() / 4, Math.min(all.size(), all.size() / 4 + RATE_BOARDS));
        Map<TiltKind, Double> rates = new HashMap<>();
        for (Solution each : some) {
            for (Tilt tilt : Tilt.values()) {
                Replay.Step step = Replay.of(each.board(), String.valueOf(tilt.letter()))
                        .steps()
                        .get(0);
                TiltKind.of(each.board(), step).forEach(kind -> rates.merge(kind, 0.25 / some.size(), Double::sum));
            }
        }
        return rates;
    }

    private boolean isExpected(TurningPoint point) {
        return expected.filter(point::has).isPresent();
    }

    private TurningPoint clearest(List<TurningPoint> points) {
        return Collections.min(
                points,
                Comparator.<TurningPoint, Boolean>comparing(point -> !evidence.mayShow(point.board()))
                        .thenComparing(point -> !isExpected(point))
                        .thenComparingInt(point -> point.suspects().size())
                        // The longer the win, the more room there is for a fault of the search, and not of the tilt.
                        .thenComparingInt(point -> point.missesWin()
                                ? point.trial().solution().depth().orElseThrow()
                                : 1)
                        .thenComparing(TurningPoint::board, ShrinkSteps.SMALLER));
    }

    /** A smaller board with the same turning point. It leaves less to look at, and is not one of the test's. */
    private TurningPoint shrink(TurningPoint start, TiltKind kind) {
        TurningPoint point = start;
        Deque<Board> steps = plainer(point.board());
        int runs = 0;
        while (runs < SHRINK_RUNS && !steps.isEmpty() && !isPlain(point.board())) {
            Optional<Solution> smaller = SmallBoards.solve(steps.remove())
                    .filter(each -> each.path().equals(start.trial().solution().path()));
            if (smaller.isPresent()) {
                runs++;
                Board current = point.board();
                Optional<TurningPoint> found = evidence.run(List.of(smaller.orElseThrow())).stream()
                        .filter(trial -> !trial.passed())
                        .flatMap(trial -> pointOf(trial).stream())
                        .filter(each -> each.slip() == start.slip() && each.has(kind))
                        .filter(each ->
                                each.suspects().size() <= start.suspects().size())
                        .filter(each -> start.doubtful() || !each.doubtful())
                        .filter(each -> ShrinkSteps.SMALLER.compare(each.board(), current) < 0
                                || (evidence.mayShow(each.board()) && !evidence.mayShow(current)))
                        .findFirst();
                if (found.isPresent()) {
                    point = found.orElseThrow();
                    steps = plainer(point.board());
                }
            }
        }
        return point;
    }

    /** A tiny board of the test's may have nothing left to take away, so it is also tried with more room. */
    private static Deque<Board> plainer(Board board) {
        Deque<Board> boards = new ArrayDeque<>();
        ShrinkSteps.of(board).forEach(step -> boards.add(step.board()));
        if (isSmall(board)) {
            boards.addAll(BoardStretching.everyWay(board));
        }
        return boards;
    }

    private boolean isPlain(Board board) {
        return isSmall(board) && evidence.mayShow(board);
    }

    private static boolean isSmall(Board board) {
        return board.rows() * board.columns() <= SMALL_AREA;
    }
}
