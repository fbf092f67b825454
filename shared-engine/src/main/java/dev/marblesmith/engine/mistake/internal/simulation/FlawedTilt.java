package dev.marblesmith.engine.mistake.internal.simulation;

import dev.marblesmith.engine.mistake.internal.Faults;
import dev.marblesmith.engine.mistake.internal.Flavour;
import dev.marblesmith.engine.mistake.internal.Flaw;
import java.util.Arrays;

/** The tilt of a program with some faults, on one board. It remembers its results. For one thread. */
final class FlawedTilt {
    /** In place of a state, for a tilt that the program throws away. */
    static final int SKIPPED = -1;

    /** The state in which the program starts. */
    final int start;

    private final States states;
    private final Faults faults;
    private final FlawedRoll roll;
    private final FlawedOutcome outcomes;
    private final Motion motion;
    private final int[] settled;

    /** Two more than the result of each state and direction, so that 0 is not yet known. */
    private int[] results = new int[128];

    FlawedTilt(FlawedReading reading, boolean drops, Faults faults, States states) {
        this.states = states;
        this.faults = faults;
        int marbles = reading.start().length;
        start = states.number(reading.start(), marbles, Outcome.GOES_ON);
        roll = new FlawedRoll(reading.grid(), drops, faults);
        outcomes = new FlawedOutcome(reading, drops, faults);
        motion = new Motion(marbles);
        settled = new int[marbles];
    }

    /** The state after a tilt, or {@link #SKIPPED}. */
    int apply(int state, int direction) {
        int index = 4 * state + direction;
        if (index >= results.length) {
            results = Arrays.copyOf(results, 2 * index);
        }
        if (results[index] == 0) {
            results[index] = 2 + settle(outcomes.of(carryOut(motion, state, direction)));
        }
        return results[index] - 2;
    }

    /** What the marbles do in a tilt, in a new object. */
    Motion motionToKeep(int state, int direction) {
        return carryOut(new Motion(settled.length), state, direction);
    }

    private Motion carryOut(Motion blank, int state, int direction) {
        blank.begin(states.marbles(state), direction);
        roll.roll(blank);
        return blank;
    }

    private int settle(Outcome outcome) {
        if (outcome == Outcome.SKIPPED) {
            return SKIPPED;
        }
        int gone = outcome == Outcome.GOES_ON ? motion.dropped : 0;
        int plugs = motion.plugs | (faults.has(Flaw.HOLE_FILLS, Flavour.FOR_GOOD) ? gone & motion.reds : 0);
        gone &= ~plugs;
        gone &= faults.has(Flaw.BLUE_FALL_IGNORED) ? ~motion.blues : -1;
        gone &= faults.has(Flaw.DROPPED_RED_STAYS, Flavour.ROLLS_OUT_AGAIN) ? ~motion.reds : -1;
        int count = 0;
        for (int i = 0; i < motion.count; i++) {
            if (!Motion.holds(gone, i)) {
                int kind = Motion.holds(plugs, i)
                        ? Marbles.PLUG
                        : Motion.holds(motion.reds, i) ? Marbles.RED : Marbles.BLUE;
                settled[count++] = Marbles.at(motion.to[i], kind);
            }
        }
        return states.number(settled, count, outcome);
    }
}
