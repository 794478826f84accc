package dev.fxreplay.fuzzer;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Threads that each have a tool of their own. Results come in the order of the work, whoever did it. */
final class Workers<T> implements AutoCloseable {
    /** Room for the deepest recursion that the simulator allows. */
    private static final long STACK_BYTES = 64L << 20;

    private final ExecutorService pool;
    private final int threads;
    private final List<T> tools = new ArrayList<>();

    Workers(int threads, Supplier<T> tool) {
        this.threads = threads;
        this.pool = Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(null, task, "fuzzer", STACK_BYTES);
            thread.setDaemon(true);
            return thread;
        });
        for (int i = 0; i < threads; i++) {
            tools.add(tool.get());
        }
    }

    List<T> tools() {
        return tools;
    }

    <I, R> List<R> map(List<I> work, BiFunction<T, I, R> job) {
        AtomicReferenceArray<R> results = new AtomicReferenceArray<>(work.size());
        AtomicInteger next = new AtomicInteger();
        List<Future<?>> running = new ArrayList<>();
        for (T tool : tools.subList(0, Math.min(threads, work.size()))) {
            running.add(pool.submit(() -> {
                for (int i = next.getAndIncrement(); i < work.size(); i = next.getAndIncrement()) {
                    results.set(i, job.apply(tool, work.get(i)));
                }
            }));
        }
        running.forEach(Workers::await);
        return IntStream.range(0, work.size()).mapToObj(results::get).toList();
    }

    private static void await(Future<?> future) {
        try {
            future.get();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the fuzzer was interrupted", interrupted);
        } catch (ExecutionException failed) {
            throw new IllegalStateException("a fuzzer thread failed: " + failed.getCause(), failed.getCause());
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
