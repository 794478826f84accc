package dev.fxreplay.script;

import dev.fxreplay.script.active.ScriptedEffects;
import dev.fxreplay.script.battle.ScriptedHooks;
import dev.fxreplay.script.launch.DatablockFiles;
import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.links.LinkFiles;
import dev.fxreplay.script.pack.TextFile;
import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.script.syntax.FunctionSyntax;
import dev.fxreplay.script.syntax.ScriptSyntax;
import dev.fxreplay.script.syntax.Source;
import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.battle.BattleCommand;
import dev.fxreplay.sim.battle.Hook;
import dev.fxreplay.sim.value.Args;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Joins launch parameters, active effects, event links and battle hooks to loaded content. Each is added only if the
 * content uses it, so other matches load none of its code.
 */
public final class Mechanisms {
    private static final String LINKS = ".links";

    /** Link files, and datablock files under our name for them and under Torque's. */
    static final Set<String> EXTENSIONS = Set.of(LINKS, ".datablocks", ".cs");

    private Mechanisms() {}

    /** Call this before the scenario's start is added, so that its Initialize finds the assets. */
    static void addTo(
            Content.Builder content, List<TextFile> dataFiles, Program program, List<Diagnostic> diagnostics) {
        List<Source> datablocks = new ArrayList<>();
        List<Source> links = new ArrayList<>();
        for (TextFile file : dataFiles) {
            boolean isLinks = file.path().toLowerCase(Locale.ROOT).endsWith(LINKS);
            (isLinks ? links : datablocks).add(new Source(file.path(), file.text()));
        }
        if (!datablocks.isEmpty()) {
            DatablockFiles.addTo(content, program, datablocks, diagnostics);
        }
        if (usesActiveEffects(program)) {
            ScriptedEffects.addTo(content, program, diagnostics);
        }
        if (!links.isEmpty()) {
            LinkFiles.addTo(content, program, links, diagnostics);
        }
        // A match file can fight without any hook.
        for (BattleCommand command : BattleCommand.values()) {
            content.add(command.command());
        }
        for (Hook hook : Hook.values()) {
            if (program.selector(hook.symbol().name()) != null) {
                ScriptedHooks.addTo(content, program);
                break;
            }
        }
    }

    private static boolean usesActiveEffects(Program program) {
        for (ScriptSyntax script : program.sources()) {
            for (FunctionSyntax function : script.functions()) {
                if (mayDeclareEffect(function.name())) {
                    return true;
                }
            }
            for (ScriptSyntax.Constant constant : script.constants()) {
                if (mayDeclareEffect(constant.name())) {
                    return true;
                }
            }
            // The one function that needs the ticks although there is no effect.
            if (script.source().text().contains("DestroyLater")) {
                return true;
            }
        }
        return false;
    }

    private static boolean mayDeclareEffect(String name) {
        int length = ScriptedEffects.PREFIX.length();
        return name.startsWith(ScriptedEffects.PREFIX)
                && name.length() > length
                && Character.isUpperCase(name.charAt(length));
    }

    /** For script functions: issues a command on an object, or else on the caller. Nil if there is neither. */
    public static @Nullable Object issue(Context context, Command command, @Nullable SimObject target, Args args) {
        SimObject object = context.orSelf(target);
        return object == null || object.isDeleted() ? null : object.call(command, args);
    }
}
