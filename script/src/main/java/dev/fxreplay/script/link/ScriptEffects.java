package dev.fxreplay.script.link;

import dev.fxreplay.script.runtime.ScriptEffectHandler;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.EffectHandler;
import org.jspecify.annotations.Nullable;

/** Finds an effect's callbacks in the script of its command target, and among the global functions. */
final class ScriptEffects implements EffectHandler.Resolver {
    private final Program program;

    ScriptEffects(Program program) {
        this.program = program;
    }

    @Override
    public EffectHandler resolve(String name, @Nullable Definition scope) {
        Script script = scope == null ? null : program.script(scope.id());
        return new ScriptEffectHandler(script == null ? program.globals() : script, name);
    }
}
