package dev.marblesmith.verifier.program;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Position;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Size;
import dev.marblesmith.engine.mistake.Mistake;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Finds boards on which faulty programs disagree, so that one run of the real program rules some of them out. */
final class Tiebreak {
    private static final int TRIES = 3000;

    private final Problem problem;
    private final Random random = new Random(0);

    Tiebreak(Problem problem) {
        this.problem = problem;
    }

    /** Empty if a brief search finds none: the programs may be wrong in just the same way. */
    Optional<Board> between(List<Mistake.Variant> models) {
        return Stream.generate(this::draw)
                .limit(TRIES)
                .filter(board -> models.stream()
                                .map(model -> slip(model, board))
                                .distinct()
                                .count()
                        > 1)
                .findFirst();
    }

    /** Right answers count as one, whichever path they take. */
    private String slip(Mistake.Variant model, Board board) {
        return model.isExposedBy(problem, board) ? model.output(problem, board) : "";
    }

    private Board draw() {
        Size size = new Size(4 + random.nextInt(5), 4 + random.nextInt(5));
        List<Position> pieces = Stream.generate(
                        () -> new Position(1 + random.nextInt(size.rows() - 2), 1 + random.nextInt(size.columns() - 2)))
                .distinct()
                .limit(3)
                .toList();
        return Board.of(
                size,
                (row, column) -> random.nextInt(4) == 0 && !pieces.contains(new Position(row, column)),
                pieces.get(0),
                pieces.get(1),
                pieces.get(2));
    }
}
