package dev.fxreplay.script;

import dev.fxreplay.script.engine.DefinitionWarnings;
import dev.fxreplay.script.engine.Engine;
import dev.fxreplay.script.link.Linker;
import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.pack.ContentException;
import dev.fxreplay.script.pack.DefinitionFolder;
import dev.fxreplay.script.pack.Entry;
import dev.fxreplay.script.pack.Pack;
import dev.fxreplay.script.pack.TextFile;
import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.sim.Content;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Content arguments, loaded: what a match runs on, the files that it came from, and what is wrong with them. */
public final class Contents {
    /** Further kinds of text file, by extension. They arrive in {@link Pack#dataFiles()}. */
    private static final Set<String> DATA_EXTENSIONS = Mechanisms.EXTENSIONS;

    private final Pack pack;
    private final Program program;
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private final Content content;

    private Contents(Pack pack, boolean coverage) {
        this.pack = pack;
        Linker linker = Engine.linker(pack);
        program = (coverage ? linker.withCoverage() : linker).link();
        diagnostics.addAll(DefinitionWarnings.of(pack, program));
        diagnostics.addAll(program.diagnostics());
        Content.Builder builder = Content.builder();
        if (!pack.jars().isEmpty()) {
            Jars.addTo(builder, pack.jars());
        }
        Mechanisms.addTo(builder, pack.dataFiles(), program, diagnostics);
        Engine.addTo(builder, pack, program);
        content = builder.build();
    }

    /**
     * Loads scripts, definition, scenario and system folders, packed groups and jars, in order. Mistakes in scripts are
     * not thrown: see {@link #diagnostics()}.
     *
     * @throws ContentException if an argument is missing, damaged or of no known kind
     */
    public static Contents load(List<Path> paths) {
        return load(paths, false);
    }

    /** As {@link #load(List)}. With coverage, scripts report each branch that they take to {@code World.reach}. */
    public static Contents load(List<Path> paths, boolean coverage) {
        List<Entry> roots = new ArrayList<>();
        for (Path path : paths) {
            roots.add(Entry.onDisk(path));
        }
        return new Contents(Pack.read(roots, DATA_EXTENSIONS), coverage);
    }

    /** As {@link #load(List)}. */
    public static Contents load(Path... paths) {
        return load(List.of(paths));
    }

    /**
     * Loads from memory, as from the scripts that a recording carries. It never loads Java code.
     *
     * @param roots the content arguments in order: each a key of {@code files}, or a folder above some keys
     * @param files the bytes of each file, by a path with {@code /} between its names
     */
    public static Contents load(List<String> roots, Map<String, byte[]> files) {
        return new Contents(Pack.read(Entry.inMemory(roots, files), DATA_EXTENSIONS), false);
    }

    /**
     * What to start a world with.
     *
     * @throws IllegalStateException listing the errors, if there are any
     */
    public Content content() {
        if (hasErrors()) {
            StringBuilder message = new StringBuilder("the content has errors:");
            for (Diagnostic error : errors()) {
                message.append('\n').append(error);
            }
            throw new IllegalStateException(message.toString());
        }
        return content;
    }

    /** The linked scripts, also if they have errors. */
    public Program program() {
        return program;
    }

    /** What the folder of each definition says, DefCore.txt included. */
    public List<DefinitionFolder> definitions() {
        return pack.definitions();
    }

    /** Every text file that was used, in load order. Each path starts with that of its content argument. */
    public List<TextFile> files() {
        return pack.files();
    }

    /** The jars among the arguments. */
    public List<Path> jars() {
        return pack.jars();
    }

    /** Errors and warnings. */
    public List<Diagnostic> diagnostics() {
        return List.copyOf(diagnostics);
    }

    /** The diagnostics that keep the content from running. */
    public List<Diagnostic> errors() {
        List<Diagnostic> errors = new ArrayList<>();
        for (Diagnostic diagnostic : diagnostics) {
            if (diagnostic.isError()) {
                errors.add(diagnostic);
            }
        }
        return errors;
    }

    public boolean hasErrors() {
        return !errors().isEmpty();
    }
}
