package dev.marblesmith.engine.mistake.internal.diagnosis;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.mistake.internal.FlawedProgram;
import dev.marblesmith.engine.mistake.internal.Setting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A real program's answers, to hold modelled programs against. For one thread. */
public final class Observations {
    /** A diagnosis runs thousands of programs on a board and keeps its states, which it cannot afford on a wider one. */
    private static final int MOST_STATES = 10_000;

    private static final int MOST_STATES_IN_ALL = 300_000;
    private static final int FEWEST_FOR_A_CLAIM = 5;

    /** Wrong answers rule out most programs, and small boards do it soonest. The rest makes the order total. */
    private static final Comparator<Observation> MOST_TELLING_FIRST = Comparator.<Observation, Boolean>comparing(
                    each -> each.right)
            .thenComparingInt(each -> each.states)
            .thenComparing(each -> each.solution.board().toText());

    private final Problem problem;
    private final List<Observation> all = new ArrayList<>();
    private boolean sorted;
    private int states;
    private long work;

    /** The last answer that ruled out a program, which is likely to rule out the next. */
    private @Nullable Observation refuter;

    public Observations(Problem problem) {
        this.problem = problem;
    }

    /** Notes the output for a board, unless the board is too wide. */
    public void add(Solution solution, String output) {
        Observation observation = new Observation(problem, solution, output);
        if (observation.states <= Math.min(MOST_STATES, MOST_STATES_IN_ALL - states)) {
            all.add(observation);
            states += observation.states;
            sorted = false;
        }
    }

    List<Observation> all() {
        if (!sorted) {
            all.sort(MOST_TELLING_FIRST);
            sorted = true;
        }
        return all;
    }

    List<Observation> wrong() {
        return all().stream().filter(each -> !each.right).toList();
    }

    /** The setting of the boards, of which there must be one. */
    Setting setting() {
        return Setting.of(problem, all().get(0).solution.board().rules());
    }

    /** Whether there are several boards with different answers, to which the program gave different numbers too. */
    public boolean areVaried() {
        return all.size() >= FEWEST_FOR_A_CLAIM
                && differ(each -> problem.expectedNumber(each.solution))
                && differ(Observation::number);
    }

    private boolean differ(Function<Observation, Object> detail) {
        return all.stream().map(detail).distinct().limit(2).count() == 2;
    }

    /** Whether a program gives every answer. */
    boolean fit(FlawedProgram program) {
        if (refuter != null && !fits(refuter, program)) {
            return false;
        }
        for (Observation each : all()) {
            if (!fits(each, program)) {
                refuter = each;
                return false;
            }
        }
        return true;
    }

    /** How many of some answers a program does not give, counting no further than a limit. */
    int misfits(FlawedProgram program, List<Observation> some, int limit) {
        int misfits = 0;
        for (int i = 0; i < some.size() && misfits < limit; i++) {
            misfits += fits(some.get(i), program) ? 0 : 1;
        }
        return misfits;
    }

    boolean fits(Observation observation, FlawedProgram program) {
        long before = observation.work();
        boolean fits = observation.fits(program);
        // Starting a run takes about as long as ten nodes.
        work += 10 + observation.work() - before;
        return fits;
    }

    /** The nodes of all simulations so far. */
    public long work() {
        return work;
    }
}
