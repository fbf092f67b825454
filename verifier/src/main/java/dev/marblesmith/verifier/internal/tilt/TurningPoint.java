package dev.marblesmith.verifier.internal.tilt;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Marble;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Replay;
import dev.marblesmith.engine.Tilt;
import dev.marblesmith.verifier.internal.evidence.Evidence;
import dev.marblesmith.verifier.internal.evidence.Trial;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A position that a program gets wrong, although what it says of the positions one tilt later does not explain that.
 *
 * @param suspects the tilts from it that may be to blame
 * @param doubtful whether another tilt is as likely a cause, and could not be ruled out
 */
record TurningPoint(Trial trial, Slip slip, List<Tilt> suspects, boolean doubtful) {
    private static final int LONGEST_DESCENT = 8;

    TurningPoint(Trial trial, Slip slip, List<Tilt> suspects) {
        this(trial, slip, suspects, false);
    }

    /** How the answer is wrong. */
    enum Slip {
        /** It misses a shortest win, and is right after the first tilt of that win. */
        MISSES,
        /** It misses a shortest win, whose first tilt leads to a position that is no valid start. */
        MISSES_FROM_HERE,
        /** It misses a shortest win, but finds it once a wall is in the way of another tilt. */
        SIDETRACKED,
        /** It claims a win that does not exist, and no such win after any tilt. */
        INVENTS,
        /** Its path does not win, and it is right after the first tilt of that path. */
        STRAYS
    }

    Board board() {
        return trial.board();
    }

    Replay after(Tilt tilt) {
        return after(board(), tilt);
    }

    Set<TiltKind> kinds(Tilt tilt) {
        return TiltKind.of(board(), after(tilt).steps().get(0));
    }

    boolean has(TiltKind kind) {
        return suspects.stream().anyMatch(tilt -> kinds(tilt).contains(kind));
    }

    TurningPoint blaming(Slip how, List<Tilt> tilts) {
        return new TurningPoint(trial, how, List.copyOf(tilts));
    }

    TurningPoint inDoubt() {
        return new TurningPoint(trial, slip, suspects, true);
    }

    /** Whether it misses a win although the position after the win's first tilt gives it no trouble. */
    boolean missesWin() {
        return slip == Slip.MISSES || slip == Slip.SIDETRACKED;
    }

    /** Least for the tilt in which most happens, and greatest for one that moves nothing. */
    int plainness(Tilt tilt) {
        Replay.Step step = after(tilt).steps().get(0);
        return step.rolls().stream().anyMatch(TiltEvent::moves)
                ? TiltEvent.of(board(), step).stream()
                        .filter(TiltEvent.NOTABLE::contains)
                        .mapToInt(TiltEvent.NOTABLE::indexOf)
                        .min()
                        .orElse(TiltEvent.NOTABLE.size())
                : Integer.MAX_VALUE;
    }

    static Replay after(Board board, Tilt tilt) {
        return Replay.of(board, String.valueOf(tilt.letter()));
    }

    /** Follows a wrong answer through the game. Every position on the way is run as a board of its own. */
    static Optional<TurningPoint> from(Trial failure, Evidence evidence) {
        Set<Board> seen = new HashSet<>();
        Trial at = failure;
        while (seen.size() < LONGEST_DESCENT && seen.add(at.board())) {
            if (misses(at)) {
                return alongShortestWin(at, evidence);
            }
            boolean strays = strays(at);
            if (!strays && !invents(at)) {
                return Optional.empty();
            }
            if (!strays && claimsOneTilt(at)) {
                return Optional.of(new TurningPoint(at, Slip.INVENTS, couldInvent(at)));
            }
            List<Tilt> tilts = strays ? List.of(Tilt.of(at.path().orElseThrow().charAt(0))) : List.of(Tilt.values());
            Board board = at.board();
            List<Board> next = tilts.stream()
                    .flatMap(tilt -> after(board, tilt).endAsBoard().stream())
                    .filter(each -> !each.equals(board))
                    .distinct()
                    .toList();
            List<Trial> later = evidence.runPositions(next);
            // A search that found this win in time would have found a shorter one in time too.
            long givenUp = strays ? 0 : next.stream().filter(evidence::gaveUpOn).count();
            if (later.size() + givenUp < next.size()) {
                return Optional.empty();
            }
            Trial current = at;
            List<Trial> causes = later.stream()
                    .filter(each -> strays ? !each.passed() : explains(each, current))
                    .toList();
            if (causes.isEmpty()) {
                return Optional.of(
                        new TurningPoint(at, strays ? Slip.STRAYS : Slip.INVENTS, strays ? tilts : couldInvent(at)));
            }
            at = causes.stream()
                    .filter(each -> !seen.contains(each.board()))
                    .findFirst()
                    .orElse(at);
        }
        return Optional.empty();
    }

    /** A win that is claimed in one tilt comes from one that takes red towards a hole. A 1 or 0 hides the count. */
    private static List<Tilt> couldInvent(Trial trial) {
        Board board = trial.board();
        List<Tilt> likely = Stream.of(Tilt.values())
                .filter(tilt -> trial.problem() == Problem.P13459
                        ? after(board, tilt).left(Marble.Colour.RED).size()
                                < board.reds().size()
                        : claimsOneTilt(trial) && facesHole(board, tilt))
                .toList();
        return likely.isEmpty() ? List.of(Tilt.values()) : likely;
    }

    static boolean claimsOneTilt(Trial trial) {
        return trial.problem() != Problem.P13459 && trial.number().orElse(0) == 1;
    }

    private static boolean facesHole(Board board, Tilt tilt) {
        return board.reds().stream()
                .anyMatch(red -> board.holes().stream()
                        .anyMatch(hole -> Integer.signum(hole.row() - red.row()) == tilt.rowStep()
                                && Integer.signum(hole.column() - red.column()) == tilt.columnStep()));
    }

    /** Halves the path until a position that it gets wrong is next to one that it gets right, or to the win. */
    private static Optional<TurningPoint> alongShortestWin(Trial failure, Evidence evidence) {
        String path = failure.solution().path().orElseThrow();
        // A position that is no valid start, such as one with a red gone, cannot be asked about.
        List<Integer> stops = IntStream.rangeClosed(0, path.length())
                .filter(tilts -> tilts == 0
                        || tilts == path.length()
                        || position(failure, path, tilts).isPresent())
                .boxed()
                .toList();
        Trial wrong = failure;
        int low = 0;
        int high = stops.size() - 1;
        while (high - low > 1) {
            int middle = (low + high) / 2;
            Optional<Trial> trial = position(failure, path, stops.get(middle))
                    .flatMap(board ->
                            evidence.runPositions(List.of(board)).stream().findFirst());
            if (trial.isEmpty()) {
                return Optional.empty();
            } else if (trial.orElseThrow().passed()) {
                high = middle;
            } else {
                low = middle;
                wrong = trial.orElseThrow();
            }
        }
        Slip slip = stops.get(high) - stops.get(low) == 1 ? Slip.MISSES : Slip.MISSES_FROM_HERE;
        return misses(wrong)
                ? Optional.of(new TurningPoint(wrong, slip, List.of(Tilt.of(path.charAt(stops.get(low))))))
                : Optional.empty();
    }

    private static Optional<Board> position(Trial start, String path, int tilts) {
        return Replay.of(start.board(), path.substring(0, tilts)).endAsBoard();
    }

    private static boolean misses(Trial trial) {
        boolean readable = trial.number().isPresent()
                || (trial.answered() && trial.output().isBlank());
        boolean tooMany = trial.problem() != Problem.P13459 && trial.number().orElse(0) > trial.expected();
        return readable && trial.expected() > 0 && (!trial.claimsWin() || tooMany);
    }

    private static boolean invents(Trial trial) {
        if (trial.problem() == Problem.P13459) {
            return trial.number().orElse(0) == 1 && trial.expected() == 0;
        }
        // A huge number stands for no win.
        int claimed = trial.number().orElse(0);
        return claimed > 0
                && claimed
                        < trial.solution().depth().orElse(trial.board().rules().cap() + 1);
    }

    private static boolean strays(Trial trial) {
        return trial.claimsWin()
                && trial.path()
                        .filter(path -> Replay.of(trial.board(), path).outcome() != Replay.Outcome.WIN)
                        .isPresent();
    }

    /** Whether the win that it claims earlier may be the one that it claims a tilt later. */
    private static boolean explains(Trial later, Trial earlier) {
        return later.claimsWin()
                && (later.problem() == Problem.P13459
                        || later.number().orElseThrow() < earlier.number().orElseThrow());
    }
}
