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
import java.util.Set;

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
        if (first.files().isEmpty() || second.files().isEmpty()) {
            return List.of();
        }
        List<Change> changes = new ArrayList<>();
        Map<String, ContentFile> onlyFirst = new LinkedHashMap<>();
        first.files().forEach(file -> onlyFirst.put(file.name(), file));
        List<ContentFile> onlySecond = new ArrayList<>();
        for (ContentFile file : second.files()) {
            ContentFile partner = onlyFirst.remove(file.name());
            if (partner == null) {
                onlySecond.add(file);
            } else {
                addIfChanged(changes, Change.Subject.FILE, file.name(), partner.fingerprint(), file.fingerprint());
            }
        }
        // A root under another name, such as old.c and new.c, is still the same content.
        ContentNames firstNames = new ContentNames(first.roots());
        ContentNames secondNames = new ContentNames(second.roots());
        Map<String, ContentFile> byPlace = new LinkedHashMap<>();
        onlyFirst.values().forEach(file -> byPlace.put(firstNames.placeOf(file.path()), file));
        boolean sameRoots = first.roots().size() == second.roots().size();
        for (ContentFile file : onlySecond) {
            ContentFile partner = sameRoots ? byPlace.remove(secondNames.placeOf(file.path())) : null;
            if (partner == null) {
                changes.add(new Change(Change.Subject.FILE, file.name(), null, file.fingerprint()));
            } else {
                String name = file.name() + " (was " + partner.name() + ")";
                addIfChanged(changes, Change.Subject.FILE, name, partner.fingerprint(), file.fingerprint());
            }
        }
        byPlace.values()
                .forEach(file -> changes.add(new Change(Change.Subject.FILE, file.name(), file.fingerprint(), null)));
        List<String> firstOrder = loadOrder(firstNames);
        List<String> secondOrder = loadOrder(secondNames);
        if (Set.copyOf(firstOrder).equals(Set.copyOf(secondOrder))) {
            addIfChanged(changes, Change.Subject.SETTING, "load order", firstOrder, secondOrder);
        }
        return changes;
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
