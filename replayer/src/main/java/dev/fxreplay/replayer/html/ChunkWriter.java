package dev.fxreplay.replayer.html;

import com.google.protobuf.CodedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Streams marks into the page as compressed chunks, of which a browser unpacks only those in view. */
final class ChunkWriter {
    private final Writer page;
    private final int side;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final CodedOutputStream out = CodedOutputStream.newInstance(bytes);
    private final Map<String, Integer> texts = new HashMap<>();
    private int marks;

    ChunkWriter(Writer page, int side) {
        this.page = page;
        this.side = side;
    }

    /** How many marks the open chunk has. */
    int marks() {
        return marks;
    }

    ChunkWriter mark(Mark mark, int object) {
        marks++;
        return number(mark.code).number(object);
    }

    ChunkWriter number(int value) {
        try {
            out.writeSInt32NoTag(value);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ChunkWriter text(String text) {
        Integer known = texts.putIfAbsent(text, texts.size());
        number(known == null ? texts.size() - 1 : known);
        try {
            if (known == null) {
                out.writeStringNoTag(text);
            }
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void finishChunk(int firstFrame, int lastFrame) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try {
            out.flush();
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (DeflaterOutputStream deflating = new DeflaterOutputStream(packed, deflater, 1 << 16)) {
                bytes.writeTo(deflating);
            }
            page.write("<script type=\"application/octet-stream\" data-side=\"" + side + "\" data-first=\"" + firstFrame
                    + "\" data-last=\"" + lastFrame + "\">");
            page.write(Base64.getEncoder().encodeToString(packed.toByteArray()));
            page.write("</script>\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        bytes.reset();
        texts.clear();
        marks = 0;
    }
}
