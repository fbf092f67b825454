package dev.marblesmith.engine.mistake.internal;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One modelled program.
 *
 * @param faults its mistakes: one in the catalogue's programs, and up to three in a diagnosis
 * @param order the letters of the directions, as it tries them
 * @param habits the harmless details in which it differs from the plainest search
 */
public record FlawedProgram(Faults faults, String order, Set<Habit> habits) {
    /** Every order of directions, the alphabetical one first. */
    public static final List<String> ORDERS = List.copyOf(orders("", "DLRU"));

    /** A right breadth-first solver. */
    public static final FlawedProgram RIGHT = new FlawedProgram(Faults.NONE, "DLRU", Set.of());

    private static List<String> orders(String chosen, String left) {
        List<String> orders = new ArrayList<>(left.isEmpty() ? List.of(chosen) : List.of());
        for (int i = 0; i < left.length(); i++) {
            orders.addAll(orders(chosen + left.charAt(i), left.substring(0, i) + left.substring(i + 1)));
        }
        return orders;
    }

    /** The first fault, which is the only one of a program from the catalogue. */
    public Fault fault() {
        return faults.list().get(0);
    }

    /** Its flaws, in the catalogue's order. */
    public List<Flaw> flaws() {
        return faults.list().stream().map(Fault::flaw).sorted().toList();
    }

    /** The same program with one flaw mended. */
    public FlawedProgram without(Flaw flaw) {
        List<Fault> others =
                faults.list().stream().filter(fault -> fault.flaw() != flaw).toList();
        return new FlawedProgram(new Faults(others), order, habits);
    }

    /** The cap that this program tests for, where the right one is given. */
    public int cap(int right) {
        if (faults.has(Flaw.NO_CAP)) {
            return Setting.NO_CAP;
        }
        if (faults.has(Flaw.CAP_KEPT) || faults.has(Flaw.CLASSIC_CAP)) {
            return Rules.CLASSIC.cap();
        }
        int slip = faults.has(Flaw.CAP_NINE) ? -1 : faults.has(Flaw.CAP_ELEVEN) ? 1 : 0;
        return faults.amount(Flaw.GUESSED_CAP, right == Setting.NO_CAP ? right : right + slip);
    }

    /** The least depth that can expose a program with one fault, or 0 if its fault is not about the depth. */
    public int tellingDepth(int rightCap) {
        if (faults.list().size() != 1) {
            return 0;
        }
        Fault fault = fault();
        return switch (fault.flaw()) {
            case CAP_AFTER_GOAL, CAP_AFTER_EXPANDING -> rightCap == Setting.NO_CAP ? rightCap : rightCap + 1;
            case NARROW_COUNTER, PATH_CUT_SHORT -> fault.amount() + 1;
            case WIN_THEN_FAILURE -> fault.flavour() == Flavour.AT_THE_CAP ? rightCap : 0;
            default -> cap(rightCap) == rightCap ? 0 : Math.min(cap(rightCap), rightCap) + 1;
        };
    }

    public boolean hasVisitedSet() {
        return !faults.has(Flaw.CAP_AFTER_GOAL, Flavour.NO_VISITED_SET)
                && !faults.has(Flaw.DEPTH_FIRST_FIRST_WIN, Flavour.NO_VISITED_SET);
    }

    /** Whether only a board of about the greatest size can expose the program. */
    public boolean needsLargeBoard() {
        return faults.has(Flaw.SMALL_QUEUE)
                || faults.has(Flaw.SMALL_GRID)
                || faults.has(Flaw.SHORT_ROLL)
                || faults.has(Flaw.VISITED_KEY_NARROW);
    }

    /** Whether it stands for an {@link Event} in one direction, and not for a catalogued mistake. */
    public boolean isForEvent() {
        return faults.has(Flaw.EVENT);
    }

    /**
     * Whether this stands for an event that only a board at the cap can be trusted to decide. A program that mishandles a
     * tilt that it needs can often make it good with one more, and 13459 asks only whether there is a win.
     */
    public boolean needsBoardAtCap(Problem problem) {
        return problem == Problem.P13459
                && isForEvent()
                && !Event.ALL.get(fault().amount()).loses();
    }

    /** The tag of a case that is in a suite to expose this program. */
    public String tag() {
        return isForEvent()
                ? "decides:" + Event.ALL.get(fault().amount()).id()
                : "catches:" + fault().flaw().id();
    }

    /** The mistakes, and what tells this program from the others that have them. */
    @Override
    public String toString() {
        List<String> details = new ArrayList<>();
        faults.list().forEach(fault -> details.addAll(fault.details()));
        details.add("tries " + order);
        if (hasVisitedSet() && !habits.contains(Habit.MARKS_WHEN_TAKEN)) {
            details.add("marks states when queued");
        }
        habits.stream()
                .sorted()
                .forEach(habit ->
                        details.add(habit.name().toLowerCase(Locale.ROOT).replace('_', ' ')));
        return faults.list().stream().map(fault -> fault.flaw().id()).collect(Collectors.joining(" and ")) + " ("
                + String.join(", ", details) + ")";
    }
}
