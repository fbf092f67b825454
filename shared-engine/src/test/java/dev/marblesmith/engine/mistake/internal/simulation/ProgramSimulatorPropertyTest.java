package dev.marblesmith.engine.mistake.internal.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Rules;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.Solver;
import dev.marblesmith.engine.mistake.internal.Faults;
import dev.marblesmith.engine.mistake.internal.Flavour;
import dev.marblesmith.engine.mistake.internal.Flaw;
import dev.marblesmith.engine.mistake.internal.FlawedProgram;
import dev.marblesmith.engine.mistake.internal.FlawedPrograms;
import dev.marblesmith.engine.mistake.internal.Habit;
import dev.marblesmith.engine.mistake.internal.Setting;
import dev.marblesmith.testing.RandomBoards;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ProgramSimulatorPropertyTest {
    private static final List<Rules> RULES = Stream.of(
                    "classic", "reds=1..3,blues=0..2,holes=1..2,cap=6", "reds=1..2,blues=0..2,holes=1..2,goal=stop")
            .map(Rules::parse)
            .toList();

    private static Solution solved(long seed, int side) {
        return Solver.solve(RandomBoards.of(seed, side, RULES.get(Math.floorMod(seed, RULES.size()))));
    }

    @Property(tries = 1000, seed = "1")
    void withNoFlawTheSearchIsRightInAnyOrderAndWithAnyHabits(@ForAll long seed, @ForAll Problem problem) {
        Solution solution = solved(seed, 9);
        ProgramSimulator simulator = new ProgramSimulator(problem, solution);
        assertThat(simulator.output(FlawedProgram.RIGHT)).contains(problem.expectedOutput(solution));
        Random random = new Random(seed);
        assertThat(Habit.combinations(solution.board().rules()))
                .noneMatch(habits -> simulator.exposes(
                        new FlawedProgram(Faults.NONE, FlawedProgram.ORDERS.get(random.nextInt(24)), habits)));
    }

    @Property(tries = 60, seed = "2")
    void theShortCutsAgreeWithRunningEveryProgram(@ForAll long seed, @ForAll Problem problem) {
        Solution solution = solved(seed, 8);
        Set<String> right = new HashSet<>(Set.of(problem.expectedOutput(solution)));
        if (problem.printsPath() && problem.expectedNumber(solution) > 0) {
            solution.optimalPaths().forEach(path -> right.add(path.length() + "\n" + path + "\n"));
        }
        ProgramSimulator simulator = new ProgramSimulator(problem, solution);
        // A marble that may end anywhere stands for many programs, so it has no one output. EventSearchTest has those.
        List<FlawedProgram> programs =
                FlawedPrograms.of(
                                List.of(Flaw.values()),
                                Setting.of(problem, solution.board().rules()))
                        .stream()
                        .filter(program -> program.fault().flavour() != Flavour.MARBLE_ENDS_ELSEWHERE)
                        .toList();
        BitSet slowly = new BitSet();
        IntStream.range(0, programs.size())
                .forEach(i -> slowly.set(
                        i, !right.contains(simulator.output(programs.get(i)).orElseThrow())));
        assertThat(simulator.exposed(programs, all(programs), true, Integer.MAX_VALUE))
                .isEqualTo(slowly);
        assertThat(simulator.exposed(programs, all(programs), false, Integer.MAX_VALUE).stream())
                .allMatch(slowly::get);
    }

    private static BitSet all(List<FlawedProgram> programs) {
        BitSet all = new BitSet();
        all.set(0, programs.size());
        return all;
    }
}
