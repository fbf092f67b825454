package dev.marblesmith.verifier.internal.judging;

import dev.marblesmith.engine.TestCase;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Verdict;
import dev.marblesmith.verifier.internal.diagnosis.ProgramRuns;
import dev.marblesmith.verifier.internal.process.MachineFault;
import dev.marblesmith.verifier.internal.process.Task;
import dev.marblesmith.verifier.internal.process.Threads;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;

/** Runs cases side by side, and hands over the results that running them one by one would give, in that order. */
final class OrderedRunner implements ProgramRuns {
    private record Pending(boolean besideOthers, List<TestCase> file, CaseRunner runner, Task<List<CaseResult>> task) {}

    /** A run is overdue once it has taken so many times as long as the slowest before it. */
    private static final int OVERDUE_FACTOR = 4;

    /** Below this, a run's length says more of the machine than of the program. */
    private static final long LEAST_OVERDUE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final CaseRunner runner;
    private final int jobs;
    private final Semaphore freeJobs;

    /** After a rerun alone that timed out or changed the verdict, cases run one at a time. */
    private boolean oneAtATime;

    /** Whether some run has ended within its time. Until then, the program may hang on every board. */
    private boolean finishes;

    /** The longest run so far, by the wall clock. It decides how runs are arranged, and never a verdict. */
    private final AtomicLong slowestNanos = new AtomicLong();

    OrderedRunner(CaseRunner runner, int jobs) {
        this.runner = runner;
        this.jobs = jobs;
        freeJobs = new Semaphore(jobs, true);
    }

    @Override
    public void run(Iterator<TestCase> cases, Predicate<CaseResult> goOn) {
        run(cases, 1, goOn);
    }

    /** As the other {@code run}, with up to so many cases in each file that the program is given. */
    void run(Iterator<TestCase> cases, int perFile, Predicate<CaseResult> goOn) {
        Deque<Pending> running = new ArrayDeque<>();
        Deque<List<TestCase>> putOff = new ArrayDeque<>();
        try {
            do {
                boolean alone = oneAtATime || (runner.isolatesSuspectedLoops() && !finishes);
                while (running.size() < (alone ? 1 : mostPending()) && (!putOff.isEmpty() || cases.hasNext())) {
                    running.add(start(putOff.isEmpty() ? nextFile(cases, perFile) : putOff.pop(), alone));
                }
                isolateIfOverdue(running, putOff);
            } while (!running.isEmpty() && handOver(settleFirst(running), goOn));
            if (runner.runsShareFolder()) {
                letFinish(running);
            }
        } finally {
            running.forEach(pending -> pending.task.stop());
        }
    }

    /** With runs waiting for a job, none stands idle while an earlier case ends. A command's would all have to finish. */
    private int mostPending() {
        return jobs > 1 && finishes && !runner.runsShareFolder() ? 2 * jobs : jobs;
    }

    private static List<TestCase> nextFile(Iterator<TestCase> cases, int perFile) {
        List<TestCase> file = new ArrayList<>();
        while (file.size() < perFile && cases.hasNext()) {
            file.add(cases.next());
        }
        return file;
    }

    /**
     * If the first run becomes overdue, it has probably met an endless loop. It then starts again at once, alone, where
     * a timeout is certain as soon as the limit has passed. The other runs are ended, and their files put off.
     */
    private void isolateIfOverdue(Deque<Pending> running, Deque<List<TestCase>> putOff) {
        Pending first = running.peek();
        if (first == null || !first.besideOthers || !runner.isolatesSuspectedLoops()) {
            return;
        }
        long patience = Math.max(LEAST_OVERDUE_NANOS, OVERDUE_FACTOR * slowestNanos.get());
        // Starting again throws away the time so far, which is worth it only early in the limit.
        if (patience >= TimeUnit.MILLISECONDS.toNanos(runner.limitMillis() / 5) || first.task.endsWithin(patience)) {
            return;
        }
        while (!running.isEmpty()) {
            Pending last = running.removeLast();
            last.task.stop();
            putOff.push(last.file);
        }
        running.add(start(putOff.pop(), true));
    }

    private boolean handOver(List<CaseResult> results, Predicate<CaseResult> goOn) {
        finishes |= !verdicts(results).contains(Verdict.TLE);
        for (CaseResult result : results) {
            if (!goOn.test(result)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Takes the first run's results, or reruns its file alone if the other runs may be to blame. Alone means that no
     * other run of this judge is under way; other judges go on.
     */
    private List<CaseResult> settleFirst(Deque<Pending> running) {
        List<CaseResult> results = running.element().task.result();
        Pending first = running.remove();
        if (!first.besideOthers || !first.runner.needsRerunAlone()) {
            return results;
        }
        letFinish(running);
        // The rerun stays in the queue while it is awaited, so that an interrupt stops it too.
        running.push(start(first.file, true));
        List<CaseResult> again = running.element().task.result();
        running.remove();
        oneAtATime |= verdicts(again).contains(Verdict.TLE) || !verdicts(again).equals(verdicts(results));
        return again;
    }

    private static List<Verdict> verdicts(List<CaseResult> results) {
        return results.stream().map(CaseResult::verdict).toList();
    }

    /** A run that is killed midway may leave a lock or half a file behind, on which the next would fail. */
    private static void letFinish(Deque<Pending> running) {
        running.forEach(pending -> pending.task.result());
    }

    private Pending start(List<TestCase> file, boolean alone) {
        boolean besideOthers = !alone && jobs > 1;
        CaseRunner own = runner.forOneFile(besideOthers);
        return new Pending(besideOthers, file, own, new Task<>(Threads.IMMEDIATE, () -> runWhenFree(own, file)));
    }

    private List<CaseResult> runWhenFree(CaseRunner own, List<TestCase> file) throws InterruptedException {
        freeJobs.acquire();
        try {
            long start = System.nanoTime();
            List<CaseResult> results = new FileRunner(own).run(file);
            slowestNanos.accumulateAndGet(System.nanoTime() - start, Math::max);
            return results;
        } catch (IOException e) {
            throw MachineFault.of(e);
        } finally {
            freeJobs.release();
        }
    }
}
