package dev.marblesmith.verifier.internal.tilt;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Position;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Replay;
import dev.marblesmith.engine.Tilt;
import dev.marblesmith.verifier.internal.evidence.Evidence;
import dev.marblesmith.verifier.internal.evidence.SmallBoards;
import dev.marblesmith.verifier.internal.evidence.Trial;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds which tilt from a turning point is to blame, by running the position again with a wall in a tilt's way.
 *
 * <p>A program that misses a win has not always mishandled the winning tilt. Below, many stop searching when a tilt to
 * the right drops blue, and never try the tilt to the left. They find the win once there is a wall at the x.
 *
 * <pre>
 * #######
 * #BxO.R#
 * #######
 * </pre>
 */
final class TiltBlocking {
    private final TurningPoint point;
    private final Evidence evidence;

    private TiltBlocking(TurningPoint point, Evidence evidence) {
        this.point = point;
        this.evidence = evidence;
    }

    /** The same position, with the suspects that are left. */
    static TurningPoint narrow(TurningPoint point, Evidence evidence) {
        TiltBlocking blocking = new TiltBlocking(point, evidence);
        return switch (point.slip()) {
            case MISSES -> {
                TurningPoint found = blocking.ofMissedWin();
                yield found.doubtful() ? blocking.withRoomForWall().orElse(found) : found;
            }
            case INVENTS -> blocking.ofInventedWin();
            default -> point;
        };
    }

    private TurningPoint ofMissedWin() {
        Set<Position> keptOpen = lanesOfWin();
        List<Tilt> others = Stream.of(Tilt.values())
                .filter(tilt -> !point.suspects().contains(tilt))
                .sorted(Comparator.comparingInt(point::plainness))
                .toList();
        List<Tilt> blocked = new ArrayList<>();
        for (Tilt tilt : others) {
            List<Tilt> more = Stream.concat(blocked.stream(), Stream.of(tilt)).toList();
            if (!wallsAgainst(List.of(tilt), keptOpen).isEmpty() && keepsWin(walled(more, keptOpen))) {
                blocked.add(tilt);
            }
        }
        Optional<Trial> alone = run(walled(blocked, keptOpen));
        if (alone.filter(Trial::passed).isEmpty()) {
            Board tried = alone.map(Trial::board).orElse(point.board());
            boolean blueCanDrop = others.stream()
                    .anyMatch(tilt -> TurningPoint.after(tried, tilt).outcome() == Replay.Outcome.BLUE_FELL);
            return blueCanDrop ? point.inDoubt() : point;
        }
        for (Tilt tilt : blocked) {
            Board board = walled(List.of(tilt), keptOpen);
            if (keepsWin(board) && run(board).filter(Trial::passed).isPresent()) {
                return point.blaming(TurningPoint.Slip.SIDETRACKED, List.of(tilt));
            }
        }
        return point.blaming(TurningPoint.Slip.SIDETRACKED, blocked);
    }

    /** No wall fits between a hole and a blue that lies next to it, so the board is stretched there. */
    private Optional<TurningPoint> withRoomForWall() {
        Board board = point.board();
        return board.blues().stream()
                .flatMap(blue -> Stream.of(Tilt.values())
                        .filter(tilt -> board.holes().contains(next(blue, tilt)))
                        .flatMap(tilt -> BoardStretching.between(board, blue, next(blue, tilt)).stream()))
                .filter(this::hasSamePath)
                .findFirst()
                .flatMap(this::run)
                .filter(trial ->
                        trial.answered() && trial.number().equals(point.trial().number()))
                .map(trial -> new TurningPoint(trial, point.slip(), point.suspects()))
                .map(stretched -> new TiltBlocking(stretched, evidence).ofMissedWin())
                .filter(found -> found.slip() == TurningPoint.Slip.SIDETRACKED);
    }

    /** A tilt is cleared if the claim stands when that tilt moves nothing, and blamed if a wall in its way ends it. */
    private TurningPoint ofInventedWin() {
        List<Tilt> blamed = new ArrayList<>();
        List<Tilt> untested = new ArrayList<>();
        for (Tilt tilt : Tilt.values()) {
            if (moves(point.board(), tilt)) {
                Board board = walled(List.of(tilt), Set.of());
                Optional<Trial> trial = run(board).filter(Trial::answered);
                if (trial.filter(each -> !each.number().equals(point.trial().number()))
                        .isPresent()) {
                    blamed.add(tilt);
                } else if (moves(board, tilt)
                        || trial.filter(each -> !each.passed()).isEmpty()) {
                    untested.add(tilt);
                }
            }
        }
        List<Tilt> left = new ArrayList<>(blamed.isEmpty() ? untested : blamed);
        if (!TurningPoint.claimsOneTilt(point.trial())) {
            // A wall also changes later tilts, and none keeps marbles that touch from being parted wrongly.
            Stream.of(Tilt.values())
                    .filter(tilt -> !left.contains(tilt) && meetInPlace(walled(List.of(tilt), Set.of()), tilt))
                    .forEach(left::add);
        }
        List<Tilt> likely = left.stream().filter(point.suspects()::contains).toList();
        if (left.isEmpty()) {
            return point.inDoubt();
        }
        return point.blaming(TurningPoint.Slip.INVENTS, likely.isEmpty() ? left : likely);
    }

    private Optional<Trial> run(Board board) {
        return evidence.runPositions(List.of(board)).stream().findFirst();
    }

    private static boolean meetInPlace(Board board, Tilt tilt) {
        return !moves(board, tilt)
                && TiltEvent.of(board, TurningPoint.after(board, tilt).steps().get(0))
                        .contains(TiltEvent.MEET);
    }

    private static boolean moves(Board board, Tilt tilt) {
        return TurningPoint.after(board, tilt).steps().get(0).rolls().stream().anyMatch(TiltEvent::moves);
    }

    private boolean hasSamePath(Board board) {
        return SmallBoards.solve(board)
                .filter(each -> each.path().equals(point.trial().solution().path()))
                .isPresent();
    }

    /** A new wall can open another win, which a program could find without the one that it missed. */
    private boolean keepsWin(Board walled) {
        int longestThatCounts = point.trial().problem() == Problem.P13459
                ? walled.rules().cap()
                : point.trial().solution().depth().orElseThrow();
        return hasSamePath(walled) && !OpenedWins.mayExist(point.board(), walled, point.suspects(), longestThatCounts);
    }

    /** The cells ahead of each marble in each tilt of the win. They go on past a hole, since a program may roll on. */
    private Set<Position> lanesOfWin() {
        Board board = point.board();
        Set<Position> lanes = new HashSet<>();
        for (Replay.Step step :
                Replay.of(board, point.trial().solution().path().orElseThrow()).steps()) {
            for (Replay.Roll roll : step.rolls()) {
                for (Position at = roll.from(); !board.isWall(at.row(), at.column()); at = next(at, step.tilt())) {
                    lanes.add(at);
                }
            }
        }
        return lanes;
    }

    /** The empty floor just ahead of the marbles. */
    private List<Position> wallsAgainst(Collection<Tilt> tilts, Set<Position> keptOpen) {
        Board board = point.board();
        return board.marbles().stream()
                .flatMap(marble -> tilts.stream().map(tilt -> next(board.startOf(marble), tilt)))
                .filter(at -> board.cellAt(at.row(), at.column()) == '.' && !keptOpen.contains(at))
                .toList();
    }

    private Board walled(Collection<Tilt> tilts, Set<Position> keptOpen) {
        Board board = point.board();
        List<Position> walls = wallsAgainst(tilts, keptOpen);
        return Board.of(
                board.rules(),
                board.size(),
                (row, column) -> board.isWall(row, column) || walls.contains(new Position(row, column)),
                board.holes(),
                board.reds(),
                board.blues());
    }

    private static Position next(Position at, Tilt tilt) {
        return new Position(at.row() + tilt.rowStep(), at.column() + tilt.columnStep());
    }
}
