package dev.marblesmith.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Rules;
import dev.marblesmith.engine.Size;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.engine.mistake.Coverage;
import dev.marblesmith.engine.mistake.Mistake;
import dev.marblesmith.engine.mistake.internal.Fault;
import dev.marblesmith.engine.mistake.internal.Faults;
import dev.marblesmith.engine.mistake.internal.Flavour;
import dev.marblesmith.engine.mistake.internal.Flaw;
import dev.marblesmith.engine.mistake.internal.FlawedProgram;
import dev.marblesmith.engine.mistake.internal.FlawedPrograms;
import dev.marblesmith.engine.mistake.internal.Habit;
import dev.marblesmith.engine.mistake.internal.Setting;
import dev.marblesmith.engine.mistake.internal.simulation.ProgramSimulator;
import dev.marblesmith.generator.internal.suite.SeedSurvey;
import dev.marblesmith.generator.survey.DepthRecord;
import dev.marblesmith.testing.Oracle;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class SuiteTest {
    static Stream<Arguments> twoMoreSeedsOfEachProblem() {
        return Stream.of(Problem.values())
                .flatMap(problem -> IntStream.rangeClosed(2, 3).mapToObj(seed -> Arguments.of(problem, seed)));
    }

    @ParameterizedTest
    @EnumSource(Problem.class)
    void catchesEveryVariantAtTwoBearingsAndHoldsEveryKind(Problem problem) {
        assertComplete(problem, Suite.builder(problem).build());
    }

    @Tag("sweep")
    @ParameterizedTest
    @MethodSource("twoMoreSeedsOfEachProblem")
    void otherSeedsAreAsComplete(Problem problem, int seed) {
        assertComplete(problem, Suite.builder(problem).seed(seed).build());
    }

    private static void assertComplete(Problem problem, Suite suite) {
        List<TestCase> cases = suite.cases();
        assertThat(cases)
                .hasSize(100)
                .isSortedAccordingTo(Comparator.comparing(TestCase::difficulty))
                .allMatch(each -> each.board().isOfficial() && !each.tags().isEmpty());
        assertThat(cases).extracting(TestCase::board).doesNotHaveDuplicates();
        assertThat(cases)
                .extracting(each -> each.solution().depth().orElse(0))
                .containsAll(IntStream.rangeClosed(0, 12).boxed().toList());
        assertThat(suite.lostThemes()).isEmpty();
        Map<List<Integer>, List<ProgramSimulator>> byBearing = cases.stream()
                .collect(Collectors.groupingBy(
                        each -> bearing(each.board()),
                        Collectors.mapping(
                                each -> new ProgramSimulator(problem, each.solution()), Collectors.toList())));
        Setting setting = Setting.of(problem, Rules.CLASSIC);
        assertThat(SeedSurvey.eventsShortOfBoards(problem, cases)).isEmpty();
        assertThat(FlawedPrograms.of(Flaw.CATALOGUE, setting))
                .allMatch(program -> byBearing.values().stream()
                                .filter(simulators ->
                                        simulators.stream().anyMatch(simulator -> simulator.exposes(program)))
                                .limit(2)
                                .count()
                        == 2);
    }

    /** The catalogue has five sets of habits for each form. The boards with one state at the cap catch the others too. */
    @ParameterizedTest
    @EnumSource(names = {"P13459", "P13460", "P15644"})
    void catchesALateTestOfTheCapInEveryOrderAndWithEveryHabit(Problem problem) {
        List<ProgramSimulator> boards = Suite.builder(problem).build().cases().stream()
                .filter(each -> each.tags().contains("win-alone-past-cap"))
                .map(each -> new ProgramSimulator(problem, each.solution()))
                .toList();
        assertThat(Stream.of(Flaw.CAP_AFTER_GOAL, Flaw.CAP_AFTER_EXPANDING)
                        .flatMap(flaw -> Fault.formsOf(flaw, Setting.of(problem, Rules.CLASSIC)).stream())
                        .filter(fault -> fault.flavour() != Flavour.NO_VISITED_SET)
                        .map(fault -> new Faults(List.of(fault)))
                        .flatMap(faults -> Habit.combinations(Rules.CLASSIC).stream()
                                .flatMap(habits -> FlawedProgram.ORDERS.stream()
                                        .map(order -> new FlawedProgram(faults, order, habits)))))
                .hasSizeGreaterThan(1000)
                .allMatch(program -> boards.stream().anyMatch(board -> board.exposes(program)));
    }

    /** The way from red to the hole, as signs down and across. */
    private static List<Integer> bearing(Board board) {
        return List.of(
                Integer.signum(board.hole().row() - board.red().row()),
                Integer.signum(board.hole().column() - board.red().column()));
    }

    @Test
    void kindsOfBoardAreWhatTheirTagsSay() {
        Map<String, List<TestCase>> byTag = Suite.builder(Problem.P13460).build().cases().stream()
                .collect(Collectors.groupingBy(each -> each.tags().get(0)));
        assertThat(byTag.get("win-alone-past-cap"))
                .allMatch(each -> new ProgramSimulator(Problem.P13460, each.solution()).statesAtCap() == 1)
                .extracting(each -> each.solution().path().orElseThrow().substring(10))
                .containsExactlyInAnyOrder("D", "L", "R", "U");
        assertThat(byTag.get("tempting-unsolvable"))
                .allMatch(each -> Oracle.depth(each.board()) == 0 && Oracle.depthWithoutBlue(each.board()) > 0);
        assertThat(byTag.get("tied-paths"))
                .allMatch(each -> each.solution().optimalPathCount().intValue() >= 3);
        assertThat(byTag.get("widest-search"))
                .allMatch(each -> new ProgramSimulator(Problem.P13460, each.solution()).statesQueued() > 200);
        assertThat(byTag.get("worst-without-visited"))
                .allMatch(each -> new ProgramSimulator(Problem.P13460, each.solution()).liveStrings(10) > 10_000);
    }

    @Tag("sweep")
    @Test
    void theLadderReachesTheRecordAndThreadsChangeNothing() {
        List<TestCase> cases =
                Suite.builder(Problem.P15653).seed(2).threads(1).build().cases();
        assertThat(cases)
                .extracting(each -> each.solution().depth().orElse(0))
                .contains(
                        23, 101, DepthRecord.of(new Size(10, 10)).orElseThrow().depth());
        assertThat(Suite.builder(Problem.P15653).seed(2).threads(3).build().cases())
                .isEqualTo(cases);
    }

    @Test
    void aSmallCountKeepsTheStrongestAndNamesWhatIsLost() {
        Suite suite = Suite.builder(Problem.P13459).count(25).build();
        Coverage coverage = new Coverage(Problem.P13459);
        suite.cases().forEach(each -> coverage.add(each.board()));
        assertThat(suite.cases()).hasSize(25);
        assertThat(coverage.missed()).isEmpty();
        assertThat(suite.lostThemes()).isNotEmpty().doesNotContain("worst-without-visited");
    }

    @Test
    void freshBoardsDifferAndSoonCatchEverything() {
        Iterator<TestCase> fresh = Suite.fresh(Problem.P13460, 1);
        List<TestCase> cases = Stream.generate(fresh::next).limit(100).toList();
        assertThat(cases.subList(0, 6))
                .flatExtracting(TestCase::tags)
                .containsOnly("depth-10", "depth-11", "win-alone-past-cap");
        List<Board> boards = cases.stream().map(TestCase::board).toList();
        Coverage coverage = new Coverage(Problem.P13460);
        boards.forEach(coverage::add);
        assertThat(boards).doesNotHaveDuplicates();
        assertThat(coverage.missed()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"both-fall-wins, 15", "visited-red-only, 20", "cap-after-goal, 36", "win-gated-by-visited, 32"})
    void smallBoardsAreSmall(String id, int area) {
        Mistake mistake = Mistake.of(id);
        List<Board> boards = Suite.smallBoardsExposing(Problem.P13460, mistake);
        assertThat(boards).allMatch(board -> mistake.isExposedBy(Problem.P13460, board));
        assertThat(boards.get(0).rows() * boards.get(0).columns()).isLessThanOrEqualTo(area);
    }
}
