package dev.fxreplay.replayer.synctest;

import dev.fxreplay.sim.ContentPack;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.security.CodeSource;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Defines anew the classes of the jars and folders that hold some packs, so that their statics start afresh. */
final class Isolation extends ClassLoader {
    /** A jar may hold a pack and the simulator both, and there must be only one simulator. */
    private static final List<String> SHARED = List.of("dev.fxreplay.sim.", "dev.fxreplay.script.");

    private final Set<String> origins;

    private Isolation(List<Class<? extends ContentPack>> packs) {
        super(packs.get(0).getClassLoader());
        origins = packs.stream().map(Isolation::origin).filter(Objects::nonNull).collect(Collectors.toSet());
    }

    static List<Class<? extends ContentPack>> reload(List<Class<? extends ContentPack>> packs) {
        if (packs.isEmpty()) {
            return packs;
        }
        Isolation loader = new Isolation(packs);
        return packs.stream().<Class<? extends ContentPack>>map(loader::copyOf).toList();
    }

    private Class<? extends ContentPack> copyOf(Class<? extends ContentPack> pack) {
        try {
            return loadClass(pack.getName()).asSubclass(ContentPack.class);
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException(
                    "the packs must come from one class loader, which " + pack + " does not", e);
        }
    }

    private static @Nullable String origin(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        return source == null ? null : String.valueOf(source.getLocation());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> known = findLoadedClass(name);
            if (known != null) {
                return known;
            }
            Class<?> original = getParent().loadClass(name);
            if (!origins.contains(origin(original)) || SHARED.stream().anyMatch(name::startsWith)) {
                return original;
            }
            URL file = Objects.requireNonNull(getResource(name.replace('.', '/') + ".class"));
            try (InputStream in = file.openStream()) {
                byte[] bytes = in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length, original.getProtectionDomain());
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }
}
