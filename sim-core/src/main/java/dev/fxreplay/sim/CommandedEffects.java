package dev.fxreplay.sim;

import java.util.ArrayList;
import java.util.List;

/** The effects whose command target is one object. */
final class CommandedEffects {
    private final List<Effect> effects = new ArrayList<>(2);

    void add(Effect effect) {
        effect.commandIndex = effects.size();
        effects.add(effect);
    }

    void remove(Effect effect) {
        Effect last = effects.remove(effects.size() - 1);
        if (effect.commandIndex < effects.size()) {
            last.commandIndex = effect.commandIndex;
            effects.set(effect.commandIndex, last);
        }
    }

    /** A copy, in an order that depends on the state alone and not on how it came about. */
    List<Effect> sorted() {
        List<Effect> copy = new ArrayList<>(effects);
        copy.sort((a, b) ->
                a.objectNumber != b.objectNumber ? a.objectNumber - b.objectNumber : a.effectNumber - b.effectNumber);
        return copy;
    }
}
