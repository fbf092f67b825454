package dev.marblesmith.engine.mistake.internal.simulation;

import dev.marblesmith.engine.mistake.internal.Event;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Looks for an {@link Event} among the right tilts of one board. For one thread. */
final class EventSearch {
    private interface WrongTilt {
        /** Adds the ends of a tilt to some states if the program gets it wrong, and tells whether it does. */
        boolean replaces(int state, int direction, BitSet ends);
    }

    /** More states than two marbles have on an official board. */
    private static final int WIDE = 4096;

    private final FlawedTilts tilts;
    private final TiltEvents events;
    private @Nullable BitSet reached;

    /** By state and direction, since every event asks about the same few tilts. */
    private @Nullable Motion[] motions = new Motion[64];

    EventSearch(FlawedTilts tilts) {
        this.tilts = tilts;
        events = new TiltEvents(tilts.reading, tilts.drops);
    }

    /** Whether it happens in a tilt of some direction on a path. */
    boolean isOnPath(Event event, int direction, String path) {
        int state = tilts.right.start;
        for (int i = 0; i < path.length(); i++) {
            int tilted = "DLRU".indexOf(path.charAt(i));
            if (tilted == direction && events.happens(event, motion(state, direction))) {
                return true;
            }
            state = tilts.right.apply(state, tilted);
        }
        return false;
    }

    /**
     * Whether a tilt of some direction may lose with it. On a wide board it may, since looking costs as much as a search.
     *
     * @param most how many tilts a search makes on this board, the same in every call
     */
    boolean mayLose(Event event, int direction, int most) {
        if (reached == null) {
            reached = new BitSet();
            walk(most, reached, (state, tilted, ends) -> false);
        }
        return reached.cardinality() > WIDE
                || reached.stream()
                        .anyMatch(state -> loses(state, direction) && events.happens(event, motion(state, direction)));
    }

    /**
     * Whether a program can win in so many tilts if, whenever the event happens in one direction, it leaves that marble
     * on a wrong cell between its start and the wall. Every such cell is tried, so a no holds for all these programs.
     * For one red and one blue.
     */
    boolean winsWithMarbleElsewhere(Event event, int slip, int most) {
        return walk(
                most,
                new BitSet(),
                (state, direction, ends) -> direction == slip && misplace(event, state, direction, ends));
    }

    /** Searches breadth first, noting the states that it tilts, and tells whether it wins in so many tilts or gives up. */
    private boolean walk(int most, BitSet seen, WrongTilt wrong) {
        BitSet layer = new BitSet();
        layer.set(tilts.right.start);
        for (int depth = 0; depth < most && !layer.isEmpty(); depth++) {
            seen.or(layer);
            BitSet next = new BitSet();
            for (int state = layer.nextSetBit(0); state >= 0; state = layer.nextSetBit(state + 1)) {
                for (int direction = 0; direction < 4; direction++) {
                    if (!wrong.replaces(state, direction, next) && !loses(state, direction)) {
                        next.set(tilts.right.apply(state, direction));
                    }
                }
            }
            next.andNot(seen);
            if (seen.cardinality() > WIDE || holdsWin(next)) {
                return true;
            }
            layer = next;
        }
        return false;
    }

    private boolean holdsWin(BitSet states) {
        int state = states.nextSetBit(0);
        while (state >= 0 && tilts.states.outcome(state) != Outcome.WON) {
            state = states.nextSetBit(state + 1);
        }
        return state >= 0;
    }

    private Motion motion(int state, int direction) {
        int index = 4 * state + direction;
        if (index >= motions.length) {
            motions = Arrays.copyOf(motions, 2 * index);
        }
        Motion motion = motions[index];
        if (motion == null) {
            motion = motions[index] = tilts.right.motionToKeep(state, direction);
        }
        return motion;
    }

    private boolean loses(int state, int direction) {
        return tilts.states.outcome(tilts.right.apply(state, direction)) == Outcome.LOST;
    }

    /** Adds the wrong ends of a tilt to some states, and tells whether the event happens in it. */
    private boolean misplace(Event event, int state, int direction, BitSet ends) {
        Motion motion = motion(state, direction);
        int fallen = motion.blues & motion.dropped;
        // Code that gets the hole wrong for red is likely to get it wrong for blue.
        int subjects = fallen == 0 ? events.subjects(event, motion) : event.scores() ? fallen : 0;
        Grid grid = tilts.reading.grid();
        for (int left = subjects; left != 0; left &= left - 1) {
            int subject = Integer.numberOfTrailingZeros(left);
            for (int cell = motion.from[subject]; !grid.isWall(cell); cell += motion.step) {
                int wrong = cell;
                if (!grid.isHole(wrong) && !motion.any(motion.marbles(), i -> motion.to[i] == wrong)) {
                    ends.set(endWith(motion, subject, wrong));
                }
            }
        }
        return subjects != 0;
    }

    private int endWith(Motion motion, int subject, int cell) {
        int[] marbles = new int[motion.count];
        for (int i = 0; i < marbles.length; i++) {
            marbles[i] = Marbles.at(
                    i == subject ? cell : motion.to[i], Motion.holds(motion.reds, i) ? Marbles.RED : Marbles.BLUE);
        }
        boolean won = (motion.reds & motion.dropped & ~(1 << subject)) != 0;
        return tilts.states.number(marbles, marbles.length, won ? Outcome.WON : Outcome.GOES_ON);
    }
}
