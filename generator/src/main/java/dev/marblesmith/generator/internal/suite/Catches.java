package dev.marblesmith.generator.internal.suite;

import dev.marblesmith.engine.mistake.internal.Flavour;
import dev.marblesmith.engine.mistake.internal.FlawedProgram;
import java.util.BitSet;
import java.util.List;

/**
 * Which flawed programs have been caught, and which lack a second board that is unlike the first. Real programs favour
 * some directions in ways that no variant models, so a catalogued program's boards must differ in bearing. An event has
 * a program for each direction, and its boards must differ in origin: a real program that mishandles the event and is
 * lucky on one board is just as lucky on its mirror image.
 */
final class Catches {
    private final List<FlawedProgram> programs;
    private final boolean eventsNeedTwo;
    private final BitSet caught = new BitSet();
    private final BitSet satisfied = new BitSet();

    /** For each program that is caught, the bearing or the origin of the first board. */
    private final long[] first;

    Catches(TargetPrograms targets) {
        programs = targets.programs;
        // Other rules have more events, and no quick way to make one board decide many.
        eventsNeedTwo = targets.setting.isClassic();
        first = new long[programs.size()];
    }

    void add(Candidate candidate) {
        gains(candidate).stream().forEach(program -> {
            satisfied.set(program, caught.get(program) || oneIsEnough(programs.get(program)));
            caught.set(program);
            first[program] = trait(program, candidate);
        });
    }

    private boolean oneIsEnough(FlawedProgram program) {
        return program.isForEvent() && (!eventsNeedTwo || program.fault().flavour() == Flavour.MARBLE_ENDS_ELSEWHERE);
    }

    boolean isCaught(int program) {
        return caught.get(program);
    }

    boolean areTooFew(int program) {
        return !satisfied.get(program);
    }

    /** The programs that a candidate would bring closer to enough. */
    BitSet gains(Candidate candidate) {
        return wouldGain(candidate, candidate.exposed());
    }

    /** Those of some programs that a board like a candidate would bring closer to enough, if it caught them. */
    BitSet wouldGain(Candidate candidate, BitSet among) {
        BitSet gains = (BitSet) among.clone();
        gains.andNot(satisfied);
        for (int program = gains.nextSetBit(0); program >= 0; program = gains.nextSetBit(program + 1)) {
            gains.set(program, !caught.get(program) || first[program] != trait(program, candidate));
        }
        return gains;
    }

    private long trait(int program, Candidate candidate) {
        return programs.get(program).isForEvent() ? candidate.origin() : candidate.bearing();
    }
}
