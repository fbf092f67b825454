package dev.marblesmith.formats.export;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** What the user asked of an export. {@code given} holds the settings that are not just defaults. */
record Settings(
        Problem problem,
        Statement statement,
        List<Board> sampleBoards,
        int samplesFromSet,
        Points points,
        Duration timeLimit,
        int memoryLimit,
        Protocol protocol,
        boolean replace,
        Set<Feature> given) {

    /** The time limit as a plain decimal: "2", "0.5". */
    String seconds() {
        return BigDecimal.valueOf(timeLimit.toMillis(), 3).stripTrailingZeros().toPlainString();
    }

    /** A name that every judge takes for a problem. */
    String shortName() {
        return "marble" + problem.id();
    }
}
