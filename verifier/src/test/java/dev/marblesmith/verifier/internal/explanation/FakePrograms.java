package dev.marblesmith.verifier.internal.explanation;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Position;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.ProgressListener;
import dev.marblesmith.engine.Replay;
import dev.marblesmith.engine.Rules;
import dev.marblesmith.engine.Solver;
import dev.marblesmith.engine.Symmetry;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.engine.Tilt;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Verifier;
import dev.marblesmith.verifier.internal.diagnosis.RunBudget;
import dev.marblesmith.verifier.internal.evidence.JudgedProgram;
import dev.marblesmith.verifier.internal.evidence.KnownResults;
import dev.marblesmith.verifier.internal.evidence.SmallBoards;
import dev.marblesmith.verifier.internal.process.Limits;
import dev.marblesmith.verifier.internal.process.ProcessResult;
import dev.marblesmith.verifier.internal.toolchain.Build;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Wrong programs that run inside the test, so that hundreds of runs cost no processes. */
public final class FakePrograms {
    /** Where red and blue are. */
    public record State(Position red, Position blue) {}

    /** Changes what a tilt from a position does. */
    public interface Physics {
        State tilt(State before, Tilt tilt, State really, Position hole);
    }

    public static final Physics RIGHT = (before, tilt, really, hole) -> really;

    /** It gives up a tilt to the left in which the marbles end side by side. */
    public static final Physics SKIPS_LEFT_MEETING = (before, tilt, really, hole) -> tilt == Tilt.LEFT
                    && !really.red().equals(hole)
                    && really.red().row() == really.blue().row()
                    && Math.abs(really.red().column() - really.blue().column()) == 1
            ? before
            : really;

    public static final Physics BOTH_DROP_WINS =
            (before, tilt, really, hole) -> really.red().equals(hole) ? new State(hole, before.blue()) : really;

    private FakePrograms() {}

    /** The answer of a breadth-first search with these physics, which marks positions under this key. */
    static String search(Problem problem, Board board, Physics physics, Function<State, Object> key) {
        Position hole = board.hole();
        Map<State, String> layer = Map.of(new State(board.red(), board.blue()), "");
        Set<Object> seen = new HashSet<>(layer.keySet().stream().map(key).toList());
        for (int depth = 1; problem.allows(board.rules(), depth) && !layer.isEmpty(); depth++) {
            Map<State, String> next = new LinkedHashMap<>();
            for (Map.Entry<State, String> from : layer.entrySet()) {
                State at = from.getKey();
                Board position = Board.of(board.size(), board::isWall, hole, at.red, at.blue);
                for (Tilt tilt : Tilt.values()) {
                    Replay.Frame frame =
                            Replay.of(position, "" + tilt.letter()).frames().get(0);
                    State to = physics.tilt(at, tilt, new State(frame.red(), frame.blue()), hole);
                    String path = from.getValue() + tilt.letter();
                    if (to.red.equals(hole) && !to.blue.equals(hole)) {
                        return problem == Problem.P13459 ? "1" : depth + (problem.printsPath() ? "\n" + path : "");
                    } else if (!to.blue.equals(hole) && seen.add(key.apply(to))) {
                        next.put(to, path);
                    }
                }
            }
            layer = next;
        }
        return problem == Problem.P13459 ? "0" : "-1";
    }

    public static String search(Problem problem, Board board, Physics physics) {
        return search(problem, board, physics, state -> state);
    }

    public static String right(Problem problem, Board board) {
        return problem.expectedOutput(Solver.solve(board));
    }

    /** Boards of every depth that are not among the explainer's own. */
    public static List<TestCase> tests(Rules rules) {
        SmallBoards boards = new SmallBoards(rules);
        return Stream.concat(
                        IntStream.range(1, 40)
                                .mapToObj(i -> boards.all().get(boards.all().size() - 5 * i)),
                        boards.deep().stream())
                .map(each ->
                        TestCase.builder(Symmetry.HALF_TURN.apply(each.board())).build())
                .toList();
    }

    /** The hints for a program that fails one of the tests, as "id: message". */
    static List<String> explain(
            Problem problem, List<TestCase> tests, boolean allRan, Locale language, Function<Board, String> program)
            throws IOException {
        Map<Board, CaseResult> known = new HashMap<>();
        tests.forEach(test -> known.put(test.board(), Verifier.verify(problem, test, program.apply(test.board()))));
        CaseResult failure = tests.stream()
                .map(test -> Objects.requireNonNull(known.get(test.board())))
                .filter(result -> !result.isAccepted())
                .findFirst()
                .orElseThrow();
        JudgedProgram judged = new JudgedProgram(
                new Build.Ready(
                        List.of("fake"), Map.of(), List.of(), List.of(), Map.of("copy.py", "fake.py"), List.of(), null),
                new Limits(1000, 64, 0),
                1,
                (build, board, limits) ->
                        new ProcessResult(ProcessResult.Ending.EXITED, 0, 0, program.apply(board), "", 0, 0, 0));
        KnownResults results = new KnownResults(
                board -> Optional.of(failure)
                        .filter(first -> first.testCase().board().equals(board)),
                board -> Optional.ofNullable(allRan ? known.get(board) : null));
        // Python's budget is the smallest.
        RunBudget budget = new RunBudget(RunBudget.Kind.PYTHON, List.of(0L), ProgressListener.NONE);
        Explainer explainer = new Explainer(problem, judged, null, tests, results, budget, failure);
        return Stream.concat(explainer.explainOutput().stream(), explainer.explainTilts().stream())
                .map(hint -> hint.id() + ": " + hint.message().in(language))
                .toList();
    }
}
