package dev.fxreplay.replayer.process;

/** Clean-up that runs if the JVM ends, as by Ctrl-C, before this is closed. */
final class ExitHook implements AutoCloseable {
    private final Thread thread;

    ExitHook(Runnable cleanUp) {
        thread = new Thread(cleanUp);
        Runtime.getRuntime().addShutdownHook(thread);
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(thread);
        } catch (IllegalStateException alreadyExiting) {
            // The hook is running.
        }
    }
}
