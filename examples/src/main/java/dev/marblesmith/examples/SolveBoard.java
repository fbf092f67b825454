package dev.marblesmith.examples;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Replay;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.Solver;

/** Solves one board, and follows red along the way. */
public final class SolveBoard {
    private SolveBoard() {}

    public static void main(String[] arguments) {
        Board board = Board.parse("""
                4 5
                #####
                #O#B#
                #.R.#
                #####
                """);
        Solution solution = Solver.solve(board);
        System.out.print(Problem.P15644.expectedOutput(solution));
        for (Replay.Frame frame :
                Replay.of(board, solution.path().orElseThrow()).frames()) {
            System.out.println(frame.tilt() + ": red at " + frame.red());
        }
    }
}
