package dev.fxreplay.replayer.trace.rules;

import dev.fxreplay.sim.event.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first place where one stack breaks a rule.
 *
 * @param object whose stack it is; 0 for the global one
 * @param line of the event in its trace; 0 if there is none
 * @param within the call that the event belongs to, or that lacks a callback; null in the timer pass
 * @param stack the effects as the rules have them at that moment, bottom first
 */
public record Violation(
        Rule rule,
        int frame,
        int object,
        long line,
        String problem,
        @Nullable Event within,
        List<String> stack) {}
