package dev.fxreplay.sim.active;

import dev.fxreplay.sim.value.Args;

/** An effect before it is attached. It can be attached once. */
public final class PendingEffect {
    private final String type;
    private final Args parameters;
    private int millis;
    private boolean attached;

    PendingEffect(String type, Args parameters) {
        this.type = type;
        this.parameters = parameters;
    }

    /** Makes it expire that long after its start, rounded up to ticks. */
    public PendingEffect lasting(double seconds) {
        millis = ActiveEffect.toMillis(seconds);
        return this;
    }

    /** The arguments of the command that attaches it. */
    Args take() {
        if (attached) {
            throw new IllegalStateException("this " + type + " was attached before; create another");
        }
        attached = true;
        return parameters.after(type, millis);
    }
}
