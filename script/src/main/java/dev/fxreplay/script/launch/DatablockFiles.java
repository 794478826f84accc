package dev.fxreplay.script.launch;

import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.script.syntax.Source;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.launch.Datablock;
import dev.fxreplay.sim.launch.DatablockException;
import dev.fxreplay.sim.launch.Datablocks;
import dev.fxreplay.sim.launch.Spell;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Loads datablock files as content. */
public final class DatablockFiles {
    /** {@code <Datablock>Preactivate(spell, caster, target)}, which must return true for the launch to go on. */
    private record ScriptHook(ScriptFunction function) implements Datablocks.Preactivate {
        @Override
        public boolean preactivate(Spell spell) {
            return Conversions.truthOf(
                    function.call(spell.object().world(), null, spell.object(), spell.caster(), spell.target()));
        }

        @Override
        public int site() {
            return function.site();
        }
    }

    private DatablockFiles() {}

    /** Reads the files in order. After any error in {@code diagnostics} it gives no datablocks. */
    public static Datablocks read(List<Source> files, List<Diagnostic> diagnostics) {
        Map<String, Datablock> declared = new LinkedHashMap<>();
        List<Diagnostic> errors = new ArrayList<>();
        for (Source file : files) {
            new DatablockParser(file, declared, errors).parse();
        }
        try {
            return errors.isEmpty() ? Datablocks.of(declared.values()) : Datablocks.of();
        } catch (DatablockException e) {
            SourcePosition place = Objects.requireNonNull(e.position());
            Source file = files.stream()
                    .filter(each -> each.path().equals(place.file()))
                    .findFirst()
                    .orElseThrow();
            errors.add(new Diagnostic(
                    Diagnostic.Severity.ERROR, place.file(), place.line(), 0, e.reason(), file.line(place.line())));
            return Datablocks.of();
        } finally {
            diagnostics.addAll(errors);
        }
    }

    /** Adds the datablocks, with the program's hooks. */
    public static void addTo(
            Content.Builder content, Program program, List<Source> files, List<Diagnostic> diagnostics) {
        Datablocks datablocks = read(files, diagnostics);
        for (Datablock datablock : datablocks.all()) {
            if (program.scenario().find(datablock.name() + "Preactivate") instanceof ScriptFunction function) {
                datablocks = datablocks.onPreactivate(datablock, new ScriptHook(function));
            }
        }
        content.add(datablocks);
    }
}
