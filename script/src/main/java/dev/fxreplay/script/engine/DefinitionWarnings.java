package dev.fxreplay.script.engine;

import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.link.Script;
import dev.fxreplay.script.pack.DefinitionFolder;
import dev.fxreplay.script.pack.Pack;
import dev.fxreplay.script.pack.Section;
import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds entries of DefCore.txt that the game reads otherwise than their author meant. */
public final class DefinitionWarnings {
    private final List<Diagnostic> warnings = new ArrayList<>();

    private DefinitionWarnings() {}

    public static List<Diagnostic> of(Pack pack, Program program) {
        DefinitionWarnings found = new DefinitionWarnings();
        for (DefinitionFolder folder : pack.definitions()) {
            found.checkCategory(folder.core());
            found.checkTimerCall(folder.core(), program.script(Id.of(folder.id())));
            if (folder.physical() != Section.EMPTY) {
                found.checkPhysicals(folder.physical());
            }
        }
        return found.warnings;
    }

    private void checkCategory(Section core) {
        for (String part : core.text("Category", "").split("\\|", -1)) {
            String flag = part.strip();
            if (!flag.isEmpty() && !Character.isDigit(flag.charAt(0)) && DefCore.flagIndex("Category", flag) < 0) {
                warn(core, "Category", flag + " is no category, and is left out");
            }
        }
    }

    private void checkTimerCall(Section core, @Nullable Script script) {
        String name = core.text("TimerCall", "");
        if (!name.isEmpty() && !name.startsWith("~") && (script == null || script.own(name) == null)) {
            warn(core, "TimerCall", "the definition's script has no function " + name);
        }
    }

    private void checkPhysicals(Section physicals) {
        for (Physical physical : Physical.ALL) {
            String text = physicals.text(physical.key, "0");
            String read = Integer.toString(physicals.number(physical.key, 0));
            if (!text.equals(read)) {
                warn(physicals, physical.key, "this reads as " + read + "; write a plain whole number");
            }
        }
    }

    private void warn(Section section, String key, String message) {
        String line = key + "=" + section.text(key, "");
        warnings.add(new Diagnostic(Diagnostic.Severity.WARNING, section.path(), section.line(key), 0, message, line));
    }
}
