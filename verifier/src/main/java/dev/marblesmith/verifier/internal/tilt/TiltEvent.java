package dev.marblesmith.verifier.internal.tilt;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Marble;
import dev.marblesmith.engine.Position;
import dev.marblesmith.engine.Replay;
import dev.marblesmith.engine.Rules;
import dev.marblesmith.engine.Tilt;
import dev.marblesmith.verifier.internal.Phrase;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Something that happens in a tilt and that programs treat apart. The plainer come first, and win ties. */
enum TiltEvent {
    ANY,
    MEET,
    BLUE_DROPS,
    BOTH_DROP,
    RED_DROPS,
    RED_STAYS,
    BLUE_STAYS,
    BLUE_STOPS_AT_RED,
    RED_STOPS_AT_BLUE,
    IN_LINE,
    CROSSES_START,
    DROPS_BEFORE_BLUE,
    ONE_RED_DROPS,
    REDS_MEET,
    PASSES_MARK;

    /** The events that are worth a mention by themselves, the most telling first. */
    static final List<TiltEvent> NOTABLE = List.of(
            BOTH_DROP,
            ONE_RED_DROPS,
            PASSES_MARK,
            DROPS_BEFORE_BLUE,
            BLUE_STOPS_AT_RED,
            RED_STOPS_AT_BLUE,
            REDS_MEET,
            MEET,
            BLUE_DROPS,
            RED_DROPS,
            RED_STAYS,
            CROSSES_START,
            BLUE_STAYS);

    /** Whether it often comes along with another event, which is then the likelier cause. */
    boolean isIncidental() {
        return this == CROSSES_START || this == IN_LINE || this == BLUE_STAYS || this == RED_STAYS;
    }

    Phrase phrase() {
        return Phrase.onFault("event-" + name());
    }

    /** What happens in one step of a game that began on this board. */
    static Set<TiltEvent> of(Board start, Replay.Step step) {
        Set<TiltEvent> events = EnumSet.of(ANY);
        List<Replay.Roll> reds = step.rolls().stream().filter(TiltEvent::isRed).toList();
        List<Replay.Roll> blues =
                step.rolls().stream().filter(roll -> !isRed(roll)).toList();
        boolean blueDrops = blues.stream().anyMatch(Replay.Roll::dropped);
        boolean redDrops = reds.stream().anyMatch(Replay.Roll::dropped);
        if (blueDrops) {
            events.addAll(redDrops ? Set.of(BLUE_DROPS, BOTH_DROP) : Set.of(BLUE_DROPS));
        } else if (redDrops) {
            events.add(reds.stream().allMatch(Replay.Roll::dropped) ? RED_DROPS : ONE_RED_DROPS);
        }
        boolean redMoves = reds.stream().anyMatch(TiltEvent::moves);
        if (!blues.isEmpty() && redMoves != blues.stream().anyMatch(TiltEvent::moves)) {
            events.add(redMoves ? BLUE_STAYS : RED_STAYS);
        }
        for (Replay.Roll roll : step.rolls()) {
            if (start.rules().goal() == Rules.Goal.STOP
                    && isRed(roll)
                    && start.holes().stream().anyMatch(mark -> enters(roll, mark) && !mark.equals(roll.to()))) {
                events.add(PASSES_MARK);
            }
            for (Replay.Roll other : step.rolls()) {
                if (!other.equals(roll)) {
                    addBetween(roll, other, start, step.tilt(), events);
                }
            }
        }
        return events;
    }

    private static void addBetween(Replay.Roll roll, Replay.Roll other, Board start, Tilt tilt, Set<TiltEvent> events) {
        Position ahead =
                new Position(roll.to().row() + tilt.rowStep(), roll.to().column() + tilt.columnStep());
        if (!roll.dropped() && !other.dropped() && ahead.equals(other.to())) {
            events.add(MEET);
            if (isRed(roll)) {
                events.add(isRed(other) ? REDS_MEET : RED_STOPS_AT_BLUE);
            } else if (isRed(other)) {
                events.add(BLUE_STOPS_AT_RED);
            }
        }
        int rows = other.from().row() - roll.from().row();
        int columns = other.from().column() - roll.from().column();
        if ((tilt.rowStep() == 0 ? rows : columns) == 0) {
            events.add(IN_LINE);
            boolean otherIsAhead = rows * tilt.rowStep() + columns * tilt.columnStep() > 0;
            if (otherIsAhead && isRed(roll) && roll.dropped() && !isRed(other) && !other.dropped()) {
                events.add(DROPS_BEFORE_BLUE);
            }
        }
        if (enters(roll, start.startOf(other.marble()))) {
            events.add(CROSSES_START);
        }
    }

    private static boolean enters(Replay.Roll roll, Position cell) {
        return !cell.equals(roll.from())
                && (cell.row() - roll.from().row()) * (cell.row() - roll.to().row()) <= 0
                && (cell.column() - roll.from().column())
                                * (cell.column() - roll.to().column())
                        <= 0;
    }

    static boolean moves(Replay.Roll roll) {
        return !roll.from().equals(roll.to());
    }

    private static boolean isRed(Replay.Roll roll) {
        return roll.marble().colour() == Marble.Colour.RED;
    }
}
