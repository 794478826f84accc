package dev.fxreplay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Timer;
import java.util.TimerTask;

/** Standard output that is buffered but never far behind, and that ends the program once nobody can read it. */
final class StandardOutput extends FileOutputStream {
    private static final long FLUSH_MILLIS = 100;

    private boolean failed;

    private StandardOutput() {
        super(FileDescriptor.out);
    }

    static PrintWriter open() {
        PrintWriter out = new PrintWriter(new StandardOutput(), false, UTF_8);
        TimerTask flush = new TimerTask() {
            @Override
            public void run() {
                out.flush();
            }
        };
        new Timer(true).schedule(flush, FLUSH_MILLIS, FLUSH_MILLIS);
        return out;
    }

    /** A {@link PrintWriter} would swallow the failure, and a command would work on and then report success. */
    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            super.write(bytes, offset, length);
        } catch (IOException e) {
            if (!failed) {
                failed = true;
                // A closed pipe, as after "| head", is no news to whoever closed it.
                if (!"Broken pipe".equals(e.getMessage())) {
                    System.err.println("fxreplay: cannot write to standard output: " + e.getMessage());
                }
                System.exit(Subcommand.BAD_INPUT);
            }
        }
    }
}
