package dev.fxreplay.cli;

import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on standard error if a person is watching, and otherwise nothing. Any thread may advance it. */
final class Progress implements AutoCloseable {
    private static final int COLUMNS = 78;
    private static final int REDRAW_MILLIS = 200;

    private final @Nullable ProgressBar bar;

    Progress(String task, long steps) {
        bar = Subcommand.isTerminal()
                ? new ProgressBarBuilder()
                        .setTaskName(task)
                        .setInitialMax(steps)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(REDRAW_MILLIS)
                        .setMaxRenderedLength(COLUMNS)
                        .clearDisplayOnFinish()
                        .build()
                : null;
    }

    void step() {
        if (bar != null) {
            bar.step();
        }
    }

    /** For work whose size is known only once it runs. */
    void show(long done, long total, String note) {
        if (bar != null) {
            bar.maxHint(total).stepTo(done).setExtraMessage(note);
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }
}
