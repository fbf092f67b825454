package dev.marblesmith.engine.mistake.internal;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Rules;
import java.util.List;

/** What a {@link Setting} must have for a mistake or an event to be possible, or to be modelled. */
enum Need {
    CAP,
    NO_CAP,
    OTHER_CAP,
    /** A search with no visited set ends soon enough to be simulated. */
    SHORT_SEARCH,
    COUNT,
    /** The answer tells only whether there is a win, and the boards are classic ones, which are cheap to search for. */
    CLASSIC_WIN_OR_NO_WIN,
    PATH,
    DROP,
    STOP,
    BLUE,
    /** There is never more than one red and one blue. */
    PAIR,
    ONE_RED,
    SEVERAL_REDS,
    SEVERAL_BLUES,
    SEVERAL_OF_A_COLOUR,
    SEVERAL_HOLES,
    TWO_MARBLES,
    THREE_MARBLES,
    FOUR_MARBLES,
    /** A board can have two rows inside and more columns inside than it has rows in all. */
    WIDER_THAN_6,
    /** A column can be numbered 11, and so pass for the first of the next row. */
    WIDER_THAN_12,
    /** A row or column can be numbered 17 or more, and so share its last four bits with another. */
    SIDE_PAST_18,
    SIDE_PAST_34;

    static boolean allHold(List<Need> needs, Setting setting) {
        return needs.stream().allMatch(need -> need.holds(setting));
    }

    private boolean holds(Setting setting) {
        int reds = setting.rules().reds().max();
        int blues = setting.rules().blues().max();
        int shortSide = Math.min(setting.size().rows(), setting.size().columns());
        return switch (this) {
            case CAP -> setting.capIsInReach();
            case NO_CAP -> !setting.hasCap();
            case OTHER_CAP -> setting.hasCap() && setting.cap() != Rules.CLASSIC.cap();
            case SHORT_SEARCH ->
                setting.cap() <= Rules.CLASSIC.cap() && setting.rules().hasClassicPieces();
            case COUNT -> setting.problem() != Problem.P13459;
            case CLASSIC_WIN_OR_NO_WIN -> setting.problem() == Problem.P13459 && setting.isClassic();
            case PATH -> setting.problem().printsPath();
            case DROP -> setting.drops();
            case STOP -> !setting.drops();
            case BLUE -> blues > 0;
            case PAIR -> reds == 1 && blues == 1;
            case ONE_RED -> reds == 1;
            case SEVERAL_REDS -> reds > 1;
            case SEVERAL_BLUES -> blues > 1;
            case SEVERAL_OF_A_COLOUR -> reds > 1 || blues > 1;
            case SEVERAL_HOLES -> setting.rules().holes().max() > 1;
            case TWO_MARBLES -> reds + blues >= 2;
            case THREE_MARBLES -> reds + blues >= 3;
            case FOUR_MARBLES -> reds + blues >= 4;
            case WIDER_THAN_6 -> setting.size().columns() > 6 && shortSide > 3;
            case WIDER_THAN_12 -> setting.size().columns() > 12 && shortSide > 3;
            case SIDE_PAST_18 ->
                setting.longestSide() > 18
                        && setting.size().rows() * setting.size().columns() > 320;
            case SIDE_PAST_34 -> setting.longestSide() > 34;
        };
    }
}
