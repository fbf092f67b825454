package dev.marblesmith.cli;

import dev.marblesmith.engine.ProgressListener;
import org.jspecify.annotations.Nullable;

/** One progress bar after another, for work whose listener is chosen before its stages begin. */
final class Stages implements ProgressListener, AutoCloseable {
    private final Console console;
    private volatile @Nullable Progress current;

    Stages(Console console) {
        this.console = console;
    }

    void begin(String task, long total) {
        close();
        current = new Progress(console, task, total);
    }

    @Override
    public void update(long done, long total) {
        Progress bar = current;
        if (bar != null) {
            bar.update(done, total);
        }
    }

    @Override
    public void close() {
        Progress bar = current;
        if (bar != null) {
            bar.close();
        }
    }
}
