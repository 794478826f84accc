package dev.fxreplay.replayer;

import dev.fxreplay.recorder.ContentFile;
import dev.fxreplay.recorder.ContentFiles;
import dev.fxreplay.recorder.Header;
import dev.fxreplay.replayer.report.Change;
import dev.fxreplay.sim.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the differences in what two runs were made from. */
public final class Changes {
    private Changes() {}

    /** The settings, content files and builds that differ. */
    public static List<Change> between(Header first, Header second) {
        List<Change> changes = new ArrayList<>();
        Settings a = first.settings();
        Settings b = second.settings();
        addIfChanged(changes, Change.Subject.SETTING, "seed", a.seed(), b.seed());
        addIfChanged(changes, Change.Subject.SETTING, "rules", a.rules(), b.rules());
        addIfChanged(changes, Change.Subject.SETTING, "steps a frame", a.stepsPerFrame(), b.stepsPerFrame());
        changes.addAll(between(first.content(), second.content()));
        addIfChanged(changes, Change.Subject.BUILD, "build", first.build(), second.build());
        return changes;
    }

    /** The files that changed, came or went. Content that lists no files is not known to differ. */
    public static List<Change> between(ContentFiles first, ContentFiles second) {
        List<Change> changes = new ArrayList<>();
        for (Versions file : changedFiles(first, second)) {
            changes.add(new Change(
                    Change.Subject.FILE,
                    file.name(),
                    file.first == null ? null : file.first.fingerprint(),
                    file.second == null ? null : file.second.fingerprint()));
        }
        List<String> firstOrder = loadOrder(new ContentNames(first.roots()));
        List<String> secondOrder = loadOrder(new ContentNames(second.roots()));
        if (Set.copyOf(firstOrder).equals(Set.copyOf(secondOrder))) {
            addIfChanged(changes, Change.Subject.SETTING, "load order", firstOrder, secondOrder);
        }
        return changes;
    }

    /** One file in two sets of content, of which one may lack it. */
    record Versions(@Nullable ContentFile first, @Nullable ContentFile second) {
        String name() {
            if (first == null || second == null || first.name().equals(second.name())) {
                return Objects.requireNonNull(first == null ? second : first).name();
            }
            return second.name() + " (was " + first.name() + ")";
        }

        boolean differ() {
            return first == null || second == null || !first.fingerprint().equals(second.fingerprint());
        }
    }

    static List<Versions> changedFiles(ContentFiles first, ContentFiles second) {
        List<Versions> files = new ArrayList<>();
        if (first.files().isEmpty() || second.files().isEmpty()) {
            return files;
        }
        Map<String, ContentFile> byName = new LinkedHashMap<>();
        first.files().forEach(file -> byName.put(file.name(), file));
        List<ContentFile> unmatched = new ArrayList<>();
        for (ContentFile file : second.files()) {
            ContentFile partner = byName.remove(file.name());
            if (partner == null) {
                unmatched.add(file);
            } else {
                files.add(new Versions(partner, file));
            }
        }
        // A root under another name, such as old.c and new.c, is still the same content.
        ContentNames firstNames = new ContentNames(first.roots());
        ContentNames secondNames = new ContentNames(second.roots());
        Map<String, ContentFile> byPlace = new LinkedHashMap<>();
        byName.values().forEach(file -> byPlace.put(firstNames.placeOf(file.path()), file));
        boolean sameRoots = first.roots().size() == second.roots().size();
        for (ContentFile file : unmatched) {
            files.add(new Versions(sameRoots ? byPlace.remove(secondNames.placeOf(file.path())) : null, file));
        }
        byPlace.values().forEach(file -> files.add(new Versions(file, null)));
        files.removeIf(file -> !file.differ());
        return files;
    }

    private static List<String> loadOrder(ContentNames names) {
        return names.roots().stream().map(names::ofRoot).toList();
    }

    private static void addIfChanged(List<Change> changes, Change.Subject subject, String name, Object a, Object b) {
        if (!a.equals(b)) {
            changes.add(new Change(subject, name, a.toString(), b.toString()));
        }
    }
}
