package dev.marblesmith.engine.mistake.internal;

import java.util.List;
import java.util.Locale;

/**
 * Something that can happen in a tilt. Nobody can list every way to get one wrong, so a suite makes each decide an
 * answer in each direction: a board needs a tilt with the event, or would have another answer if that tilt did not lose.
 * A wrong tilt seldom just goes missing, though. It leaves a marble elsewhere, and about half the time there is a win
 * from there too, which 13459 cannot tell from the right one. So it also has {@link Flavour#MARBLE_ENDS_ELSEWHERE}.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lists come from List.of.
public enum Event {
    RED_STOPS_BEHIND_BLUE(Need.BLUE),
    BLUE_STOPS_BEHIND_RED(Need.BLUE),
    RED_STOPS_BEHIND_RED(Need.SEVERAL_REDS),
    BLUE_STOPS_BEHIND_BLUE(Need.SEVERAL_BLUES),
    THREE_STACK(Need.THREE_MARBLES),
    FOUR_STACK(Need.FOUR_MARBLES),
    /** A marble cannot move at all, since another is in its way, while a third rolls. */
    HELD_BY_A_MARBLE(Need.THREE_MARBLES),
    /** A marble comes to rest behind one that does not move. */
    RUNS_INTO_A_STANDING_MARBLE(Need.TWO_MARBLES),
    RED_FOLLOWS_BLUE_CLOSELY(Need.BLUE),
    BLUE_FOLLOWS_RED_CLOSELY(Need.BLUE),
    /** Red rolls onto the cell that blue has just left, which was two or more ahead. */
    RED_FOLLOWS_BLUE_FROM_AFAR(Need.BLUE),
    BLUE_FOLLOWS_RED_FROM_AFAR(Need.BLUE),
    /** Two marbles roll in one line, with a wall between them. */
    WALL_BETWEEN(Need.TWO_MARBLES),
    RED_CROSSES_RED_START(Need.TWO_MARBLES),
    RED_CROSSES_BLUE_START(Need.BLUE),
    BLUE_CROSSES_RED_START(Need.BLUE),
    BLUE_CROSSES_BLUE_START(Need.BLUE),
    RED_ENDS_ON_A_START(Need.TWO_MARBLES),
    BLUE_ENDS_ON_A_START(Need.BLUE),
    RED_ROLLS_ONE_CELL,
    BLUE_ROLLS_ONE_CELL(Need.BLUE),
    RED_REACHES_THE_BORDER,
    BLUE_REACHES_THE_BORDER(Need.BLUE),

    WINS_IN_ONE_CELL,
    WINS_FROM_AFAR,
    WINS_AT_A_WALL,
    WINS_IN_THE_OPEN(Need.DROP),
    WINS_WITH_BLUE_AHEAD(Need.BLUE),
    WINS_WITH_BLUE_BEHIND(Need.BLUE),
    WINS_WHILE_BLUE_STAYS(Need.BLUE),
    WINS_WHILE_BLUE_ROLLS(Need.BLUE),
    RED_DROPS_AND_ONE_IS_LEFT(Need.DROP, Need.SEVERAL_REDS),
    REDS_DROP_INTO_ONE_HOLE(Need.DROP, Need.SEVERAL_REDS),
    REDS_DROP_INTO_TWO_HOLES(Need.DROP, Need.SEVERAL_REDS, Need.SEVERAL_HOLES),
    /** A red drops into a hole, or rests on a mark, that has another in the same line. */
    TWO_HOLES_IN_LINE(Need.SEVERAL_HOLES),
    RED_ROLLS_OVER_A_MARK(Need.STOP),
    BLUE_ROLLS_OVER_A_MARK(Need.STOP, Need.BLUE),
    BLUE_RESTS_ON_A_MARK(Need.STOP, Need.BLUE),
    TWO_REDS_REST_ON_MARKS(Need.STOP, Need.SEVERAL_REDS, Need.SEVERAL_HOLES),

    // From here on the tilt loses.
    BLUE_DROPS_RIGHT_AFTER_RED(Need.DROP, Need.BLUE),
    BLUE_DROPS_LONG_AFTER_RED(Need.DROP, Need.BLUE),
    BLUE_DROPS_RIGHT_BEFORE_RED(Need.DROP, Need.BLUE),
    BLUE_DROPS_LONG_BEFORE_RED(Need.DROP, Need.BLUE),
    BLUE_DROPS_ELSEWHERE(Need.DROP, Need.BLUE, Need.SEVERAL_HOLES),
    BLUE_DROPS_IN_ONE_CELL(Need.DROP, Need.BLUE),
    BLUE_DROPS_AT_A_WALL(Need.DROP, Need.BLUE),
    BLUE_DROPS_IN_THE_OPEN(Need.DROP, Need.BLUE);

    /** The events, by the amount that stands for each in a {@link Fault}. */
    public static final List<Event> ALL = List.of(values());

    final List<Need> needs;

    Event(Need... needs) {
        this.needs = List.of(needs);
    }

    /** Whether a tilt with this event loses. */
    public boolean loses() {
        return compareTo(BLUE_DROPS_RIGHT_AFTER_RED) >= 0;
    }

    /** Whether a red reaches a hole in a tilt with this event, and blue does not. */
    public boolean scores() {
        return compareTo(WINS_IN_ONE_CELL) >= 0 && !loses();
    }

    /** The name in a case's tags. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
