package dev.fxreplay.script.pack;

import dev.fxreplay.script.pack.Pack.Role;
import dev.fxreplay.script.pack.Pack.Script;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Walks content arguments in the game's order: a folder's own definition, those inside it, then its System.c4g. */
final class PackReader {
    private static final int MAX_DEPTH = 32;

    private final Set<String> dataExtensions;
    private final List<Script> scripts = new ArrayList<>();
    private final List<DefinitionFolder> definitions = new ArrayList<>();
    private final List<TextFile> dataFiles = new ArrayList<>();
    private final List<Path> jars = new ArrayList<>();
    private final List<TextFile> files = new ArrayList<>();

    PackReader(Set<String> dataExtensions) {
        this.dataExtensions = dataExtensions;
    }

    Pack read(List<Entry> roots) {
        for (Entry root : roots) {
            int before = files.size() + jars.size();
            if (!readKnownKind(root)) {
                readUnnamedKind(root);
            }
            if (files.size() + jars.size() == before) {
                throw new ContentException(root.path(), "holds no scripts or definitions");
            }
        }
        return toPack();
    }

    private boolean readKnownKind(Entry entry) {
        switch (entry.extension()) {
            case ".c" -> {
                TextFile script = entry.text();
                files.add(script);
                scripts.add(new Script(Role.SCENARIO, "", script));
            }
            case ".c4d", ".c4f" -> readDefinitions(entry, 0);
            case ".c4s" -> readScenario(new Folder(entry.children()));
            case ".c4g" -> readSystem(entry);
            case ".jar" -> {
                if (!(entry instanceof DiskEntry jar)) {
                    throw new ContentException(entry.path(), "Java code is never loaded from a recording");
                }
                jars.add(jar.file());
            }
            default -> {
                return readData(entry);
            }
        }
        return true;
    }

    /** A folder without a telling extension is a definition, a scenario, or a list of content arguments. */
    private void readUnnamedKind(Entry entry) {
        if (!entry.isFolder()) {
            Set<String> known = new TreeSet<>(dataExtensions);
            known.addAll(List.of(".c", ".c4d", ".c4s", ".c4g", ".jar"));
            throw new ContentException(
                    entry.path(), "is not content: the name must end in " + String.join(", ", known));
        }
        Folder folder = new Folder(entry.children());
        if (folder.find("defcore.txt") != null) {
            readDefinitions(entry, 0);
        } else if (folder.find("script.c") != null) {
            readScenario(folder);
        } else {
            for (Entry child : folder.entries) {
                // Code outside the sandbox runs only when it is named.
                if (!child.extension().equals(".jar")) {
                    readKnownKind(child);
                }
            }
        }
    }

    private boolean readData(Entry entry) {
        boolean wanted = dataExtensions.contains(entry.extension());
        if (wanted) {
            TextFile file = entry.text();
            files.add(file);
            dataFiles.add(file);
        }
        return wanted;
    }

    private void readDefinitions(Entry entry, int depth) {
        checkDepth(entry, depth);
        Folder folder = new Folder(entry.children());
        Entry defCore = folder.find("particle.txt") == null ? folder.find("defcore.txt") : null;
        if (defCore != null) {
            DefinitionFolder definition = folder.definition(defCore);
            definitions.add(definition);
            if (definition.script() != null) {
                scripts.add(new Script(Role.DEFINITION, definition.id(), definition.script()));
            }
            files.addAll(folder.used);
        }
        readInside(folder, depth);
        if (defCore == null) {
            readSystemIn(folder);
        }
    }

    private void readScenario(Folder folder) {
        readInside(folder, 0);
        TextFile script = folder.script();
        if (script != null) {
            scripts.add(new Script(Role.SCENARIO, "", script));
        }
        files.addAll(folder.used);
        readSystemIn(folder);
    }

    private void readInside(Folder folder, int depth) {
        List<Entry> inner = new ArrayList<>();
        for (Entry entry : folder.entries) {
            if (entry.extension().equals(".c4d")) {
                inner.add(entry);
            } else {
                readData(entry);
            }
        }
        for (Entry entry : inner) {
            readDefinitions(entry, depth + 1);
        }
    }

    private void readSystemIn(Folder folder) {
        Entry system = folder.find("system.c4g");
        if (system != null) {
            readSystem(system);
        }
    }

    private void readSystem(Entry system) {
        Folder folder = new Folder(system.children());
        for (Entry entry : folder.entries) {
            if (entry.extension().equals(".c")) {
                scripts.add(new Script(Role.SYSTEM, "", folder.translate(folder.read(entry))));
            } else {
                readData(entry);
            }
        }
        files.addAll(folder.used);
    }

    private Pack toPack() {
        Map<String, DefinitionFolder> lastById = new LinkedHashMap<>();
        for (DefinitionFolder definition : definitions) {
            lastById.put(definition.id(), definition);
        }
        return new Pack(
                List.copyOf(scripts),
                List.copyOf(lastById.values()),
                List.copyOf(dataFiles),
                List.copyOf(jars),
                List.copyOf(files));
    }

    static void checkDepth(Entry folder, int depth) {
        if (depth > MAX_DEPTH) {
            throw new ContentException(folder.path(), "folders are nested deeper than the limit of " + MAX_DEPTH);
        }
    }
}
