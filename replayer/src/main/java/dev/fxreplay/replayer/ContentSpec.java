package dev.fxreplay.replayer;

import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.ContentPack;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.List;

/**
 * Content by name, so that it can be loaded any number of times and in any JVM.
 *
 * @param files scripts, folders and jars, in load order
 * @param packs added after them; each needs a constructor without parameters
 */
public record ContentSpec(List<Path> files, List<Class<? extends ContentPack>> packs) {
    public ContentSpec {
        files = List.copyOf(files);
        packs = List.copyOf(packs);
    }

    public boolean isEmpty() {
        return files.isEmpty() && packs.isEmpty();
    }

    /**
     * Loads the files and makes a new instance of each pack.
     *
     * @throws BadInputException if a file is missing or has errors, or a pack cannot be made
     */
    public MatchContent load() {
        MatchContent loaded = files.isEmpty() ? MatchContent.of(Content.of()) : MatchContent.load(files);
        if (packs.isEmpty()) {
            return loaded;
        }
        Content.Builder content = loaded.content().toBuilder();
        packs.forEach(pack -> content.add(create(pack)));
        return loaded.with(content.build());
    }

    private static ContentPack create(Class<? extends ContentPack> pack) {
        try {
            Constructor<? extends ContentPack> constructor = pack.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (InvocationTargetException thrown) {
            throw new BadInputException("new " + pack.getName() + "() threw " + thrown.getCause(), thrown.getCause());
        } catch (ReflectiveOperationException e) {
            throw new BadInputException(
                    pack.getName() + " must be a top-level or static class with a constructor without parameters", e);
        }
    }
}
