package dev.marblesmith.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.engine.mistake.Diagnosis;
import dev.marblesmith.engine.mistake.Explanation;
import dev.marblesmith.engine.mistake.Mistake;
import dev.marblesmith.examples.SwitchableTilt.Direction;
import dev.marblesmith.generator.BoardRequest;
import dev.marblesmith.generator.CaseStream;
import dev.marblesmith.generator.Generator;
import dev.marblesmith.generator.Suite;
import dev.marblesmith.verifier.Verdict;
import dev.marblesmith.verifier.Verifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds the default suites against wrong programs that had no part in choosing them. A newly catalogued mistake fails
 * here until {@link SwitchableSolution} has a switch for it.
 */
class SuitesCatchMistakesTest {
    private static final List<List<Direction>> ORDERS = permutations(List.of(Direction.values()));

    @ParameterizedTest
    @EnumSource(Problem.class)
    void withNoMistakeTheProgramPassesEveryCase(Problem problem) {
        List<TestCase> cases = Suite.builder(problem).build().cases();
        for (List<Direction> order : ORDERS) {
            assertThat(cases)
                    .as("trying %s", order)
                    .allMatch(each -> passes(problem, SwitchableSolution.NO_MISTAKE, order, each));
        }
    }

    @Tag("sweep")
    @ParameterizedTest
    @EnumSource(Problem.class)
    void eachMistakeFailsSomeCasesButNotAll(Problem problem) {
        List<TestCase> cases = Suite.builder(problem).build().cases();
        List<Mistake> mistakes = Mistake.all().stream()
                .filter(mistake -> !mistake.variants(problem).isEmpty())
                .toList();
        assertThat(mistakes).isNotEmpty();
        List<String> faults = new ArrayList<>();
        for (Mistake mistake : mistakes) {
            for (List<Direction> order : ORDERS) {
                if (cases.stream().allMatch(each -> passes(problem, mistake.id(), order, each))) {
                    faults.add(mistake + " is not caught when it tries " + order);
                }
                // A switch that broke the whole program would be caught by any suite, and prove nothing.
                if (cases.stream().noneMatch(each -> passes(problem, mistake.id(), order, each))) {
                    faults.add(mistake + " passes nothing when it tries " + order);
                }
            }
        }
        assertThat(faults).isEmpty();
    }

    @Tag("sweep")
    @ParameterizedTest
    @EnumSource(names = {"P13459", "P13460", "P15644"})
    void aLateCapTestFailsTwiceInEveryOrderEvenIfEverythingIsQueued(Problem problem) {
        List<TestCase> cases = Suite.builder(problem).build().cases();
        for (String mistake : List.of("cap-after-goal+queues-everything", "cap-after-expanding+queues-everything")) {
            assertThat(ORDERS)
                    .allMatch(order -> cases.stream()
                                    .filter(each -> !passes(problem, mistake, order, each))
                                    .count()
                            >= 2);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "visited-red-only+start-unmarked, visited-red-only",
        "visited-apart+queues-everything, visited-apart",
        "cap-after-expanding, cap-after-expanding",
        "start-colours-swapped, start-colours-swapped",
        "red-walks-maze, red-walks-maze",
        "win-then-failure, win-then-failure",
        "visited-apart+cap-eleven, cap-eleven and visited-apart",
        "both-fall-wins+visited-red-only+cap-nine, cap-nine and both-fall-wins and visited-red-only"
    })
    void mistakesAreNamedAsTheyAreWritten(String switches, String named) {
        assertThat(explain(input -> SwitchableSolution.output("13460", switches, ORDERS.get(7), input)))
                .hasToString(named);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1", "1", "", "11"})
    void aConstantAnswerIsGivenNoMistake(String constant) {
        assertThat(explain(input -> constant).mistakes()).isEmpty();
    }

    private static Explanation explain(UnaryOperator<String> program) {
        Map<Board, String> outputs = new HashMap<>();
        // A flaw of the visited set hides one of the cap on most boards, so it takes many at the cap to show both.
        List<Board> more = new ArrayList<>();
        try (CaseStream cases = Generator.generate(
                BoardRequest.builder().depths(10, 11).count(150).seed(1).build())) {
            cases.forEachRemaining(each -> more.add(each.board()));
        }
        Stream.concat(Suite.builder(Problem.P13460).build().cases().stream().map(TestCase::board), more.stream())
                .forEach(board -> outputs.put(board, program.apply(board.toText())));
        return Diagnosis.explain(Problem.P13460, outputs);
    }

    private static boolean passes(Problem problem, String mistake, List<Direction> order, TestCase testCase) {
        String output = SwitchableSolution.output(
                problem.id(), mistake, order, testCase.board().toText());
        return Verifier.verify(problem, testCase, output).verdict() == Verdict.AC;
    }

    private static List<List<Direction>> permutations(List<Direction> directions) {
        if (directions.size() == 1) {
            return List.of(directions);
        }
        List<List<Direction>> all = new ArrayList<>();
        for (Direction last : directions) {
            List<Direction> others =
                    directions.stream().filter(each -> each != last).toList();
            for (List<Direction> start : permutations(others)) {
                List<Direction> order = new ArrayList<>(start);
                order.add(last);
                all.add(order);
            }
        }
        return all;
    }
}
