package dev.marblesmith.verifier;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.Solver;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.testing.Oracle;
import dev.marblesmith.testing.RandomBoards;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class VerifierPropertyTest {
    @Property(tries = 200, seed = "1")
    void acceptsExactlyTheOptimalStringsAmongAllShortOnes(@ForAll long seed) {
        TestCase testCase = TestCase.builder(RandomBoards.of(seed, 7)).build();
        List<String> accepted = new ArrayList<>();
        List<String> strings = List.of("");
        for (int length = 1; length <= 5; length++) {
            strings = strings.stream()
                    .flatMap(start -> Stream.of("D", "L", "R", "U").map(start::concat))
                    .toList();
            for (String moves : strings) {
                CaseResult result = Verifier.verify(Problem.P15644, testCase, length + "\n" + moves + "\n");
                assertThat(Verifier.verifyMoves(Problem.EXACT, testCase, moves).verdict())
                        .isEqualTo(result.verdict());
                if (result.isAccepted()) {
                    accepted.add(moves);
                }
            }
        }
        assertThat(accepted)
                .isEqualTo(Oracle.optimalPaths(testCase.board().toString()).stream()
                        .filter(path -> path.length() <= 5)
                        .toList());
    }

    @Property(tries = 2000, seed = "2")
    void anyTextGetsAVerdictAndSpoilsARightAnswer(@ForAll long seed, @ForAll String text, @ForAll Problem problem) {
        Solution solution = Solver.solve(RandomBoards.of(seed, 10));
        assertThat(Verifier.verify(problem, solution.board(), problem.expectedOutput(solution) + text)
                        .isAccepted())
                .isEqualTo(text.matches("\\s*"));
        assertThat(Verifier.verify(problem, solution.board(), text).verdict()).isIn(Verdict.AC, Verdict.WA, Verdict.PE);
    }
}
