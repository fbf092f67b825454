package dev.marblesmith.examples;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Verifier;
import java.util.List;

/** Gives verdicts on a right and two wrong answers for one board. */
public final class VerifyAnswers {
    private VerifyAnswers() {}

    public static void main(String[] arguments) {
        Board board = Board.parse("#####/#O#B#/#.R.#/#####");
        for (String answer : List.of("2 LU", "3 LLU", "2 lu")) {
            CaseResult result = Verifier.verify(Problem.P15644, board, answer);
            System.out.println(answer + " -> " + result.verdict()
                    + result.reason().map(reason -> " " + reason).orElse(""));
        }
    }
}
