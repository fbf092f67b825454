package dev.marblesmith.generator.internal.suite.supply;

import dev.marblesmith.engine.Rules;
import dev.marblesmith.engine.Size;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.mistake.internal.Flavour;
import dev.marblesmith.engine.mistake.internal.Flaw;
import dev.marblesmith.engine.mistake.internal.FlawedProgram;
import dev.marblesmith.engine.mistake.internal.Setting;
import dev.marblesmith.generator.internal.SeededRandom;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The supply of any rules and size, which asks the finder for a board and climbs on from there. */
final class GeneralSupply implements BoardSupply {
    private static final long STEPS = 3000;
    private static final long CLIMB = 100_000;

    /** Boards with few states are quick to try, and have few other ways to win that would hide a mistake. */
    private static final int STATES_A_MARBLE = 300;

    private static final int SMALL_SIZES = 8;

    private final Setting setting;
    private final Rules rules;

    GeneralSupply(Setting setting) {
        this.setting = setting;
        rules = setting.rules();
    }

    @Override
    public List<BoardKind> kinds() {
        return GeneralKinds.of(setting);
    }

    @Override
    public @Nullable Solution ordinary(SeededRandom random) {
        GeneralSampler sampler = new GeneralSampler(setting, random);
        int depth = random.below(12) == 0 ? 0 : someDepth(random);
        Size size = random.below(10) == 0
                ? sampler.sizeOf(setting.innerCells() - random.below(setting.innerCells() / 2 + 1))
                : sampler.smallSize(rules, depth);
        return sampler.upTo(rules, size, depth, STEPS);
    }

    /** Up to the cap and leaning to it, or to a depth that is still quick to find. */
    private int someDepth(SeededRandom random) {
        int most = Math.min(Math.min(setting.cap(), 20), setting.innerCells() / 2 + 1);
        return 1 + Math.max(random.below(most), random.below(most));
    }

    @Override
    public @Nullable Solution exposing(FlawedProgram program, SeededRandom random) {
        GeneralSampler sampler = new GeneralSampler(setting, random);
        boolean testsCapLate =
                program.faults().has(Flaw.CAP_AFTER_GOAL) || program.faults().has(Flaw.CAP_AFTER_EXPANDING);
        if (testsCapLate && program.hasVisitedSet()) {
            // One of its images ends in the tilt that the program tries first.
            return sampler.winAlonePastCap();
        }
        int telling = program.tellingDepth(setting.cap());
        Size size = program.needsLargeBoard()
                ? setting.size()
                : sampler.smallSize(rules, telling > 0 ? telling + telling / 2 : random.below(12));
        if (program.faults().has(Flaw.VISITED_KEY_COLLIDES, Flavour.CELLS_NUMBERED_BY_WRONG_SIDE)) {
            size = flat(sampler, rows -> rows + 4);
        } else if (program.faults().has(Flaw.VISITED_KEY_NARROW, Flavour.ROW_TIMES_TEN)) {
            size = flat(sampler, rows -> 13);
        }
        return exposing(program, size, sampler, program.needsLargeBoard() ? 4 * CLIMB : CLIMB);
    }

    @Override
    public @Nullable Solution exposing(FlawedProgram program, Size size, SeededRandom random) {
        boolean tooDeep = program.tellingDepth(setting.cap()) > Math.min(50, size.rows() * size.columns() / 2);
        return tooDeep ? null : exposing(program, size, new GeneralSampler(setting, random), CLIMB / 8);
    }

    /** A size with few rows and so many columns that cells share a wrong number. On a large one, such cells seldom meet. */
    private Size flat(GeneralSampler sampler, IntUnaryOperator leastColumns) {
        int rows = Math.min(setting.size().rows(), 4 + sampler.random.below(3));
        Size flat = new Size(
                rows, Math.min(setting.size().columns(), leastColumns.applyAsInt(rows) + sampler.random.below(4)));
        return GeneralSampler.fits(rules, flat) ? flat : setting.size();
    }

    /** Wanders among boards that are deep enough, until the program fails on one. */
    private @Nullable Solution exposing(FlawedProgram program, Size size, GeneralSampler sampler, long budget) {
        int telling = program.tellingDepth(setting.cap());
        int ceiling = telling > 0 ? telling : someDepth(sampler.random);
        int mostStates = program.needsLargeBoard() || telling > 0
                ? GeneralSampler.USUAL_STATES
                : STATES_A_MARBLE * setting.mostMarbles();
        BoardClimb climb = sampler.climb(mostStates, budget, (board, states) -> {
            int depth = board.depth().orElse(0);
            if (sampler.simulate(board).exposes(program)) {
                return BoardClimb.FOUND;
            }
            return depth > Math.max(telling, setting.cap()) ? 0 : Math.min(depth, ceiling);
        });
        boolean needsLongRolls = program.faults().has(Flaw.SHORT_ROLL);
        Solution start =
                needsLongRolls ? null : sampler.at(rules, size, ceiling, telling > 0 ? budget / 8 : budget / 150);
        climb.offer(start != null ? start.board() : climb.changes.draw(size, needsLongRolls ? 0.01 : 0.25));
        climb.climb();
        return climb.best(BoardClimb.FOUND);
    }

    @Override
    public List<Size> smallSizes() {
        GeneralSampler sampler = new GeneralSampler(setting, new SeededRandom(0, 0, 0));
        return IntStream.iterate(setting.fewestPieces() + 2, cells -> cells + cells / 2)
                .limit(SMALL_SIZES)
                .mapToObj(sampler::sizeOf)
                .filter(size -> GeneralSampler.fits(rules, size))
                .distinct()
                .toList();
    }
}
