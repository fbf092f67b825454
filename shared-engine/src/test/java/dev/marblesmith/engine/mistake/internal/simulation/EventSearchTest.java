package dev.marblesmith.engine.mistake.internal.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Solver;
import dev.marblesmith.engine.mistake.internal.Event;
import dev.marblesmith.engine.mistake.internal.Fault;
import dev.marblesmith.engine.mistake.internal.Faults;
import dev.marblesmith.engine.mistake.internal.Flavour;
import dev.marblesmith.engine.mistake.internal.Flaw;
import dev.marblesmith.engine.mistake.internal.FlawedProgram;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventSearchTest {
    /** Each board needs the tilt. On the first, a program that moves red first leaves it behind and still wins. */
    @ParameterizedTest
    @CsvSource({
        "##########/#.#RB..#O#/##.##....#/##......##/#.#.#.##.#/##########, R, false",
        "######/#O#..#/#B...#/##..##/##.#.#/#.R.##/######, R, true"
    })
    void aBoardThatNeedsATiltMayStillForgiveAWrongEnd(String rows, char slip, boolean tells) {
        ProgramSimulator board = new ProgramSimulator(Problem.P13459, Solver.solve(Board.parse(rows)));
        int event = Event.ALL.indexOf(Event.RED_FOLLOWS_BLUE_CLOSELY);
        assertThat(board.exposes(program(Flaw.EVENT, Flavour.USUAL, event, slip)))
                .isTrue();
        assertThat(board.exposes(program(Flaw.EVENT, Flavour.MARBLE_ENDS_ELSEWHERE, event, slip)))
                .isEqualTo(tells);
        assertThat(board.exposes(program(Flaw.FIXED_MOVE_ORDER, Flavour.RED_FIRST, 0, slip)))
                .isEqualTo(tells);
    }

    @ParameterizedTest
    @CsvSource({
        "#########/#R.B...O#/#########, true",
        "#########/#RB....O#/#########, false",
        "#########/#R.#B..O#/#########, false",
        "#########/#O.R...B#/#########, false"
    })
    void redFollowsFromAfarWhenItReachesTheCellThatBlueLeft(String rows, boolean follows) {
        EventSearch search = new EventSearch(new FlawedTilts(Board.parse(rows)));
        assertThat(search.isOnPath(Event.RED_FOLLOWS_BLUE_FROM_AFAR, "DLRU".indexOf('R'), "R"))
                .isEqualTo(follows);
        assertThat(search.isOnPath(Event.BLUE_FOLLOWS_RED_FROM_AFAR, "DLRU".indexOf('R'), "R"))
                .isFalse();
    }

    private static FlawedProgram program(Flaw flaw, Flavour flavour, int amount, char slip) {
        Fault fault = new Fault(flaw, flavour, amount, 1 << "DLRU".indexOf(slip));
        return new FlawedProgram(new Faults(List.of(fault)), "DLRU", Set.of());
    }
}
