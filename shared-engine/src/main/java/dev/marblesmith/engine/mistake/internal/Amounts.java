package dev.marblesmith.engine.mistake.internal;

import dev.marblesmith.engine.Rules;
import dev.marblesmith.engine.Size;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The wrong numbers that are modelled for the flaws that are about a number. */
final class Amounts {
    private Amounts() {}

    /** Empty if no such number makes a program wrong in this setting. A flaw with no number has the one amount 0. */
    static List<Integer> of(Flaw flaw, Flavour flavour, Setting setting) {
        IntStream amounts = switch (flaw) {
            // The cap that was guessed. The plain variant comes first.
            case GUESSED_CAP ->
                IntStream.of(100, 11, 12, 15, 20, 22, 25, 30, 32, 40, 50, 60, 64, 80, 200, 250, 500)
                        .filter(cap -> cap <= setting.deepestGuess() && (!setting.hasCap() || cap < setting.cap() - 1));
            // The greatest count that fits.
            case NARROW_COUNTER -> IntStream.of(127, 255).filter(most -> most <= setting.deepestGuess());
            // The most letters that are kept.
            case PATH_CUT_SHORT -> IntStream.of(10, 16, 32).filter(most -> most <= setting.deepestGuess());
            // What is added to the count.
            case COUNT_OFF_BY_ONE -> IntStream.of(-1, 1);
            // The most cells that a marble rolls.
            case SHORT_ROLL ->
                IntStream.of(6, 10, Math.max(6, setting.longestSide() - 4))
                        .filter(cells -> cells < setting.longestSide() - 3);
            // The most marbles that line up against a wall.
            case SHORT_STACK -> IntStream.of(2, 3).filter(most -> most < setting.mostMarbles());
            // How many pieces of the kind are read. Room for just one is a mistake of its own.
            case TOO_FEW_PIECES ->
                IntStream.of(most(flavour, setting.rules()) - 1).filter(room -> room > 1);
            // How many rows or columns are read.
            case SMALL_GRID -> {
                int side = flavour == Flavour.ROWS
                        ? setting.size().rows()
                        : setting.size().columns();
                yield IntStream.of(Size.MAX_OFFICIAL_SIDE, side - 2)
                        .filter(room -> room >= Size.MAX_OFFICIAL_SIDE && room <= side - 2);
            }
            // How many states the queue has room for.
            case SMALL_QUEUE -> {
                int cells = setting.size().rows() * setting.size().columns();
                // A search doubles at best with each tilt, and a small board has few states for each cell.
                boolean canFill = StrictMath.pow(2, setting.cap()) >= 10.0 * cells && cells >= 100;
                yield canFill ? IntStream.of(cells) : IntStream.empty();
            }
            // Whether blue is a wall in the maze.
            case RED_WALKS_MAZE -> setting.rules().blues().max() > 0 ? IntStream.of(0, 1) : IntStream.of(0);
            case EVENT ->
                Stream.of(Event.values())
                        .filter(event -> Need.allHold(event.needs, setting))
                        .filter(event -> flavour == Flavour.USUAL || !event.loses())
                        .mapToInt(Event.ALL::indexOf);
            default -> IntStream.of(0);
        };
        return amounts.distinct().boxed().toList();
    }

    private static int most(Flavour kind, Rules rules) {
        return (kind == Flavour.REDS ? rules.reds() : kind == Flavour.BLUES ? rules.blues() : rules.holes()).max();
    }
}
