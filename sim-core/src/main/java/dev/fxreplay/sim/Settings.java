package dev.fxreplay.sim;

import dev.fxreplay.sim.value.Limits;

/** All that decides a match besides its content and inputs. */
public record Settings(long seed, Rules rules, int stepsPerFrame) {
    public static final Settings DEFAULT = new Settings(0, Rules.MANUAL, Limits.STEPS_PER_FRAME);

    public Settings {
        if (stepsPerFrame <= 0) {
            throw new IllegalArgumentException("a frame needs at least one step, not " + stepsPerFrame);
        }
    }

    public Settings withSeed(long otherSeed) {
        return new Settings(otherSeed, rules, stepsPerFrame);
    }

    public Settings withRules(Rules otherRules) {
        return new Settings(seed, otherRules, stepsPerFrame);
    }

    public Settings withStepsPerFrame(int steps) {
        return new Settings(seed, rules, steps);
    }
}
