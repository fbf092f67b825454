package dev.marblesmith.cli;

import dev.marblesmith.engine.ProgressListener;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on stderr, if that is a terminal and once the work has taken a second. Closing clears it. */
final class Progress implements ProgressListener, AutoCloseable {
    private static final int PATIENCE_MILLIS = 1000;
    private static final int REFRESH_MILLIS = 200;
    private static final int WIDTH = 78;

    private final Console console;
    private final String task;
    private final @Nullable Thread painter;
    private volatile long done;
    private volatile long total;
    private boolean closed;

    Progress(Console console, String task, long total) {
        this.console = console;
        this.task = task;
        this.total = total;
        painter = console.isTerminal(2) && !console.isDumb() ? new Thread(this::paint, "marblesmith-progress") : null;
        if (painter != null) {
            painter.setDaemon(true);
            painter.start();
        }
    }

    @Override
    public void update(long done, long total) {
        this.done = done;
        this.total = total;
    }

    private void paint() {
        try {
            Thread.sleep(PATIENCE_MILLIS);
            // The library is slow to load, which is why nothing touches it before here.
            try (ProgressBar bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(total)
                    .startsFrom(done, Duration.ofMillis(PATIENCE_MILLIS))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(REFRESH_MILLIS)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(this::show, WIDTH))
                    .build()) {
                while (true) {
                    bar.maxHint(total).stepTo(done);
                    Thread.sleep(REFRESH_MILLIS);
                }
            }
        } catch (InterruptedException finished) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void show(String line) {
        if (!closed) {
            console.status(line);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        console.status("");
        if (painter != null) {
            painter.interrupt();
        }
    }
}
