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
    private record Pending(TestCase testCase, Task<CaseResult> task) {}

    private final Referee referee;
    private final int jobs;

    /** Set once company has harmed a run or time has run out: after that, a second try would be the rule. */
    private boolean alone;

    Schedule(Referee referee, int jobs) {
        this.referee = referee;
        this.jobs = jobs;
    }

    /** Runs cases until they end or {@code goOn} says no. Runs that were started beyond that are dropped. */
    void run(Iterator<TestCase> cases, Predicate<CaseResult> goOn) {
        Deque<Pending> running = new ArrayDeque<>();
        Deque<TestCase> putBack = new ArrayDeque<>();
        try {
            while (true) {
                while (running.size() < (alone ? 1 : jobs) && (!putBack.isEmpty() || cases.hasNext())) {
                    running.add(start(putBack.isEmpty() ? cases.next() : putBack.remove(), alone));
                }
                if (running.isEmpty()) {
                    return;
                }
                CaseResult result = running.element().task.result();
                running.remove();
                if (!alone && jobs > 1 && referee.isInDoubt(result)) {
                    while (!running.isEmpty()) {
                        running.getLast().task.stop();
                        putBack.push(running.removeLast().testCase);
                    }
                    running.add(start(result.testCase(), true));
                    CaseResult again = running.element().task.result();
                    running.remove();
                    alone = again.verdict() == Verdict.TLE || again.verdict() != result.verdict();
                    result = again;
                }
                if (!goOn.test(result)) {
                    return;
                }
            }
        } finally {
            running.forEach(pending -> pending.task.stop());
        }
    }

    private Pending start(TestCase testCase, boolean byItself) {
        return new Pending(testCase, new Task<>(Threads.WAITERS, () -> referee.judge(testCase, byItself)));
    }
}
