package dev.marblesmith.verifier.program;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Holds the processes and folders that must not outlive this JVM, and ends them on Ctrl-C or SIGTERM. */
final class Cleanup {
    /** Closing twice, or from two threads, must be harmless. */
    interface Resource extends AutoCloseable {
        @Override
        void close();
    }

    interface Opener<T> {
        T open() throws IOException;
    }

    private static final Deque<Resource> OPEN = new ArrayDeque<>();
    private static volatile boolean exiting;

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(Cleanup::closeAll, "marblesmith-cleanup"));
        } catch (IllegalStateException alreadyExiting) {
            exiting = true;
        }
    }

    private Cleanup() {}

    /** Opens and records in one step, so that the JVM cannot exit between the two. */
    static synchronized <T extends Resource> T open(Opener<T> opener) throws IOException {
        stopIfExiting();
        T resource = opener.open();
        OPEN.push(resource);
        return resource;
    }

    static synchronized void forget(Resource resource) {
        OPEN.remove(resource);
    }

    /** A program that was ended because we are exiting has earned no verdict. */
    static void stopIfExiting() {
        if (exiting) {
            throw new CancellationException("the JVM is exiting");
        }
    }

    /** Newest first, so that a process is gone before its folder is. */
    private static void closeAll() {
        List<Resource> open;
        synchronized (Cleanup.class) {
            exiting = true;
            open = List.copyOf(OPEN);
        }
        open.forEach(Resource::close);
    }
}
