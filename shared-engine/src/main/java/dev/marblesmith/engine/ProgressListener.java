package dev.marblesmith.engine;

/** Hears how far long work has come. It may be called often and from any thread, so it should return quickly. */
@FunctionalInterface
public interface ProgressListener {
    /** Ignores all progress. */
    ProgressListener NONE = (done, total) -> {};

    /** Reports that {@code done} of {@code total} units are finished. */
    void update(long done, long total);
}
