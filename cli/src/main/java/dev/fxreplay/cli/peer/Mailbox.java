package dev.fxreplay.cli.peer;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Work for the one thread that runs the match. Nothing else touches the coordinator or the peer. */
final class Mailbox {
    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();

    void post(Runnable task) {
        tasks.add(task);
    }

    /** Posts a task and waits until it has run, so that a connection never has more than one message waiting. */
    void hand(Runnable task) throws InterruptedException {
        CountDownLatch done = new CountDownLatch(1);
        post(() -> {
            task.run();
            done.countDown();
        });
        done.await();
    }

    /** Runs the tasks that are there, waiting that long for the first. */
    void work(long patienceNanos) throws InterruptedException {
        Runnable first = tasks.poll(patienceNanos, TimeUnit.NANOSECONDS);
        if (first != null) {
            first.run();
        }
        for (int waiting = tasks.size(); waiting > 0; waiting--) {
            tasks.remove().run();
        }
    }

    /** Starts a thread that does not keep the program alive. */
    static Thread background(String name, Runnable body) {
        Thread thread = new Thread(body, name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
