package dev.fxreplay.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdInputStream;
import com.google.protobuf.ByteString;
import dev.fxreplay.recorder.schema.Excerpt;
import dev.fxreplay.recorder.schema.Frame;
import dev.fxreplay.recorder.schema.Kind;
import dev.fxreplay.recorder.schema.Piece;
import dev.fxreplay.sim.event.SourceMap;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import net.openhft.chronicle.queue.ChronicleQueue;
import net.openhft.chronicle.queue.ExcerptTailer;
import net.openhft.chronicle.queue.impl.single.SingleChronicleQueueBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the hand-written codec against the classes that protoc generates, in both directions. */
class SchemaTest {
    @TempDir
    Path folder;

    private static List<Excerpt> tail(Path journal) throws IOException {
        List<Excerpt> excerpts = new ArrayList<>();
        List<byte[]> documents = new ArrayList<>();
        try (ChronicleQueue queue =
                SingleChronicleQueueBuilder.binary(journal).readOnly(true).build()) {
            ExcerptTailer tailer = queue.createTailer();
            while (tailer.readBytes(bytes -> documents.add(bytes.toByteArray()))) {
                excerpts.add(Excerpt.parseFrom(documents.remove(0)));
            }
        }
        return excerpts;
    }

    private static List<Excerpt> unzip(Path archive) throws IOException {
        List<Excerpt> excerpts = new ArrayList<>();
        try (InputStream in = new ZstdInputStream(Files.newInputStream(archive))) {
            for (Excerpt next = Excerpt.parseDelimitedFrom(in); next != null; next = Excerpt.parseDelimitedFrom(in)) {
                excerpts.add(next);
            }
        }
        return excerpts;
    }

    /** An archive of the excerpts as the generated classes write them, with sound checksums. */
    private Path zip(List<Excerpt> excerpts) throws IOException {
        Path path = Files.createTempFile(folder, "stock", ".fxr");
        try (FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE);
                ArchiveWriter writer = new ArchiveWriter(file)) {
            for (int i = 0; i < excerpts.size(); i++) {
                Excerpt.Builder excerpt = excerpts.get(i).toBuilder().setSequence(i);
                byte[] rest = excerpt.clearChecksum().build().toByteArray();
                byte[] all = excerpt.setChecksum(Disk.checksum(rest, 0, rest.length))
                        .build()
                        .toByteArray();
                WireWriter out = new WireWriter();
                out.raw(all, 0, all.length);
                writer.append(out, null);
            }
            writer.flush();
        }
        return path;
    }

    private List<Excerpt> sample() throws IOException {
        return unzip(Sampler.record(folder.resolve("a.fxr"), Detail.FULL));
    }

    @Test
    void aPlainTailerAndGeneratedClassesReadAJournal() throws IOException {
        List<Excerpt> excerpts = tail(Sampler.record(folder.resolve("journal"), Detail.FULL));
        assertThat(excerpts).isEqualTo(sample());
        assertThat(excerpts)
                .extracting(excerpt -> excerpt.getSequence() + " " + excerpt.getBodyCase())
                .containsExactly("0 HEADER", "1 FRAME", "2 FRAME", "3 SNAPSHOT", "4 FRAME", "5 END");

        var header = excerpts.get(0).getHeader();
        assertThat(header.getSeed()).isEqualTo(Long.MIN_VALUE);
        assertThat(header.getRules()).isEqualTo("legacyclonk");
        assertThat(header.getContentRootsList()).containsExactly("Zauber", "../effects.jar");
        assertThat(header.getContentFiles(0).getEmbedded().toStringUtf8()).isEqualTo("func Main() {}");

        Frame frame = excerpts.get(4).getFrame();
        IntFunction<String> text = number -> frame.getTexts(number - 1).toStringUtf8();
        assertThat(List.of(frame.getNumber(), frame.getStateHash(), frame.getChainHash()))
                .containsExactly(2, -2L, 4L);
        assertThat(text.apply(frame.getInputs(0).getName())).isEqualTo("Cast");
        assertThat(frame.getCallsList())
                .extracting(call -> text.apply(call.getName()) + " " + call.getObject() + " " + call.getEffect())
                .containsExactly("AddEffect 3 0", "EffectCall 0 4");
        assertThat(frame.getCalls(0).getArgsList()).startsWith(0L, 2L, 256L);
        var start = frame.getShapes(2);
        assertThat(start.getKind()).isEqualTo(Kind.KIND_CALLBACK);
        assertThat(text.apply(start.getEffectName())).isEqualTo("Heal");
        assertThat(text.apply(start.getPosition().getFile())).isEqualTo("Zauber/Heilung.c");
        assertThat(start.getPosition().getLine()).isEqualTo(12);
        assertThat(excerpts.get(5).getEnd().getReason().name()).isEqualTo("REASON_ABORTED");
    }

    @Test
    void aPlainTailerCrossesBlocksAndJoinsPieces() throws IOException {
        byte[] script = new byte[20 << 20];
        new Random(1).nextBytes(script);
        ContentFiles content = new ContentFiles(List.of(), List.of(new ContentFile("a.c", folder, "", script)));
        Path journal = folder.resolve("journal");
        Skirmish.record(
                Skirmish.recorder(journal).header(Skirmish.header().withContent(content)), Skirmish.content(), 3);
        ByteString joined = ByteString.EMPTY;
        for (Excerpt excerpt : tail(journal)) {
            joined = joined.concat(excerpt.getPiece().getData());
        }
        ByteString embedded =
                Excerpt.parseFrom(joined).getHeader().getContentFiles(0).getEmbedded();
        assertThat(embedded.equals(ByteString.copyFrom(script))).isTrue();
        assertThat(Skirmish.events(journal)).isEqualTo(Skirmish.events(3));
    }

    @Test
    void whatGeneratedClassesWriteIsReadToo() throws IOException {
        Path stock = zip(sample());
        assertThat(Skirmish.events(stock)).isEqualTo(Sampler.events());
    }

    @Test
    void aFrameVerifiesHoweverItIsCut() throws IOException {
        List<Excerpt> excerpts = sample();
        Frame whole = excerpts.get(1).getFrame();
        Frame first = whole.toBuilder()
                .setMore(true)
                .clearCalls()
                .clearEvents()
                .addEvents(whole.getEvents(0))
                .build();
        Frame second = whole.toBuilder()
                .setRestart(false)
                .clearTexts()
                .clearShapes()
                .clearInputs()
                .clearEvents()
                .addAllEvents(whole.getEventsList().subList(1, whole.getEventsCount()))
                .build();
        excerpts.set(1, Excerpt.newBuilder().setFrame(first).build());
        excerpts.add(2, Excerpt.newBuilder().setFrame(second).build());
        try (Recording recording = Recording.open(zip(excerpts))) {
            Verifier verifier = new Verifier(recording.frames(), SourceMap.NONE);
            for (RecordedFrame frame = verifier.next(); frame != null; frame = verifier.next()) {
                Sampler.tell(frame.number(), verifier.sink());
            }
            assertThat(verifier.framesMatched()).isEqualTo(Sampler.FRAMES);
        }
    }

    @Test
    void aNewerVersionIsRefusedByName() throws IOException {
        Excerpt.Builder header = sample().get(0).toBuilder();
        header.getHeaderBuilder().setFormatVersion(2);
        Path newer = zip(List.of(header.build()));
        assertThatThrownBy(() -> Recording.open(newer))
                .hasMessageEndingWith(
                        "has format version 2, and this fxreplay reads only version 1; use a newer fxreplay");
    }

    @Test
    void aMissingFrameIsDamage() throws IOException {
        List<Excerpt> excerpts = unzip(Skirmish.record(folder.resolve("a.fxr"), 5));
        excerpts.remove(5);
        Path gap = zip(excerpts);
        assertThatThrownBy(() -> Skirmish.events(gap)).hasMessageContaining("damaged at frame 4");
    }

    @Test
    void anOversizedMessageIsRefusedBeforeItIsRead() throws IOException {
        // The tag of a frame, and a length of 1 GiB.
        Piece piece = Piece.newBuilder()
                .setMore(true)
                .setData(ByteString.fromHex("228080808004"))
                .build();
        Path path = zip(
                List.of(sample().get(0), Excerpt.newBuilder().setPiece(piece).build()));
        assertThatThrownBy(() -> Skirmish.events(path)).hasMessageContaining("larger than 64 MiB");
    }

    @ParameterizedTest
    @CsvSource({"1000, does not decompress to its stated size", "2000000000, larger than 2 MiB"})
    void aCompressionBombIsRefused(int statedSize, String message) throws IOException {
        byte[] bomb = Zstd.compress(new byte[16 << 20]);
        ByteBuffer header = Disk.littleEndian(ArchiveReader.BLOCK_HEADER_BYTES);
        header.putInt(ArchiveReader.BLOCK_MAGIC).putInt(48).putInt(bomb.length).putInt(statedSize);
        header.putInt(Disk.checksum(bomb, 0, bomb.length)).put(new byte[Checkpoint.BYTES]);
        Path path = zip(sample().subList(0, 2));
        Files.write(path, Disk.seal(header).array(), StandardOpenOption.APPEND);
        Files.write(path, bomb, StandardOpenOption.APPEND);
        assertThatThrownBy(() -> Skirmish.events(path)).hasMessageContainingAll("damaged at frame 1", message);
    }

    /** A faulty writer gives wrong messages under right checksums. */
    @Test
    void malformedMessagesGiveErrorsAndNothingWorse() throws IOException {
        List<Excerpt> sound = sample();
        Random random = new Random(3);
        Path path = folder.resolve("changed.fxr");
        int refused = 0;
        for (int round = 0; round < Integer.getInteger("fxreplay.changes", 400); round++) {
            try (RecordingWriter writer = new RecordingWriter(path, Skirmish.header(), true, false, Durability.NEVER)) {
                byte[] snapshot = sound.get(3).getSnapshot().toByteArray();
                byte[] frame = sound.get(4).getFrame().toByteArray();
                byte[] victim = round % 4 == 0 ? snapshot : frame;
                victim[random.nextInt(victim.length)] = (byte) random.nextInt();
                writer.write(Schema.ExcerptTag.SNAPSHOT, snapshot, 0, snapshot.length);
                writer.write(Schema.ExcerptTag.FRAME, frame, 0, frame.length);
                writer.finish(Ending.STOPPED);
            }
            try (Recording recording = Recording.open(path)) {
                recording.snapshotAtOrBefore(1);
                Verifier verifier = new Verifier(recording.frames(), SourceMap.NONE);
                RecordedFrame frame = verifier.next();
                if (frame != null) {
                    Sampler.tell(2, verifier.sink());
                    frame.inputs();
                    frame.events();
                }
            } catch (RecordingException error) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(20);
    }
}
