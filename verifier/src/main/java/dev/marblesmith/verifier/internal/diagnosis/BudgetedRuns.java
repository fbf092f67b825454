package dev.marblesmith.verifier.internal.diagnosis;

import dev.marblesmith.verifier.internal.process.Task;
import dev.marblesmith.verifier.internal.process.Threads;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;

/** Runs boards side by side. The results, and the place where the budget ends them, are those of running one by one. */
public record BudgetedRuns(RunBudget budget, int jobs) {
    /** What a run showed, which is nothing if it was given up, and the program's own time. */
    public record Run<T>(Optional<T> result, long millis) {}

    private record Pending<B, T>(B board, Task<Run<T>> task) {}

    /**
     * Runs boards until they end, the budget's step is spent or {@code goOn} says no.
     *
     * @param wanted whether a board is still worth its run
     * @param work gives a board's run, which is called on another thread
     */
    public <B, T> void run(
            Iterator<B> boards,
            Predicate<B> wanted,
            Function<B, Callable<Run<T>>> work,
            BiPredicate<B, Optional<T>> goOn) {
        Deque<Pending<B, T>> running = new ArrayDeque<>();
        try {
            boolean going = true;
            while (going && !budget.isSpent()) {
                while (running.size() < jobs && boards.hasNext()) {
                    B board = boards.next();
                    if (wanted.test(board)) {
                        running.add(new Pending<>(board, new Task<>(Threads.IMMEDIATE, work.apply(board))));
                    }
                }
                going = !running.isEmpty() && settle(running.element(), wanted, goOn);
                running.poll();
            }
        } finally {
            running.forEach(pending -> pending.task.stop());
            budget.awaitRuns();
        }
    }

    private <B, T> boolean settle(Pending<B, T> first, Predicate<B> wanted, BiPredicate<B, Optional<T>> goOn) {
        // The runs that ended since this one started may have made it one that a single job would not have started.
        if (!wanted.test(first.board)) {
            first.task.stop();
            return true;
        }
        Run<T> run = first.task.result();
        budget.spend(run.millis);
        return goOn.test(first.board, run.result);
    }
}
