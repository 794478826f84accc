package dev.fxreplay.script;

import dev.fxreplay.script.pack.ContentException;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.ContentPack;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.zip.ZipFile;

/** Adds the Java content of jars. They share one class loader, so one may be a library of another. */
final class Jars extends URLClassLoader {
    private static final String SERVICES = "META-INF/services/" + ContentPack.class.getName();

    private Jars() {
        super(new URL[0], ContentPack.class.getClassLoader());
    }

    static void addTo(Content.Builder content, List<Path> paths) {
        // Never closed: effects load their classes as they first run.
        Jars loader = new Jars();
        String names = String.join(", ", paths.stream().map(Path::toString).toList());
        boolean anyPack = false;
        for (Path path : paths) {
            try (ZipFile jar = new ZipFile(path.toFile())) {
                anyPack |= jar.getEntry(SERVICES) != null;
                loader.addURL(path.toUri().toURL());
            } catch (IOException e) {
                throw new ContentException(path.toString(), "is not a readable jar: " + e.getMessage());
            }
        }
        if (!anyPack) {
            throw new ContentException(names, "lists no content; name your ContentPack classes in " + SERVICES);
        }
        try {
            for (ContentPack pack : ServiceLoader.load(ContentPack.class, loader)) {
                content.add(pack);
            }
        } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
            String cause = e.getCause() == null ? "" : ", caused by " + e.getCause();
            throw new ContentException(names, "a ContentPack failed to load: " + e + cause);
        }
    }

    /** Packs on the application's own class path were not asked for. */
    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        return name.equals(SERVICES) ? findResources(name) : super.getResources(name);
    }
}
