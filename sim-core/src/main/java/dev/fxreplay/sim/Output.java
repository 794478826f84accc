package dev.fxreplay.sim;

import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.ScriptError;

/** Takes what a match has to say to its host. It must not change the world. */
public interface Output {
    Output NONE = new Output() {};

    /** A line of the match's log, which is also a cue. */
    default void log(String line) {}

    /** Any other cue. */
    default void cue(String name, Host source, Args args) {}

    /** An error aborted a callback or an input. The match goes on. */
    default void error(ScriptError error) {}

    /** A script that was compiled for coverage took a branch. The number means nothing in another process. */
    default void branch(int number) {}
}
