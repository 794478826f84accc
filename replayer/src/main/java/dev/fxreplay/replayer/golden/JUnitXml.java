package dev.fxreplay.replayer.golden;

import dev.fxreplay.replayer.golden.Outcome.Status;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Results in the report format of Ant and Surefire. */
final class JUnitXml {
    private static final String SUITE = "fxreplay.goldens";

    /** XML 1.0 cannot hold these even as references, and the JDK's writer would let them through. */
    private static final Pattern FORBIDDEN =
            Pattern.compile("[^\\t\\n\\r\\x{20}-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private JUnitXml() {}

    static void write(Results results, Path file) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        try (Writer out = Files.newBufferedWriter(file)) {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", SUITE);
            xml.writeAttribute("tests", String.valueOf(results.outcomes().size()));
            xml.writeAttribute("failures", String.valueOf(results.count(Status.DIVERGED)));
            xml.writeAttribute("errors", String.valueOf(results.count(Status.UNUSABLE)));
            xml.writeAttribute("skipped", "0");
            xml.writeAttribute("time", seconds(results.time()));
            for (Outcome outcome : results.outcomes()) {
                xml.writeCharacters("\n  ");
                testCase(outcome, xml);
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.flush();
            out.write('\n');
        } catch (XMLStreamException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
    }

    private static void testCase(Outcome outcome, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", SUITE);
        xml.writeAttribute("name", legal(outcome.recording().toString().replace(File.separatorChar, '/')));
        xml.writeAttribute("time", seconds(outcome.time()));
        if (outcome.status() != Status.PASSED) {
            xml.writeStartElement(outcome.status() == Status.DIVERGED ? "failure" : "error");
            xml.writeAttribute("type", legal(outcome.cause()));
            xml.writeAttribute("message", legal(outcome.headline()));
            xml.writeCharacters(legal(outcome.text()));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String legal(String text) {
        return FORBIDDEN.matcher(text).replaceAll("\uFFFD");
    }

    private static String seconds(Duration time) {
        return String.format(Locale.ROOT, "%.3f", time.toNanos() / 1e9);
    }
}
