package dev.marblesmith.testing;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Position;
import dev.marblesmith.engine.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;

/** Random valid boards for property tests. */
public final class RandomBoards {
    private RandomBoards() {}

    /** The board of a seed, with sides up to a limit and up to 40% walls. */
    public static Board of(long seed, int longestSide) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        while (true) {
            Size size = new Size(3 + random.nextInt(longestSide - 2), 3 + random.nextInt(longestSide - 2));
            double density = 0.4 * random.nextDouble();
            List<Position> open = new ArrayList<>();
            for (int row = 1; row < size.rows() - 1; row++) {
                for (int column = 1; column < size.columns() - 1; column++) {
                    if (random.nextDouble() >= density) {
                        open.add(new Position(row, column));
                    }
                }
            }
            if (open.size() >= 3) {
                Collections.shuffle(open, random);
                Set<Position> floor = new HashSet<>(open);
                return Board.of(
                        size,
                        (row, column) -> !floor.contains(new Position(row, column)),
                        open.get(0),
                        open.get(1),
                        open.get(2));
            }
        }
    }
}
