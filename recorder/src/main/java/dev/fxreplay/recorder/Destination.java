package dev.fxreplay.recorder;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** The place of a new recording: claims it, refuses to destroy anything unasked, and publishes a staged one. */
final class Destination {
    /** Ends the name of a staged recording, which no search for recordings finds. */
    static final String STAGING_SUFFIX = ".partial";

    private static final Set<String> JOURNAL_FILES = Set.of(
            JournalReader.QUEUE_FILE,
            JournalReader.METADATA_FILE,
            JournalReader.CHECKPOINT_FILE,
            JournalReader.LOCK_FILE);

    private final Path given;
    private final boolean archive;
    private final boolean overwrite;
    private final Path folder;
    private final Path target;
    /** Where the bytes go: the target, or a name beside it. */
    private final Path working;

    private final WriterLock lock;

    Destination(Path given, boolean overwrite, boolean staged) throws IOException {
        this.given = given;
        this.archive = Recording.isArchiveName(given);
        this.overwrite = overwrite;
        if (!archive) {
            ChronicleFlags.require(given);
        }
        Path absolute = given.toAbsolutePath().normalize();
        Path parent = absolute.getParent();
        if (parent == null) {
            throw new RecordingException(given, "is no place for a recording");
        } else if (!Files.isDirectory(parent)) {
            Files.createDirectories(parent);
        }
        folder = Recording.folderOf(absolute);
        target = Files.exists(absolute)
                ? absolute.toRealPath()
                : parent.toRealPath().resolve(absolute.getFileName());
        boolean occupied = checkTarget();
        working = staged || (archive && occupied) ? beside() : target;
        lock = archive ? acquire(working, StandardOpenOption.CREATE_NEW) : claimJournal();
    }

    /** The folder that the content's paths are relative to. */
    Path folder() {
        return folder;
    }

    ContainerWriter openContainer() throws IOException {
        return archive ? new ArchiveWriter(lock.file()) : new JournalWriter(working);
    }

    /** Refuses a target that must not be replaced, and says whether there is anything to replace. */
    private boolean checkTarget() throws IOException {
        if (!Files.exists(target)) {
            return false;
        } else if (WriterLock.isHeld(archive ? target : target.resolve(JournalReader.LOCK_FILE))) {
            throw busy();
        } else if (archive ? !Files.isRegularFile(target) : !isJournalOrEmpty(target)) {
            throw new RecordingException(
                    given,
                    "exists and is not " + (archive ? "an archive" : "a journal")
                            + ", so it is left alone; choose another name"
                            + (archive ? "" : " (an archive's name ends in .fxr)"));
        }
        boolean occupied = archive || Files.exists(target.resolve(JournalReader.QUEUE_FILE));
        if (occupied && !overwrite) {
            throw new RecordingException(given, "already exists; choose another name, or replace it with --force");
        }
        return occupied;
    }

    private static boolean isJournalOrEmpty(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return false;
        }
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
            for (Path entry : entries) {
                if (!JOURNAL_FILES.contains(entry.getFileName().toString())) {
                    return false;
                }
            }
        }
        return true;
    }

    private WriterLock claimJournal() throws IOException {
        Files.createDirectories(working);
        WriterLock claimed = acquire(working.resolve(JournalReader.LOCK_FILE), StandardOpenOption.CREATE);
        try {
            if (!overwrite && Files.exists(working.resolve(JournalReader.QUEUE_FILE))) {
                throw busy();
            }
            for (String name : JOURNAL_FILES) {
                if (!name.equals(JournalReader.LOCK_FILE)) {
                    Files.deleteIfExists(working.resolve(name));
                }
            }
            return claimed;
        } catch (IOException | RecordingException failure) {
            claimed.close();
            throw failure;
        }
    }

    private WriterLock acquire(Path file, StandardOpenOption creation) throws IOException {
        WriterLock acquired = WriterLock.tryAcquire(file, creation);
        if (acquired == null) {
            throw busy();
        }
        return acquired;
    }

    private RecordingException busy() {
        return new RecordingException(given, "another recorder is writing it");
    }

    private Path beside() {
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        return target.resolveSibling("." + target.getFileName() + "." + unique + STAGING_SUFFIX);
    }

    /** Forces the recording's name to disk, so that its data can be found after a power cut. */
    void forceName() throws IOException {
        if (!archive) {
            Disk.forceFolder(Files.exists(working) ? working : target);
        }
        Disk.forceFolder(Objects.requireNonNull(target.getParent()));
    }

    /** Frees the place, and moves a staged recording there. */
    void publish() throws IOException {
        lock.close();
        if (working.equals(target)) {
            return;
        }
        checkTarget();
        if (archive || !Files.exists(target)) {
            Files.move(working, target, StandardCopyOption.ATOMIC_MOVE);
            return;
        }
        // One rename cannot replace a folder.
        Path old = Files.move(target, beside(), StandardCopyOption.ATOMIC_MOVE);
        try {
            Files.move(working, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            Files.move(old, target, StandardCopyOption.ATOMIC_MOVE);
            throw failure;
        }
        delete(old);
    }

    /** Frees the place. A staged recording is deleted, and so is any if {@code worthless}. */
    void abandon(boolean worthless) throws IOException {
        lock.close();
        if (worthless || !working.equals(target)) {
            delete(working);
        }
    }

    private void delete(Path recording) throws IOException {
        if (!archive) {
            for (String name : JOURNAL_FILES) {
                Files.deleteIfExists(recording.resolve(name));
            }
        }
        Files.deleteIfExists(recording);
    }
}
