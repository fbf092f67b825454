package dev.marblesmith.generator.internal.suite;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.ProgressListener;
import dev.marblesmith.engine.Rules;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.engine.mistake.Coverage;
import dev.marblesmith.engine.mistake.Mistake;
import dev.marblesmith.engine.mistake.internal.Flavour;
import dev.marblesmith.engine.mistake.internal.Flaw;
import dev.marblesmith.engine.mistake.internal.FlawedProgram;
import dev.marblesmith.engine.mistake.internal.FlawedPrograms;
import dev.marblesmith.engine.mistake.internal.Setting;
import dev.marblesmith.engine.mistake.internal.simulation.ProgramSimulator;
import dev.marblesmith.generator.Suite;
import dev.marblesmith.generator.internal.finder.BoardKeys;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Counts the modelled programs that pass the suites of many seeds. Some families have no part in the search, and stand
 * for the mistakes that nobody has catalogued. Run it with the first and the last seed.
 */
public final class SeedSurvey {
    static final List<Problem> PROBLEMS = List.of(Problem.P13459, Problem.P13460, Problem.P15644, Problem.P15653);

    /** Some from each part of a program. */
    static final List<Flaw> LEFT_OUT = List.of(
            Flaw.CAP_AFTER_EXPANDING,
            Flaw.CAP_NINE,
            Flaw.HOLE_ERASED,
            Flaw.ROLLS_OVER_HOLE,
            Flaw.OVERLAP_SKIPPED,
            Flaw.FIXED_MOVE_ORDER,
            Flaw.START_CELL_BLOCKS,
            Flaw.SKIPS_WHEN_RED_STAYS,
            Flaw.VISITED_APART,
            Flaw.DEPTH_FIRST_VISITED);

    private SeedSurvey() {}

    public static void main(String[] seeds) {
        System.out.println("seed\tproblem\tvariants\tsurvivors\tevents short of boards\tmissed");
        for (int seed = Integer.parseInt(seeds[0]); seed <= Integer.parseInt(seeds[1]); seed++) {
            for (Problem problem : PROBLEMS) {
                List<TestCase> cases = search(problem, seed);
                Coverage coverage = coverage(problem, cases);
                int programs =
                        Mistake.all().stream().mapToInt(coverage::variants).sum();
                int caught = Mistake.all().stream()
                        .mapToInt(coverage::caughtVariants)
                        .sum();
                System.out.println(seed + "\t" + problem + "\t" + programs + "\t" + (programs - caught) + "\t"
                        + eventsShortOfBoards(problem, cases).size() + "\t" + coverage.missed());
            }
        }
    }

    /** A suite that is searched for without the families that are left out. */
    static List<TestCase> search(Problem problem, long seed) {
        List<Flaw> searched =
                Flaw.CATALOGUE.stream().filter(flaw -> !LEFT_OUT.contains(flaw)).toList();
        int threads = Runtime.getRuntime().availableProcessors();
        return SuiteSearch.find(
                Setting.of(problem, Rules.CLASSIC),
                searched,
                seed,
                Suite.DEFAULT_COUNT,
                threads,
                ProgressListener.NONE);
    }

    /** What some cases catch of the whole catalogue. */
    static Coverage coverage(Problem problem, List<TestCase> cases) {
        Coverage coverage = new Coverage(problem);
        cases.forEach(each -> coverage.add(each.solution()));
        return coverage;
    }

    /**
     * The programs of events that do not fail on two boards that are not images of each other. One board is enough for
     * a program whose marble may end anywhere.
     */
    public static List<FlawedProgram> eventsShortOfBoards(Problem problem, List<TestCase> cases) {
        List<ProgramSimulator> boards = cases.stream()
                .map(each -> new ProgramSimulator(problem, each.solution()))
                .toList();
        return FlawedPrograms.family(Flaw.EVENT, Setting.of(problem, Rules.CLASSIC)).stream()
                .filter(program -> IntStream.range(0, cases.size())
                                .filter(i -> !program.needsBoardAtCap(problem)
                                        || cases.get(i).solution().depth().orElse(0) == Rules.CLASSIC.cap())
                                .filter(i -> boards.get(i).exposes(program))
                                .mapToLong(i -> BoardKeys.of(cases.get(i).board()))
                                .distinct()
                                .limit(2)
                                .count()
                        < (program.fault().flavour() == Flavour.USUAL ? 2 : 1))
                .toList();
    }
}
