package dev.fxreplay.cli;

import dev.fxreplay.script.Contents;
import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.sim.Output;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.value.MatchAborted;
import dev.fxreplay.sim.value.MatchException;
import dev.fxreplay.sim.value.ScriptError;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Prints a match's log to standard output, and its errors to standard error, each of them once. */
public final class MatchOutput implements Output {
    private static final int ERRORS_SHOWN = 20;

    private final Contents contents;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Set<String> shown = new HashSet<>();
    private long errors;

    public MatchOutput(Contents contents, PrintWriter out, PrintWriter err) {
        this.contents = contents;
        this.out = out;
        this.err = err;
    }

    void printCompileErrors() {
        List<Diagnostic> all = contents.errors();
        all.stream().limit(ERRORS_SHOWN).forEach(err::println);
        if (all.size() > ERRORS_SHOWN) {
            err.println("... and " + (all.size() - ERRORS_SHOWN) + " more errors");
        }
    }

    @Override
    public void log(String line) {
        out.append(line).append('\n');
    }

    @Override
    public void error(ScriptError error) {
        errors++;
        // A timer repeats its error in every frame, perhaps with other values.
        if (shown.size() < ERRORS_SHOWN
                && shown.add(error.site() == 0 ? error.getMessage() : String.valueOf(error.site()))) {
            print(error);
        }
    }

    public void abort(MatchAborted abort) {
        errors++;
        shown.add("");
        print(abort);
        if (abort.getCause() != null && abort.getCause().getStackTrace().length > 0) {
            err.println("  at " + abort.getCause().getStackTrace()[0]);
        }
        err.println("fxreplay: the match was stopped");
    }

    private void print(MatchException error) {
        Diagnostic diagnostic = contents.program().sites().describe(error);
        out.flush();
        SourcePosition inDataFile = contents.content().sourceMap().position(error.site());
        err.println(
                diagnostic != null
                        ? diagnostic
                        : (inDataFile == null ? "" : inDataFile + ": ") + "error: " + error.getMessage());
    }

    /** Returns whether the match went without an error. */
    public boolean finish() {
        out.flush();
        if (errors > shown.size()) {
            err.println("fxreplay: " + errors + " script errors in all");
        }
        return errors == 0;
    }
}
