package dev.marblesmith.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.testing.Oracle;
import dev.marblesmith.testing.RandomBoards;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SolverPropertyTest {
    @Property(tries = 2000, seed = "1")
    void agreesWithTheOracleOnEveryOptimalPath(@ForAll long seed) {
        Board board = RandomBoards.of(seed, seed % 8 == 0 ? 20 : 10);
        List<String> paths = Oracle.optimalPaths(Oracle.start(board));
        Solution solution = Solver.solve(board);
        assertThat(solution.path()).as("%s", board).isEqualTo(paths.stream().findFirst());
        assertThat(solution.optimalPaths()).containsExactlyElementsOf(paths);
        assertThat(solution.optimalPathCount()).isEqualTo(paths.size());
    }

    @Test
    void pathsAreCountedPastTheDepthThatFitsALong() {
        Board deep = Board.parse(
                "##########/#B#..#####/#R.....###/###.#....#/#....##..#/#.#.##O.##/#..#..#..#/##....##.#/##..#....#/##########");
        assertThat(Solver.solve(deep).optimalPathCount())
                .isEqualTo(Oracle.optimalPaths(deep.toString()).size());
    }

    @Property(tries = 500, seed = "2")
    void symmetriesKeepDepthAndPathCount(@ForAll long seed) {
        Solution solution = Solver.solve(RandomBoards.of(seed, 50));
        for (Symmetry symmetry : Symmetry.values()) {
            Solution image = Solver.solve(symmetry.apply(solution.board()));
            assertThat(image.depth()).isEqualTo(solution.depth());
            assertThat(image.optimalPathCount()).isEqualTo(solution.optimalPathCount());
        }
    }

    @Property(tries = 500, seed = "3")
    void replayMovesTheMarblesAsTheOracleDoes(@ForAll long seed) {
        Board board = RandomBoards.of(seed, 50);
        Random random = new Random(seed);
        String moves = IntStream.range(0, 12)
                .mapToObj(i -> "" + "DLRU".charAt(random.nextInt(4)))
                .collect(Collectors.joining());
        String state = Oracle.start(board);
        for (Replay.Frame frame : Replay.of(board, moves).frames()) {
            state = Oracle.tilt(state, frame.tilt().letter());
            String ours = frame.blue().equals(board.hole())
                    ? Oracle.LOST
                    : frame.red().equals(board.hole())
                            ? Oracle.WON
                            : Board.of(board.size(), board::isWall, board.hole(), frame.red(), frame.blue())
                                    .toString();
            assertThat(ours).isEqualTo(state);
        }
    }

    @Property(tries = 300, seed = "4")
    void textRoundTrips(@ForAll long seed) {
        Board board = RandomBoards.of(seed, 50);
        assertThat(Board.parse(board.toText())).isEqualTo(board).hasSameHashCodeAs(board);
        assertThat(Board.parse(board.toString())).isEqualTo(board);
    }
}
