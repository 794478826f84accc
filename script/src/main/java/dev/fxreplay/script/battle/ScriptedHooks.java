package dev.fxreplay.script.battle;

import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.link.Script;
import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.battle.Blow;
import dev.fxreplay.sim.battle.Hook;
import dev.fxreplay.sim.battle.Hooks;
import java.util.Objects;

/** Makes {@link Hooks} of each definition's {@code BattleDamage}, {@code BattleAttacked}, {@code BattleMiss} and {@code BattleBlock}. */
public final class ScriptedHooks {
    private record Handler(ScriptFunction function) implements Hooks.Handler {
        @Override
        public boolean run(SimObject self, Blow blow) {
            return Conversions.truthOf(
                    function.call(self.world(), self, blow.toArgs().asList().toArray()));
        }

        @Override
        public int site() {
            return function.site();
        }
    }

    private ScriptedHooks() {}

    public static void addTo(Content.Builder content, Program program) {
        for (Script script : program.definitions()) {
            Hooks hooks = null;
            for (Hook hook : Hook.values()) {
                ScriptFunction function = script.own(hook.symbol().name());
                if (function != null) {
                    hooks = (hooks == null ? Hooks.of(Objects.requireNonNull(script.id())) : hooks)
                            .on(hook, new Handler(function));
                }
            }
            if (hooks != null) {
                content.add(hooks);
            }
        }
    }
}
