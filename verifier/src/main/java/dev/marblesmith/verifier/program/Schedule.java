package dev.marblesmith.verifier.program;

import dev.marblesmith.engine.TestCase;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Verdict;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.Predicate;

/** Runs cases side by side, and hands over the results that running them one by one would give, in that order. */
final class Schedule {
    private record Pending(boolean inCompany, Task<CaseResult> task) {}

    private final Referee referee;
    private final int jobs;

    /** Set once company has harmed a run or time has run out: after that, a second try would be the rule. */
    private boolean alone;

    Schedule(Referee referee, int jobs) {
        this.referee = referee;
        this.jobs = jobs;
    }

    /** Runs cases until they end or {@code goOn} says no. The results of runs started beyond that are dropped. */
    void run(Iterator<TestCase> cases, Predicate<CaseResult> goOn) {
        Deque<Pending> running = new ArrayDeque<>();
        try {
            do {
                while (running.size() < (alone ? 1 : jobs) && cases.hasNext()) {
                    running.add(start(cases.next(), alone));
                }
            } while (!running.isEmpty() && goOn.test(settleFirst(running)));
            if (referee.runsShareFolder()) {
                letFinish(running);
            }
        } finally {
            running.forEach(pending -> pending.task.stop());
        }
    }

    /** Takes the first run's result, or that of a second try alone if its company may be to blame. */
    private CaseResult settleFirst(Deque<Pending> running) {
        CaseResult result = running.element().task.result();
        if (!running.remove().inCompany || !referee.isInDoubt(result)) {
            return result;
        }
        letFinish(running);
        running.push(start(result.testCase(), true));
        CaseResult again = running.element().task.result();
        running.remove();
        alone |= again.verdict() == Verdict.TLE || again.verdict() != result.verdict();
        return again;
    }

    /** A run that is killed midway may leave a lock or half a file behind, on which the next would fail. */
    private static void letFinish(Deque<Pending> running) {
        running.forEach(pending -> pending.task.result());
    }

    private Pending start(TestCase testCase, boolean byItself) {
        return new Pending(!byItself && jobs > 1, new Task<>(Threads.WAITERS, () -> referee.judge(testCase, byItself)));
    }
}
