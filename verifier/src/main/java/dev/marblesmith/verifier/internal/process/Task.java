package dev.marblesmith.verifier.internal.process;

import dev.marblesmith.internal.concurrent.Tasks;
import dev.marblesmith.internal.io.ShutdownRegistry;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;

/** Work on another thread. Unlike a future's, its {@link #stop} returns only once the work has cleaned up. */
public final class Task<T> {
    private final FutureTask<T> future;
    private final Object running = new Object();
    private final AtomicBoolean started = new AtomicBoolean();

    public Task(Executor threads, Callable<T> work) {
        future = new FutureTask<>(work);
        threads.execute(this::runOnce);
    }

    private void runOnce() {
        if (started.compareAndSet(false, true)) {
            synchronized (running) {
                future.run();
            }
        }
    }

    /** Starts the work now if it still waits in a queue. */
    public void skipQueue() {
        Threads.IMMEDIATE.execute(this::runOnce);
    }

    /** Waits for the result, and throws what the work threw. */
    public T result() {
        try {
            return Tasks.await(future);
        } catch (RuntimeException e) {
            // Work that fails because the JVM is exiting has found no fault.
            ShutdownRegistry.stopIfExiting();
            throw e;
        }
    }

    /** Waits at most so long, and tells whether the work has ended. */
    public boolean endsWithin(long nanos) {
        try {
            future.get(nanos, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            throw Tasks.interrupted();
        } catch (ExecutionException | TimeoutException failedOrGoingOn) {
            // A failure is thrown by result().
        }
        return future.isDone();
    }

    public void stop() {
        future.cancel(true);
        synchronized (running) {
            // Holding the lock means that the work has ended, or will never start.
        }
    }
}
