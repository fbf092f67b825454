package dev.marblesmith.engine.mistake.internal;

import java.util.List;

/** The forms that a {@link Flaw} comes in. Each flaw lists its own. */
@SuppressWarnings("ImmutableEnumChecker") // The lists come from List.of.
public enum Flavour {
    /** The flaw as it is described, and nothing more. */
    USUAL,
    /** Only the cap ends the search. It skips tilts along the last tilt's axis. */
    NO_VISITED_SET(Need.SHORT_SEARCH),

    // How much is tried before a late test of the cap: all of a state's tilts, or the first that does not lose.
    AFTER_THE_STATE,
    AFTER_ONE_TILT,

    /** The marble to which an {@link Event} happens ends on any other cell of its way, and the search goes on. */
    MARBLE_ENDS_ELSEWHERE(Need.CLASSIC_WIN_OR_NO_WIN),

    // Which wins are followed by the failure.
    AT_THE_CAP(Need.CAP),
    EVERY_WIN,

    // Which piece of a kind, in reading order.
    FIRST,
    LAST,

    // Which kind of piece.
    REDS(Need.SEVERAL_REDS),
    BLUES(Need.SEVERAL_BLUES),
    HOLES(Need.SEVERAL_HOLES),

    // Which side of the grid.
    ROWS,
    COLUMNS,

    // What becomes of a blue marble whose drop is ignored.
    BLUE_LIES_IN_HOLE,
    BLUE_ROLLS_OVER_HOLE,

    /** Only a blue that follows red into the same hole is missed, and not one that drops later elsewhere. */
    SAME_HOLE_ONLY(Need.SEVERAL_HOLES),
    /** The tilt loses only if no blue is left. */
    UNLESS_ALL_DROP,

    // How long a hole stays full.
    FOR_ONE_TILT,
    FOR_GOOD,

    // What a red does that has dropped and is still on the board.
    BLOCKS_THE_HOLE,
    ROLLS_OUT_AGAIN,

    // How drops are miscounted.
    ONCE_A_TILT,
    AGAIN_IN_EACH_TILT,

    // What a blue does to a mark that loses the game.
    RESTS_ON_IT,
    ROLLS_OVER_IT,
    RESTS_WHILE_RED_WINS(Need.SEVERAL_HOLES),

    // Which way a test of the mark errs when it is made before marbles are parted.
    FALSE_WIN,
    MISSED_WIN,

    // How much is abandoned when blue drops: the whole search, or the rest of one state's tilts.
    GIVES_UP,
    SKIPS_OTHER_TILTS,

    // Which marble is moved back when two meet.
    ALWAYS_THE_ONE_AHEAD,
    ALWAYS_RED,
    ALWAYS_BLUE,

    // Which marbles roll while the others still stand.
    RED_FIRST,
    BLUE_FIRST,

    // Whose start cell stays in the grid as an obstacle.
    BOTH_STARTS(Need.BLUE),
    RED_START,
    BLUE_START(Need.BLUE),

    // What may not be the first tilt: the direction with the slip, or its reverse as well.
    ONE_DIRECTION,
    WHOLE_AXIS,

    // Which of the two turns may not follow the direction with the slip.
    NO_TURN_DOWN_OR_LEFT,
    NO_TURN_UP_OR_RIGHT,

    // When a state counts as visited, with a set for each colour.
    BOTH_VISITED,
    EITHER_VISITED,

    // Why two states share a key in the visited set.
    COLOURS_ALIKE(Need.BLUE),
    CELLS_NUMBERED_BY_WRONG_SIDE(Need.WIDER_THAN_6),
    ROW_TIMES_TEN(Need.WIDER_THAN_12),
    FOUR_BITS_A_COORDINATE(Need.SIDE_PAST_18),
    FIVE_BITS_A_COORDINATE(Need.SIDE_PAST_34),
    ONE_BYTE_A_CELL(Need.SIDE_PAST_18),
    FIRST_OF_EACH_COLOUR,
    LAST_OF_EACH_COLOUR,
    CELLS_SUMMED,

    // What a walk through a maze counts.
    STEPS,
    TURNS_OF_THE_FIRST_ROUTE,
    FEWEST_TURNS,

    // Which letters a path is printed with.
    LEFT_FOR_RIGHT,
    UP_FOR_DOWN,
    OPPOSITE_DIRECTIONS,
    ROWS_FOR_COLUMNS;

    final List<Need> needs;

    Flavour(Need... needs) {
        this.needs = List.of(needs);
    }
}
