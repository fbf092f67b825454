package dev.marblesmith.verifier.program;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The threads that all judges share. They end when idle, and never keep the JVM alive. */
final class Threads {
    /** For work that mostly waits. */
    static final ExecutorService WAITERS = Executors.newCachedThreadPool(Threads::daemon);

    /** For compilers, of which a class of forty must not start forty at once. */
    static final ExecutorService BUILDERS = builders(Runtime.getRuntime().availableProcessors());

    private Threads() {}

    private static ExecutorService builders(int count) {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                count, count, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Threads::daemon);
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "marblesmith-judge");
        thread.setDaemon(true);
        return thread;
    }

    static CancellationException interrupted() {
        Thread.currentThread().interrupt();
        return new CancellationException("interrupted");
    }
}
