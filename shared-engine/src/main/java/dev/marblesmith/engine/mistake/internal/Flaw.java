package dev.marblesmith.engine.mistake.internal;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;

/**
 * The catalogue. Each constant has a branch in the {@code simulation} package, and its words in {@code
 * mistakes_en.properties}. A flaw may come in several {@link Flavour}s, or with several {@link Amounts}: the numbers
 * that a program gets wrong.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lists come from List.of.
public enum Flaw {
    // The cap.
    CAP_AFTER_GOAL(Part.SEARCH, VariesBy.ORDERS_AND_QUEUEING, List.of(Need.CAP), Flavour.USUAL, Flavour.NO_VISITED_SET),
    CAP_AFTER_EXPANDING(
            Part.SEARCH,
            VariesBy.ORDERS_AND_QUEUEING,
            List.of(Need.CAP),
            Flavour.AFTER_THE_STATE,
            Flavour.AFTER_ONE_TILT),
    CAP_NINE(Part.LIMIT, VariesBy.NOTHING, List.of(Need.CAP)),
    CAP_ELEVEN(Part.LIMIT, VariesBy.NOTHING, List.of(Need.CAP)),
    NO_CAP(Part.LIMIT, VariesBy.NOTHING, List.of(Need.CAP)),
    CAP_KEPT(Part.LIMIT, VariesBy.NOTHING, List.of(Need.NO_CAP)),
    CLASSIC_CAP(Part.LIMIT, VariesBy.NOTHING, List.of(Need.OTHER_CAP)),
    GUESSED_CAP(Part.LIMIT, VariesBy.NOTHING, List.of()),

    // Reading the board.
    BLUE_LEFT_OUT(Part.TILT, VariesBy.NOTHING, List.of(Need.BLUE)),
    ONE_RED_ONLY(Part.TILT, VariesBy.NOTHING, List.of(Need.SEVERAL_REDS), Flavour.FIRST, Flavour.LAST),
    ONE_BLUE_ONLY(Part.TILT, VariesBy.NOTHING, List.of(Need.SEVERAL_BLUES), Flavour.FIRST, Flavour.LAST),
    ONE_HOLE_ONLY(Part.TILT, VariesBy.NOTHING, List.of(Need.SEVERAL_HOLES), Flavour.FIRST, Flavour.LAST),
    TOO_FEW_PIECES(Part.TILT, VariesBy.NOTHING, List.of(), Flavour.REDS, Flavour.BLUES, Flavour.HOLES),
    SMALL_GRID(Part.TILT, VariesBy.NOTHING, List.of(), Flavour.ROWS, Flavour.COLUMNS),
    SIDES_SWAPPED(Part.TILT, VariesBy.NOTHING, List.of()),
    START_CELL_BLOCKS(Part.TILT, VariesBy.SLIPS, List.of(), Flavour.BOTH_STARTS, Flavour.RED_START, Flavour.BLUE_START),

    // Holes.
    BOTH_FALL_WINS(Part.TILT, VariesBy.SLIPS, List.of(Need.DROP, Need.BLUE)),
    BLUE_FALL_IGNORED(
            Part.TILT,
            VariesBy.SLIPS,
            List.of(Need.DROP, Need.BLUE),
            Flavour.BLUE_LIES_IN_HOLE,
            Flavour.BLUE_ROLLS_OVER_HOLE),
    BLUE_FALL_ENDS_SEARCH(
            Part.SEARCH, VariesBy.ORDERS, List.of(Need.DROP, Need.BLUE), Flavour.GIVES_UP, Flavour.SKIPS_OTHER_TILTS),
    HOLE_ERASED(Part.TILT, VariesBy.SLIPS, List.of(Need.DROP, Need.BLUE), Flavour.USUAL, Flavour.SAME_HOLE_ONLY),
    GRID_NOT_RESTORED(Part.SEARCH, VariesBy.ORDERS, List.of(Need.DROP, Need.BLUE)),
    ROLLS_OVER_HOLE(Part.TILT, VariesBy.SLIPS, List.of(Need.DROP)),
    BLUE_IN_LINE_LOSES(Part.TILT, VariesBy.SLIPS, List.of(Need.DROP, Need.BLUE)),
    ANY_RED_WINS(Part.TILT, VariesBy.SLIPS, List.of(Need.DROP, Need.SEVERAL_REDS)),
    REDS_DROP_TOGETHER(Part.TILT, VariesBy.SLIPS, List.of(Need.DROP, Need.SEVERAL_REDS)),
    DROPS_MISCOUNTED(
            Part.TILT,
            VariesBy.SLIPS,
            List.of(Need.DROP, Need.SEVERAL_REDS),
            Flavour.ONCE_A_TILT,
            Flavour.AGAIN_IN_EACH_TILT),
    HOLE_FILLS(
            Part.TILT, VariesBy.SLIPS, List.of(Need.DROP, Need.SEVERAL_REDS), Flavour.FOR_ONE_TILT, Flavour.FOR_GOOD),
    DROPPED_RED_STAYS(
            Part.TILT,
            VariesBy.SLIPS,
            List.of(Need.DROP, Need.SEVERAL_REDS),
            Flavour.BLOCKS_THE_HOLE,
            Flavour.ROLLS_OUT_AGAIN),
    MARBLE_AFTER_DROP_SKIPPED(Part.TILT, VariesBy.SLIPS, List.of(Need.DROP, Need.SEVERAL_REDS)),
    RED_DROP_HIDES_BLUE(Part.TILT, VariesBy.SLIPS, List.of(Need.DROP, Need.SEVERAL_REDS, Need.BLUE)),
    SOME_BLUES_MAY_DROP(
            Part.TILT,
            VariesBy.SLIPS,
            List.of(Need.DROP, Need.SEVERAL_BLUES),
            Flavour.FIRST,
            Flavour.LAST,
            Flavour.UNLESS_ALL_DROP),

    // Marks.
    PASSING_MARK_WINS(Part.TILT, VariesBy.SLIPS, List.of(Need.STOP)),
    MARK_STOPS_BLUE(Part.TILT, VariesBy.SLIPS, List.of(Need.STOP, Need.BLUE)),
    BLUE_ON_MARK_WINS(Part.TILT, VariesBy.SLIPS, List.of(Need.STOP, Need.BLUE)),
    BLUE_ON_MARK_LOSES(
            Part.TILT,
            VariesBy.SLIPS,
            List.of(Need.STOP, Need.BLUE),
            Flavour.RESTS_ON_IT,
            Flavour.ROLLS_OVER_IT,
            Flavour.RESTS_WHILE_RED_WINS),
    MARK_TESTED_EARLY(
            Part.TILT, VariesBy.SLIPS, List.of(Need.STOP, Need.TWO_MARBLES), Flavour.FALSE_WIN, Flavour.MISSED_WIN),
    ALL_REDS_ON_MARKS(Part.TILT, VariesBy.NOTHING, List.of(Need.STOP, Need.SEVERAL_REDS)),
    ONE_RED_TESTED(Part.TILT, VariesBy.SLIPS, List.of(Need.STOP, Need.SEVERAL_REDS), Flavour.FIRST, Flavour.LAST),

    // Rolling and meeting.
    OVERLAP_UNRESOLVED(Part.TILT, VariesBy.SLIPS, List.of(Need.TWO_MARBLES)),
    OVERLAP_SKIPPED(Part.TILT, VariesBy.SLIPS, List.of(Need.TWO_MARBLES)),
    SAME_COLOUR_OVERLAPS(Part.TILT, VariesBy.SLIPS, List.of(Need.BLUE), Flavour.REDS, Flavour.BLUES),
    SHORT_STACK(Part.TILT, VariesBy.SLIPS, List.of(Need.THREE_MARBLES)),
    WRONG_MARBLE_STEPS_BACK(
            Part.TILT,
            VariesBy.SLIPS,
            List.of(Need.BLUE),
            Flavour.ALWAYS_THE_ONE_AHEAD,
            Flavour.ALWAYS_RED,
            Flavour.ALWAYS_BLUE),
    FIXED_MOVE_ORDER(Part.TILT, VariesBy.SLIPS, List.of(Need.BLUE), Flavour.RED_FIRST, Flavour.BLUE_FIRST),
    READING_ORDER(Part.TILT, VariesBy.NOTHING, List.of(Need.SEVERAL_OF_A_COLOUR), Flavour.FIRST, Flavour.LAST),
    STOPS_WITH_FIRST(Part.TILT, VariesBy.SLIPS, List.of(Need.TWO_MARBLES)),
    SHORT_ROLL(Part.TILT, VariesBy.SLIPS, List.of()),

    // Tilts that are not tried.
    SKIPS_WHEN_RED_STAYS(Part.TILT, VariesBy.SLIPS, List.of(Need.BLUE)),
    SKIPS_WHEN_BLUE_STAYS(Part.TILT, VariesBy.SLIPS, List.of(Need.BLUE)),
    SKIPS_WHEN_EITHER_STAYS(Part.TILT, VariesBy.SLIPS, List.of(Need.TWO_MARBLES)),
    DIRECTION_MISSING(Part.TILT, VariesBy.ONE_SLIP, List.of()),
    FIRST_TILT_BANNED(Part.SEARCH, VariesBy.ONE_SLIP, List.of(), Flavour.ONE_DIRECTION, Flavour.WHOLE_AXIS),
    TURN_BANNED(Part.SEARCH, VariesBy.ONE_SLIP, List.of(), Flavour.NO_TURN_DOWN_OR_LEFT, Flavour.NO_TURN_UP_OR_RIGHT),
    REVERSAL_SKIPPED(Part.SEARCH, VariesBy.SLIPS, List.of(Need.DROP, Need.SEVERAL_REDS)),

    // The visited set.
    WIN_GATED_BY_VISITED(Part.SEARCH, VariesBy.ORDERS_AND_MARKING, List.of(Need.DROP, Need.ONE_RED)),
    VISITED_RED_ONLY(Part.VISITED, VariesBy.ORDERS_AND_MARKING, List.of(Need.BLUE)),
    VISITED_APART(
            Part.VISITED,
            VariesBy.ORDERS_AND_MARKING,
            List.of(Need.TWO_MARBLES),
            Flavour.BOTH_VISITED,
            Flavour.EITHER_VISITED),
    VISITED_KEY_COLLIDES(
            Part.VISITED, VariesBy.ORDERS, List.of(), Flavour.COLOURS_ALIKE, Flavour.CELLS_NUMBERED_BY_WRONG_SIDE),
    VISITED_KEY_NARROW(
            Part.VISITED,
            VariesBy.ORDERS,
            List.of(),
            Flavour.ROW_TIMES_TEN,
            Flavour.FOUR_BITS_A_COORDINATE,
            Flavour.FIVE_BITS_A_COORDINATE,
            Flavour.ONE_BYTE_A_CELL),
    VISITED_MISSES_MARBLES(
            Part.VISITED,
            VariesBy.ORDERS,
            List.of(Need.SEVERAL_OF_A_COLOUR),
            Flavour.FIRST_OF_EACH_COLOUR,
            Flavour.LAST_OF_EACH_COLOUR,
            Flavour.CELLS_SUMMED),
    START_COLOURS_SWAPPED(Part.SEARCH, VariesBy.NOTHING, List.of(Need.PAIR)),

    // The kind of search.
    DEPTH_FIRST_FIRST_WIN(Part.METHOD, VariesBy.ORDERS, List.of(Need.COUNT), Flavour.USUAL, Flavour.NO_VISITED_SET),
    DEPTH_FIRST_VISITED(Part.METHOD, VariesBy.ORDERS, List.of()),
    RED_WALKS_MAZE(
            Part.METHOD,
            VariesBy.ORDERS,
            List.of(Need.ONE_RED),
            Flavour.STEPS,
            Flavour.TURNS_OF_THE_FIRST_ROUTE,
            Flavour.FEWEST_TURNS),
    COUNTS_STATES(Part.SEARCH, VariesBy.ORDERS, List.of()),
    SMALL_QUEUE(Part.SEARCH, VariesBy.ORDERS, List.of(Need.TWO_MARBLES)),

    // What is printed.
    NO_WIN_UNHANDLED(Part.OUTPUT, VariesBy.NOTHING, List.of()),
    WIN_THEN_FAILURE(Part.OUTPUT, VariesBy.NOTHING, List.of(), Flavour.AT_THE_CAP, Flavour.EVERY_WIN),
    COUNT_OFF_BY_ONE(Part.OUTPUT, VariesBy.NOTHING, List.of(Need.COUNT)),
    NARROW_COUNTER(Part.OUTPUT, VariesBy.NOTHING, List.of(Need.COUNT)),
    LETTERS_SWAPPED(
            Part.OUTPUT,
            VariesBy.NOTHING,
            List.of(Need.PATH),
            Flavour.LEFT_FOR_RIGHT,
            Flavour.UP_FOR_DOWN,
            Flavour.OPPOSITE_DIRECTIONS,
            Flavour.ROWS_FOR_COLUMNS),
    PATH_REVERSED(Part.OUTPUT, VariesBy.NOTHING, List.of(Need.PATH)),
    PATH_MISSES_LAST_TILT(Part.OUTPUT, VariesBy.NOTHING, List.of(Need.PATH)),
    PATH_CUT_SHORT(Part.OUTPUT, VariesBy.NOTHING, List.of(Need.PATH)),
    LINE_AFTER_NO_WIN(Part.OUTPUT, VariesBy.NOTHING, List.of(Need.PATH)),

    /** Not in the catalogue: a program that mishandles the {@link Event} whose ordinal is the amount, and nothing else. */
    EVENT(Part.TILT, VariesBy.ONE_SLIP, List.of(), Flavour.USUAL, Flavour.MARBLE_ENDS_ELSEWHERE);

    /** Where in a program a flaw is. A program has one limit, one visited set and one method. */
    public enum Part {
        LIMIT,
        TILT,
        SEARCH,
        VISITED,
        METHOD,
        OUTPUT
    }

    /** What, besides the flavour and the amount, decides whether a board exposes a program. */
    enum VariesBy {
        /** Nothing, though the order of directions still picks the path that is printed. */
        NOTHING,
        /** Which code has the mistake: that of all four directions, or of any one. */
        SLIPS,
        /** Which one direction's code has the mistake. */
        ONE_SLIP,
        /** The order in which directions are tried. */
        ORDERS,
        /** That, and when states are marked. */
        ORDERS_AND_MARKING,
        /** Those, and what else is queued. */
        ORDERS_AND_QUEUEING
    }

    /** The real flaws. The public catalogue of mistakes is made from this list, and has the same order. */
    public static final List<Flaw> CATALOGUE = List.copyOf(EnumSet.complementOf(EnumSet.of(EVENT)));

    public final Part part;
    final VariesBy variesBy;
    private final List<Need> needs;
    private final List<Flavour> flavours;
    private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

    Flaw(Part part, VariesBy variesBy, List<Need> needs, Flavour... flavours) {
        this.part = part;
        this.variesBy = variesBy;
        this.needs = needs;
        this.flavours = flavours.length == 0 ? List.of(Flavour.USUAL) : List.of(flavours);
    }

    /** The name in JSON and in the phrase files. */
    public String id() {
        return id;
    }

    /** Whether the number that is printed can depend on the order of directions, and on other {@link Habit}s. */
    public boolean dependsOnOrder() {
        return variesBy != VariesBy.NOTHING && variesBy != VariesBy.SLIPS && variesBy != VariesBy.ONE_SLIP;
    }

    /** The flavours that are wrong in a setting. */
    List<Flavour> flavours(Setting setting) {
        return flavours.stream()
                .filter(flavour -> Need.allHold(needs, setting) && Need.allHold(flavour.needs, setting))
                .toList();
    }
}
