package dev.marblesmith.verifier.internal.tilt;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.internal.text.Quoting;
import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.internal.Phrase;
import dev.marblesmith.verifier.internal.diagnosis.ShrinkSteps;
import dev.marblesmith.verifier.internal.evidence.Evidence;
import dev.marblesmith.verifier.internal.evidence.Hints;
import dev.marblesmith.verifier.internal.evidence.SmallBoards;
import dev.marblesmith.verifier.internal.evidence.Trial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the simplest description of the boards that a program fails on, and tries to refute it before saying it. */
final class OnlyWhen {
    private static final int ROUNDS = 3;
    private static final int FITTING_PER_ROUND = 8;
    private static final int OTHERS_PER_ROUND = 14;
    private static final int MOST_CANDIDATES = 300;
    private static final int FEWEST_FAILURES = 3;
    private static final int FEWEST_OTHERS = 10;

    /** The greatest chance that failures which fell at random would all fit, for a description to be said. */
    private static final double CHANCE = 1e-4;

    /** A description that survived. It is settled if it leaves nothing for a search for the wrong tilt to add. */
    record Finding(Hint hint, boolean settled, Predicate<Trial> fits, Optional<TiltKind> tilts) {}

    /**
     * How the trials fall under a description.
     *
     * @param logChance the logarithm of the chance that failures which fell at random would all fit
     */
    private record Tally(Condition condition, int failures, int fitting, int others, double logChance) {
        boolean isTelling() {
            return failures >= condition.leastShare() * fitting && others > 0;
        }
    }

    private final Evidence evidence;
    private final SmallBoards boards;
    private final Map<Board, BoardFacts> facts = new HashMap<>();
    private final Random random = new Random(0);

    OnlyWhen(Evidence evidence, SmallBoards boards) {
        this.evidence = evidence;
        this.boards = boards;
    }

    Optional<Finding> find() {
        Optional<Tally> best = best();
        if (best.isEmpty() && evidence.failures().size() < 2 * FEWEST_FAILURES) {
            // Too few failures suggest nothing, and more are likeliest near those.
            evidence.run(candidates()
                    .limit(FITTING_PER_ROUND + OTHERS_PER_ROUND)
                    .map(each -> each.solution)
                    .toList());
            best = best();
        }
        for (int round = 0; round < ROUNDS && best.isPresent(); round++) {
            Condition guess = best.orElseThrow().condition;
            if (survives(guess)) {
                Tally tally = tally(guess);
                if (tally.isTelling()
                        && tally.failures >= FEWEST_FAILURES
                        && tally.others >= FEWEST_OTHERS
                        && tally.logChance() < Math.log(CHANCE)) {
                    return Optional.of(finding(tally));
                }
            }
            best = best();
        }
        return Optional.empty();
    }

    private Optional<Tally> best() {
        List<BoardFacts> failures = evidence.failures().stream()
                .map(trial -> factsOf(trial.solution()))
                .toList();
        if (failures.isEmpty()) {
            return Optional.empty();
        }
        int leastDepth = failures.stream().mapToInt(BoardFacts::depth).min().orElseThrow();
        int leastSide = failures.stream().mapToInt(Condition::longerSide).min().orElseThrow();
        return Condition.around(failures.get(0), leastDepth, leastSide, evidence.problem()).stream()
                .filter(condition -> failures.stream().allMatch(condition.fits()))
                .map(this::tally)
                .filter(Tally::isTelling)
                .min(Comparator.comparingDouble(tally -> tally.logChance() + 2 * tally.condition.intricacy()));
    }

    /**
     * Large and deep games hold every kind of tilt, and also give every fault more chances. So a description by tilts
     * earns credit only by parting failures from passes among games that are alike in depth and size.
     */
    private Tally tally(Condition condition) {
        List<Trial> all = evidence.all();
        Set<Trial> failures = Collections.newSetFromMap(new IdentityHashMap<>());
        failures.addAll(evidence.failures());
        Map<Object, List<Trial>> groups = all.stream()
                .collect(Collectors.groupingBy(
                        trial -> condition.ofTilts() ? factsOf(trial.solution()).scale() : "all",
                        LinkedHashMap::new,
                        Collectors.toList()));
        int fitting = 0;
        double logChance = 0;
        for (List<Trial> alike : groups.values()) {
            int fit =
                    (int) alike.stream().filter(trial -> fits(condition, trial)).count();
            long failed = alike.stream().filter(failures::contains).count();
            for (int drawn = 0; drawn < failed; drawn++) {
                logChance += Math.log((double) (fit - drawn) / (alike.size() - drawn));
            }
            fitting += fit;
        }
        return new Tally(condition, failures.size(), fitting, all.size() - fitting, logChance);
    }

    /** Runs fresh boards that fit and fresh ones that do not. Those most like a failure are likeliest to refute. */
    private boolean survives(Condition guess) {
        Map<Boolean, List<BoardFacts>> fresh = candidates().collect(Collectors.partitioningBy(guess.fits()));
        List<BoardFacts> unfitting = new ArrayList<>(fresh.getOrDefault(false, List.of()));
        List<Trial> others = new ArrayList<>(evidence.run(first(unfitting, OTHERS_PER_ROUND)));
        if (guess.ofTilts()) {
            // The boards that lack a kind of tilt are mostly cramped ones, on which little can go wrong.
            unfitting.sort(Comparator.comparing(BoardFacts::board, ShrinkSteps.SMALLER.reversed()));
            others.addAll(evidence.run(first(unfitting, OTHERS_PER_ROUND)));
        }
        evidence.run(first(fresh.getOrDefault(true, List.of()), FITTING_PER_ROUND));
        return 2 * others.size() >= OTHERS_PER_ROUND
                && evidence.holdsEverywhere(trial -> trial.passed() || fits(guess, trial));
    }

    private static List<Solution> first(List<BoardFacts> some, int count) {
        return some.stream().limit(count).map(each -> each.solution).toList();
    }

    private Stream<BoardFacts> candidates() {
        List<Board> near = new ArrayList<>();
        evidence.failures().stream()
                .map(Trial::board)
                .sorted(ShrinkSteps.SMALLER)
                .limit(6)
                .forEach(board -> near.addAll(SmallBoards.near(board, random)));
        Collections.shuffle(near, random);
        List<Solution> own = new ArrayList<>(boards.all());
        Collections.shuffle(own, random);
        return Stream.concat(near.stream().distinct().flatMap(board -> SmallBoards.solve(board).stream()), own.stream())
                .filter(each -> !evidence.has(each.board()))
                .limit(MOST_CANDIDATES)
                .map(this::factsOf);
    }

    private boolean fits(Condition condition, Trial trial) {
        return condition.fits().test(factsOf(trial.solution()));
    }

    private BoardFacts factsOf(Solution solution) {
        return facts.computeIfAbsent(solution.board(), board -> new BoardFacts(solution));
    }

    private Finding finding(Tally tally) {
        Condition condition = tally.condition;
        Hint hint = Hints.of(
                "only-when",
                tally.failures == tally.fitting ? "only-when-all" : "only-when-some",
                condition.phrase(),
                tally.failures,
                tally.fitting,
                tally.others,
                habit(evidence.failures()),
                condition.advice());
        return new Finding(
                hint,
                !condition.ofTilts() && (tally.failures == tally.fitting || condition.leastShare() == 0),
                trial -> fits(condition, trial),
                condition.tilts());
    }

    /** What the failures have in common in their output. Only a number is quoted, which cannot give a board away. */
    private static Phrase habit(List<Trial> failures) {
        if (failures.stream().allMatch(trial -> trial.ending() == Trial.Ending.CRASHED)) {
            return Phrase.onFault("habit-crash");
        }
        if (failures.stream()
                .allMatch(trial -> trial.answered() && trial.output().isBlank())) {
            return Phrase.onFault("habit-nothing");
        }
        String first = failures.get(0).tokens();
        if (first.matches("-?\\d{1,10}( -?\\d)?|None")
                && failures.stream()
                        .allMatch(trial -> trial.answered() && trial.tokens().equals(first))) {
            return Phrase.onFault("habit-prints", Quoting.quote(first));
        }
        List<Integer> errors = failures.stream()
                .map(trial -> trial.expected() > 0 && trial.number().isPresent()
                        ? trial.number().orElseThrow() - trial.expected()
                        : 0)
                .distinct()
                .toList();
        int error = errors.size() == 1 ? errors.get(0) : 0;
        return Phrase.onFault(error == 0 ? "habit-none" : error > 0 ? "habit-more" : "habit-fewer", Math.abs(error));
    }
}
