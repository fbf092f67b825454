package dev.marblesmith.generator.internal.suite;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.mistake.internal.Fault;
import dev.marblesmith.engine.mistake.internal.Flaw;
import dev.marblesmith.engine.mistake.internal.FlawedProgram;
import dev.marblesmith.engine.mistake.internal.FlawedPrograms;
import dev.marblesmith.engine.mistake.internal.Setting;
import dev.marblesmith.engine.mistake.internal.simulation.ProgramSimulator;
import dev.marblesmith.generator.internal.finder.BoardKeys;
import dev.marblesmith.generator.internal.suite.supply.Images;
import dev.marblesmith.internal.concurrent.Tasks;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The flawed programs that a search is out to expose. Immutable. */
final class TargetPrograms {
    /** Nodes to simulate on one board. It is enough for all programs on any but a wide board. */
    private static final long WORK = 400_000;

    /** What a board with more states catches, smaller ones catch too, unless it is a matter of room. */
    private static final int WIDE = 300;

    final Setting setting;
    final List<FlawedProgram> programs;

    /** The programs that only a large or deep board exposes, which such a board is tried on first. */
    private final BitSet needingRoom = new BitSet();

    /** The programs that no board short of the cap counts for. Only classic boards are cheap enough to insist on that. */
    private final BitSet needingCap = new BitSet();

    /** The programs of some flaws, and those that stand for events. */
    TargetPrograms(Setting setting, Collection<Flaw> flaws) {
        this.setting = setting;
        programs = FlawedPrograms.of(
                Stream.concat(flaws.stream(), Stream.of(Flaw.EVENT)).toList(), setting);
        for (int i = 0; i < programs.size(); i++) {
            needingCap.set(i, setting.isClassic() && programs.get(i).needsBoardAtCap(setting.problem()));
            needingRoom.set(
                    i, programs.get(i).needsLargeBoard() || programs.get(i).tellingDepth(setting.cap()) > 0);
        }
    }

    /** The indexes of all the programs. */
    BitSet all() {
        BitSet all = new BitSet();
        all.set(0, programs.size());
        return all;
    }

    /** Runs some of the programs on a board. */
    Candidate rate(Solution solution, @Nullable String kind, BitSet among) {
        return rate(new ProgramSimulator(setting.problem(), solution), solution, kind, among);
    }

    private Candidate rate(ProgramSimulator simulator, Solution solution, @Nullable String kind, BitSet among) {
        Tasks.stopIfInterrupted();
        BitSet first = (BitSet) among.clone();
        first.and(needingRoom);
        BitSet others = (BitSet) among.clone();
        others.andNot(needingRoom);
        dropThoseNeedingCap(solution, others);
        BitSet exposed = simulator.exposed(programs, first, false, WORK);
        boolean wide = simulator.statesQueued()
                        * Math.max(1, solution.board().marbles().size() / 3)
                > WIDE;
        exposed.or(simulator.exposed(programs, others, false, wide ? WORK / 20 : WORK));
        return new Candidate(solution, kind, exposed, BoardKeys.of(solution.board()));
    }

    /** Those of a few programs that a board counts for. */
    BitSet exposed(Solution solution, BitSet among) {
        BitSet wanted = (BitSet) among.clone();
        dropThoseNeedingCap(solution, wanted);
        return new ProgramSimulator(setting.problem(), solution).exposed(programs, wanted, false, WORK);
    }

    private void dropThoseNeedingCap(Solution solution, BitSet wanted) {
        if (solution.depth().orElse(0) < setting.cap()) {
            wanted.andNot(needingCap);
        }
    }

    /** The images of a board, each rated among some programs, that expose a wanted one which no earlier image does. */
    List<Candidate> usefulImages(Board board, BitSet wanted, BitSet among) {
        BitSet left = (BitSet) wanted.clone();
        List<Candidate> useful = new ArrayList<>();
        Images.within(setting.size(), board).forEachOrdered(image -> {
            ProgramSimulator simulator = new ProgramSimulator(setting.problem(), image);
            BitSet exposed = simulator.exposed(programs, (BitSet) left.clone(), true, 4 * WORK);
            if (!exposed.isEmpty()) {
                Candidate candidate = rate(simulator, image, null, among);
                candidate.exposed().or(exposed);
                left.andNot(exposed);
                useful.add(candidate);
            }
        });
        return useful;
    }

    /** The programs that have the same flaw in the same flavour as one, among some. */
    BitSet relatives(int program, BitSet among) {
        Fault fault = programs.get(program).fault();
        BitSet relatives = new BitSet();
        among.stream().forEach(other -> {
            Fault its = programs.get(other).fault();
            relatives.set(
                    other,
                    its.flaw() == fault.flaw() && its.flavour() == fault.flavour() && its.amount() == fault.amount());
        });
        return relatives;
    }
}
