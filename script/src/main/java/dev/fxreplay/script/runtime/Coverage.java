package dev.fxreplay.script.runtime;

import dev.fxreplay.script.link.Program;
import dev.fxreplay.sim.World;
import org.jspecify.annotations.Nullable;

/** Hears of each function entered and each branch taken, in a program that was linked with coverage. */
public interface Coverage {
    /**
     * The two numbers together name one way through one branch, the same in every run of the same scripts.
     *
     * @param site the line, for the program's source map
     * @param branch tells the branches of a script apart
     */
    void hit(int site, int branch);

    /** Sends a world's branches to the listener from now on; null stops that. */
    static void listen(Program program, World world, @Nullable Coverage listener) {
        Context.root(program, world).coverage = listener;
    }
}
