package dev.marblesmith.verifier.internal.evidence;

import dev.marblesmith.engine.Board;
import dev.marblesmith.verifier.CaseResult;
import java.util.Optional;
import java.util.function.Function;

/**
 * The results that a program already has.
 *
 * @param paid those up to the first failure, and those that an earlier step paid for
 * @param unpaid those of a test that went on after its first failure. They save runs, but cost the budget what the runs
 *     would have, so a program is told the same whether or not its test went on
 */
public record KnownResults(Function<Board, Optional<CaseResult>> paid, Function<Board, Optional<CaseResult>> unpaid) {
    public static final KnownResults NONE = new KnownResults(board -> Optional.empty(), board -> Optional.empty());
}
