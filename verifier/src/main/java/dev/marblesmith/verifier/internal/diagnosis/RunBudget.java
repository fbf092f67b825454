package dev.marblesmith.verifier.internal.diagnosis;

import dev.marblesmith.engine.ProgressListener;
import dev.marblesmith.engine.Solution;
import java.util.Arrays;
import java.util.List;

/**
 * The runs and the time that all the steps after a verdict share.
 *
 * <p>An ordinary program uses up the runs first, so a count decides what it is told. Time decides only for a slow one.
 * That is the program's own time, added up as if two runs went side by side, so neither the load on the machine nor the
 * number of jobs changes it.
 */
public final class RunBudget {
    /** How many runs a kind of program gets, and whether what it takes to start counts as its time. */
    public enum Kind {
        /** The only kind with a bound on the whole time. */
        PYTHON(200, true),
        /** C, C++ and commands. */
        QUICK_TO_START(800, false),
        /** A JVM's starts alone would use up the time, and leave the program unexplained. */
        SLOW_TO_START(200, false);

        private final int runs;
        private final boolean paysForStart;

        Kind(int runs, boolean paysForStart) {
            this.runs = runs;
            this.paysForStart = paysForStart;
        }
    }

    /** The longest that one run is given. */
    public static final long LONGEST_RUN_MILLIS = 2500;

    /** The fewest runs with which a look at the output on several boards can show anything. */
    public static final int RUNS_FOR_OUTPUT = 12;

    /** The same for a step that compares groups of boards. */
    public static final int RUNS_FOR_A_SURVEY = 30;

    /** Every run has ended by then, which leaves the rest of ten seconds for our own work. */
    private static final long ALL_MILLIS = 8300;

    private static final long SHORTEST_RUN_MILLIS = 1000;

    /** What it takes us to start and watch a process. */
    private static final long LAUNCH_MILLIS = 10;

    private static final long NOISE_MILLIS = 50;
    private static final long SLOWEST_START_MILLIS = 250;

    /** Once so much has gone on searching, deep boards are passed over. */
    private static final long SEARCH_MILLIS = 2500;

    private static final int SHALLOW = 5;

    /** A step gets a little more of the time than of the runs, so that a program near the edge loses only the last step. */
    private static final double TIME_MARGIN = 1.15;

    private final int mostRuns;
    private final boolean paysForStart;
    private final long runMillis;
    private final long lastStart;
    private final ProgressListener progress;

    /** When each of the two runs that go side by side ends, the earlier first. */
    private final long[] ends = new long[2];

    private int runs;
    private int stepRuns;
    private long stepMillis;
    private long fastest;
    private long searchMillis;
    private long pricedMillis;
    private int priced;

    /**
     * Opens the budget of one program.
     *
     * @param soFar the times of the test's cases, up to the first failure
     */
    public RunBudget(Kind kind, List<Long> soFar, ProgressListener progress) {
        this.progress = progress;
        mostRuns = kind.runs;
        paysForStart = kind.paysForStart;
        fastest = soFar.stream().reduce(SLOWEST_START_MILLIS, Math::min);
        long slowest = soFar.stream().reduce(0L, Math::max);
        runMillis = Math.min(LONGEST_RUN_MILLIS, Math.max(SHORTEST_RUN_MILLIS, 2 * slowest));
        lastStart = ALL_MILLIS - runMillis;
        // The quickest case is the best guess at what a small board takes.
        pricedMillis = price(soFar.stream().reduce(Math::min).orElse(0L));
        priced = 1;
        beginStep(1);
        progress.update(0, mostRuns);
    }

    /** Gives the next step this share of what is left, from 0 to 1. What it does not use stays for later steps. */
    public void beginStep(double share) {
        stepRuns = runs + (int) (share * (mostRuns - runs));
        stepMillis = ends[1] + (long) (share * TIME_MARGIN * (lastStart - ends[1]));
    }

    /** Whether the current step may start no further run. */
    public boolean isSpent() {
        return runs >= stepRuns || ends[0] >= Math.min(stepMillis, lastStart);
    }

    /** Whether so many runs are left in all, at the pace so far. A step that would be cut short can then be left out. */
    public boolean affords(int count) {
        return runs + count <= mostRuns && ends[1] + count * pricedMillis / priced / ends.length <= lastStart;
    }

    /** A search with no visited set is slow where it goes deep, so the last of its time is kept for early wins. */
    public boolean affords(Solution board) {
        return searchMillis < SEARCH_MILLIS || board.depth().orElse(Integer.MAX_VALUE) <= SHALLOW;
    }

    /** How long a run may take. One that takes longer is given up, and shows nothing. */
    public long runMillis() {
        return runMillis;
    }

    /** How long a run that cannot be given up so soon may take, such as one that repeats a crash. */
    public long millisLeft() {
        return paysForStart ? Math.max(1, ALL_MILLIS - ends[1]) : Long.MAX_VALUE;
    }

    /** Pays for a run that went beside others. */
    public void spend(long millis) {
        fastest = Math.min(fastest, millis);
        searchMillis += beyondStart(millis);
        pricedMillis += price(millis);
        priced++;
        ends[0] += price(millis);
        Arrays.sort(ends);
        progress.update(Math.min(++runs, mostRuns), mostRuns);
    }

    /** Notes that nothing more starts until all runs so far have ended. */
    public void awaitRuns() {
        ends[0] = ends[1];
    }

    /** Pays for a long piece of our own work. It is priced by a count, and not by the clock. */
    void spendOwn(long millis) {
        Arrays.fill(ends, ends[1] + (paysForStart ? millis : 0));
    }

    private long price(long millis) {
        return paysForStart ? millis + LAUNCH_MILLIS : beyondStart(millis);
    }

    private long beyondStart(long millis) {
        return Math.max(0, millis - 2 * fastest - NOISE_MILLIS);
    }
}
