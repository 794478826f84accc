package dev.fxreplay.replayer.process;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Work on other threads, begun in the order given. Each result, or what was thrown instead, waits to be asked for. */
public final class Jobs implements AutoCloseable {
    private static final int SECONDS_TO_STOP = 10;

    /** Work that may read files and wait for processes. */
    public interface Job<T> {
        T get() throws IOException, InterruptedException;
    }

    private final ExecutorService pool;

    public Jobs(int threads) {
        pool = Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(task, "fxreplay-job");
            thread.setDaemon(true);
            return thread;
        });
    }

    /** Begins the work when a thread is free. What is returned waits for it, and gives or throws what it did. */
    public <T> Job<T> start(Job<T> job) {
        Future<T> future = pool.submit(job::get);
        return () -> {
            try {
                return future.get();
            } catch (ExecutionException failure) {
                if (failure.getCause() instanceof Error error) {
                    throw error;
                } else if (failure.getCause() instanceof IOException unreadable) {
                    throw unreadable;
                }
                throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
            }
        };
    }

    /** Does all the work, and gives the results in its order. */
    public static <T> List<T> all(int threads, List<Job<T>> work) throws IOException, InterruptedException {
        try (Jobs jobs = new Jobs(threads)) {
            List<T> results = new ArrayList<>();
            for (Job<T> started : work.stream().map(jobs::start).toList()) {
                results.add(started.get());
            }
            return results;
        }
    }

    /** Interrupts what is still running, and gives it time to stop, as the caller may delete its files next. */
    @Override
    public void close() {
        pool.shutdownNow();
        try {
            pool.awaitTermination(SECONDS_TO_STOP, TimeUnit.SECONDS);
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
    }
}
