package dev.marblesmith.verifier.program;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.FutureTask;

/** Work on another thread. Unlike a future's, its {@link #stop} returns only once the work has cleaned up. */
final class Task<T> {
    private final FutureTask<T> future;
    private final Object running = new Object();

    Task(ExecutorService threads, Callable<T> work) {
        future = new FutureTask<>(work);
        threads.execute(() -> {
            synchronized (running) {
                future.run();
            }
        });
    }

    /** Waits for the result, and throws what the work threw. */
    T result() {
        try {
            return future.get();
        } catch (InterruptedException e) {
            throw Threads.interrupted();
        } catch (ExecutionException e) {
            Cleanup.stopIfExiting();
            if (e.getCause() instanceof IOException cause) {
                throw new UncheckedIOException(cause);
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        }
    }

    void stop() {
        future.cancel(true);
        synchronized (running) {
            // Holding the lock means that the work has ended, or will never start.
        }
    }
}
