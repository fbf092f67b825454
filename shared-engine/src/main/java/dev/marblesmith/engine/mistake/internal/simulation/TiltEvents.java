package dev.marblesmith.engine.mistake.internal.simulation;

import dev.marblesmith.engine.mistake.internal.Event;
import java.util.Arrays;

/** Tells which {@link Event}s happen in a right tilt. */
final class TiltEvents {
    private interface PairTest {
        boolean test(int marble, int other);
    }

    private final Grid grid;
    private final int[] start;
    private final boolean drops;

    TiltEvents(FlawedReading reading, boolean drops) {
        grid = reading.grid();
        start = reading.start();
        this.drops = drops;
    }

    boolean happens(Event event, Motion m) {
        return subjects(event, m) != 0;
    }

    /** The set of marbles to which an event happens. */
    int subjects(Event event, Motion m) {
        int scoring = m.where(m.reds, i -> grid.isHole(m.to[i]));
        int winners = drops && scoring != m.reds ? 0 : scoring;
        int fallen = m.blues & m.dropped;
        int fallenAlone = scoring == 0 ? fallen : 0;
        return switch (event) {
            case RED_STOPS_BEHIND_BLUE -> stopsBehind(m, m.reds, m.blues);
            case BLUE_STOPS_BEHIND_RED -> stopsBehind(m, m.blues, m.reds);
            case RED_STOPS_BEHIND_RED -> stopsBehind(m, m.reds, m.reds);
            case BLUE_STOPS_BEHIND_BLUE -> stopsBehind(m, m.blues, m.blues);
            case THREE_STACK -> m.where(m.marbles(), i -> m.heldBack(i) >= 2 && m.rolled(i) > 0);
            case FOUR_STACK -> m.where(m.marbles(), i -> m.heldBack(i) >= 3 && m.rolled(i) > 0);
            case HELD_BY_A_MARBLE -> m.where(m.marbles(), i -> m.rolled(i) == 0 && m.heldBack(i) > 0);
            case RUNS_INTO_A_STANDING_MARBLE ->
                stopsBehind(m, m.marbles(), m.where(m.marbles(), i -> m.rolled(i) == 0));
            case RED_FOLLOWS_BLUE_CLOSELY -> paired(m, m.reds, m.blues, (i, j) -> m.lead(i, j) == 1 && m.rolled(j) > 0);
            case BLUE_FOLLOWS_RED_CLOSELY -> paired(m, m.blues, m.reds, (i, j) -> m.lead(i, j) == 1 && m.rolled(j) > 0);
            case RED_FOLLOWS_BLUE_FROM_AFAR -> followsFromAfar(m, m.reds, m.blues);
            case BLUE_FOLLOWS_RED_FROM_AFAR -> followsFromAfar(m, m.blues, m.reds);
            case WALL_BETWEEN ->
                paired(
                        m,
                        m.marbles(),
                        m.marbles(),
                        (i, j) -> m.rolled(i) > 0 && m.lead(i, j) > grid.room(m.from[i], m.direction));
            case RED_CROSSES_RED_START -> crossesStart(m, m.reds, Marbles.RED);
            case RED_CROSSES_BLUE_START -> crossesStart(m, m.reds, Marbles.BLUE);
            case BLUE_CROSSES_RED_START -> crossesStart(m, m.blues, Marbles.RED);
            case BLUE_CROSSES_BLUE_START -> crossesStart(m, m.blues, Marbles.BLUE);
            case RED_ENDS_ON_A_START -> m.where(m.reds, i -> m.rolled(i) > 0 && isStart(m.to[i]));
            case BLUE_ENDS_ON_A_START -> m.where(m.blues, i -> m.rolled(i) > 0 && isStart(m.to[i]));
            case RED_ROLLS_ONE_CELL -> m.where(m.reds & ~scoring, i -> m.rolled(i) == 1);
            case BLUE_ROLLS_ONE_CELL -> m.where(m.blues, i -> m.rolled(i) == 1);
            case RED_REACHES_THE_BORDER -> m.where(m.reds, i -> m.rolled(i) > 0 && grid.isBorder(m.to[i] + m.step));
            case BLUE_REACHES_THE_BORDER -> m.where(m.blues, i -> m.rolled(i) > 0 && grid.isBorder(m.to[i] + m.step));
            case WINS_IN_ONE_CELL -> m.where(winners, i -> m.rolled(i) == 1);
            case WINS_FROM_AFAR -> m.where(winners, i -> m.rolled(i) >= 3);
            case WINS_AT_A_WALL -> m.where(winners, i -> endsAtWall(m, i));
            case WINS_IN_THE_OPEN -> m.where(winners, i -> !endsAtWall(m, i));
            case WINS_WITH_BLUE_AHEAD -> paired(m, winners, m.blues, (i, j) -> m.lead(i, j) > 0);
            case WINS_WITH_BLUE_BEHIND -> paired(m, winners, m.blues, (i, j) -> m.lead(i, j) < 0);
            case WINS_WHILE_BLUE_STAYS -> paired(m, winners, m.blues, (i, j) -> m.rolled(j) == 0);
            case WINS_WHILE_BLUE_ROLLS -> paired(m, winners, m.blues, (i, j) -> m.rolled(j) > m.rolled(i));
            case RED_DROPS_AND_ONE_IS_LEFT -> scoring & ~winners;
            case REDS_DROP_INTO_ONE_HOLE -> paired(m, scoring, scoring, (i, j) -> m.to[i] == m.to[j]);
            case REDS_DROP_INTO_TWO_HOLES, TWO_REDS_REST_ON_MARKS ->
                paired(m, scoring, scoring, (i, j) -> m.to[i] != m.to[j]);
            case TWO_HOLES_IN_LINE ->
                m.where(
                        scoring,
                        i -> Math.min(
                                        grid.toHole(m.to[i], m.direction),
                                        grid.toHole(m.to[i], Marbles.reverse(m.direction)))
                                < Marbles.STRIDE);
            case RED_ROLLS_OVER_A_MARK -> m.where(m.reds, i -> grid.toHole(m.from[i], m.direction) < m.rolled(i));
            case BLUE_ROLLS_OVER_A_MARK -> m.where(m.blues, i -> grid.toHole(m.from[i], m.direction) < m.rolled(i));
            case BLUE_RESTS_ON_A_MARK -> m.where(m.blues, i -> m.rolled(i) > 0 && grid.isHole(m.to[i]));
            case BLUE_DROPS_RIGHT_AFTER_RED -> paired(m, fallen, scoring, (i, j) -> m.lead(i, j) == 1);
            case BLUE_DROPS_LONG_AFTER_RED -> paired(m, fallen, scoring, (i, j) -> m.lead(i, j) > 1);
            case BLUE_DROPS_RIGHT_BEFORE_RED -> paired(m, fallen, scoring, (i, j) -> m.lead(i, j) == -1);
            case BLUE_DROPS_LONG_BEFORE_RED -> paired(m, fallen, scoring, (i, j) -> m.lead(i, j) < -1);
            case BLUE_DROPS_ELSEWHERE -> paired(m, fallen, scoring, (i, j) -> m.to[i] != m.to[j]);
            case BLUE_DROPS_IN_ONE_CELL -> m.where(fallenAlone, i -> m.rolled(i) == 1);
            case BLUE_DROPS_AT_A_WALL -> m.where(fallenAlone, i -> endsAtWall(m, i));
            case BLUE_DROPS_IN_THE_OPEN -> m.where(fallenAlone, i -> !endsAtWall(m, i));
        };
    }

    /** Those of a set that pass a test with one of some others. */
    private static int paired(Motion m, int set, int others, PairTest test) {
        return m.where(set, i -> m.any(others & ~(1 << i), j -> test.test(i, j)));
    }

    private static int stopsBehind(Motion m, int set, int others) {
        return paired(m, set, others, (i, j) -> m.rolled(i) > 0 && m.heldBack(i) > 0 && m.to[i] + m.step == m.to[j]);
    }

    private static int followsFromAfar(Motion m, int set, int others) {
        return paired(m, set, others, (i, j) -> m.lead(i, j) > 1 && m.reaches(i, m.from[j]));
    }

    private boolean endsAtWall(Motion m, int marble) {
        return grid.isWall(m.to[marble] + m.step);
    }

    private int crossesStart(Motion m, int set, int kind) {
        int crossing = 0;
        for (int marble : start) {
            int cell = Marbles.cell(marble);
            if (Marbles.kind(marble) == kind) {
                crossing |= m.where(set, i -> m.reaches(i, cell) && m.to[i] != cell);
            }
        }
        return crossing;
    }

    private boolean isStart(int cell) {
        return Arrays.binarySearch(start, Marbles.at(cell, Marbles.RED)) >= 0
                || Arrays.binarySearch(start, Marbles.at(cell, Marbles.BLUE)) >= 0;
    }
}
