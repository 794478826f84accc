package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.ExcerptTag;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Writes a recording's messages to its destination, from header to end mark, under a policy of durability. */
final class RecordingWriter implements AutoCloseable {
    private final Path path;
    private final Durability durability;
    private final Destination destination;
    private final ContainerWriter container;
    private final ExcerptWriter excerpts;

    private long forcedAtNanos = System.nanoTime();
    private boolean nameForced;
    private boolean closed;
    /** The first failure. Nothing is written after it. */
    private @Nullable IOException failure;

    RecordingWriter(Path path, Header header, boolean overwrite, boolean staged, Durability durability) {
        this.path = path;
        this.durability = durability;
        try {
            destination = new Destination(path, overwrite, staged);
            try {
                container = destination.openContainer();
            } catch (IOException | RuntimeException | LinkageError unopened) {
                destination.abandon(true);
                throw unopened;
            }
        } catch (IOException cause) {
            throw new RecordingException(path, "cannot be written", cause);
        }
        excerpts = new ExcerptWriter(container);
        try {
            excerpts.write(ExcerptTag.HEADER, HeaderCodec.write(header, destination.folder()));
            container.flush();
        } catch (IOException cause) {
            failure = cause;
            release(true);
            throw new RecordingException(path, "cannot be written", cause);
        }
    }

    /** Makes the next body a place where reading can start. */
    void markCheckpoint(int frame, long chainHash, boolean isSnapshot) {
        excerpts.markCheckpoint(frame, chainHash, isSnapshot);
    }

    /** Does not throw, because content may be running; {@link #endFrame} reports a failure. */
    void write(int tag, byte[] body, int offset, int length) {
        if (failure == null && !closed) {
            try {
                excerpts.write(tag, body, offset, length);
            } catch (IOException cause) {
                failure = cause;
            }
        }
    }

    void endFrame(int frame) {
        checkOpen();
        if (failure == null && isForceDue()) {
            try {
                container.flush();
                container.force();
                if (!nameForced) {
                    destination.forceName();
                    nameForced = true;
                }
                forcedAtNanos = System.nanoTime();
            } catch (IOException cause) {
                failure = cause;
            }
        }
        if (failure != null) {
            throw new RecordingException(path, "cannot write frame " + frame, failure);
        }
    }

    private boolean isForceDue() {
        return durability == Durability.EVERY_FRAME
                || (durability == Durability.EVERY_SECOND
                        && System.nanoTime() - forcedAtNanos >= TimeUnit.SECONDS.toNanos(1));
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("the recorder of " + path + " is closed");
        }
    }

    void finish(Ending ending) {
        checkOpen();
        try {
            if (failure != null) {
                throw failure;
            }
            excerpts.write(ExcerptTag.END, HeaderCodec.write(ending));
            drain();
            container.close();
            destination.publish();
            closed = true;
            if (durability != Durability.NEVER) {
                destination.forceName();
            }
        } catch (IOException cause) {
            failure = cause;
            throw new RecordingException(path, "cannot be finished", cause);
        } finally {
            close();
        }
    }

    private void drain() throws IOException {
        container.flush();
        if (durability != Durability.NEVER) {
            container.force();
        }
    }

    @Override
    public void close() {
        if (!closed) {
            release(false);
        }
    }

    private void release(boolean worthless) {
        closed = true;
        try {
            try (container) {
                if (failure == null) {
                    drain();
                }
            } finally {
                destination.abandon(worthless);
            }
        } catch (IOException cause) {
            if (failure == null) {
                throw new RecordingException(path, "cannot be closed", cause);
            }
        }
    }
}
