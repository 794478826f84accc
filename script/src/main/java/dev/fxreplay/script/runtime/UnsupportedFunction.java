package dev.fxreplay.script.runtime;

import dev.fxreplay.script.link.Program;
import dev.fxreplay.sim.value.MatchAborted;
import java.util.List;

/** A function that the engine has and the simulator lacks. Scripts that name it link; reaching it stops the match. */
public final class UnsupportedFunction extends Function {
    UnsupportedFunction(String name) {
        super(name, List.of());
    }

    @Override
    protected Code compile(Program program) {
        throw reached(name());
    }

    static MatchAborted reached(String name) {
        return new MatchAborted(
                MatchAborted.Reason.UNSUPPORTED, name + " is an engine function that fxreplay does not support");
    }
}
