package dev.fxreplay.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fxreplay.sim.Rules;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventCollector;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.ObjectRef;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import dev.fxreplay.sim.value.Values;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Every kind of event and value, told to a sink without a simulator. The version 1 recordings among the test resources
 * hold this, so it must never change.
 */
final class Sampler {
    static final SourceMap SOURCES = site -> new SourcePosition("Zauber/Heilung.c", site % 1000, site % 7, "Fx" + site);
    static final Ending ENDING = new Ending(Ending.Reason.ABORTED, "out of steps");
    static final int FRAMES = 3;

    private static final Field VALUE = Field.named("value");
    private static final Field COUNT = IntField.named("count", -1).field();

    static final Snapshot SNAPSHOT = new Snapshot(
            1,
            -1,
            2,
            List.of(
                    new Snapshot.EntityState(0, 0, List.of()),
                    new Snapshot.EntityState(
                            3, 2, List.of(new Snapshot.FieldValue(VALUE, ValueArray.copyOf(values()))))));

    private Sampler() {}

    static Header header(Path folder) {
        Path script = folder.resolve("Zauber/Heilung.c");
        ContentFile file = new ContentFile("Zauber/Heilung.c", script, "f00d", "func Main() {}".getBytes(UTF_8));
        return Header.of(
                        new Settings(Long.MIN_VALUE, Rules.LEGACYCLONK, 12_345),
                        new ContentFiles(List.of(script.getParent(), folder.resolve("../effects.jar")), List.of(file)))
                .withBuild("sampler 1")
                .withNote("peer", "Zoë");
    }

    static List<Object> values() {
        ValueMap map = new ValueMap();
        map.put("b", ValueArray.of(1, null, ValueArray.of()));
        map.put(7, Id.of("HERO"));
        map.put(new ObjectRef(9), null);
        return Arrays.asList(
                0,
                -1,
                64,
                Integer.MIN_VALUE,
                Integer.MAX_VALUE,
                null,
                true,
                false,
                "",
                "HERO",
                Id.of("HERO"),
                new ObjectName("HERO"),
                "ä€😀\0 and half a pair \uD83D",
                "long ".repeat(100),
                -0.0,
                Double.NaN,
                1.5,
                new ObjectRef(Integer.MAX_VALUE),
                map);
    }

    static void tell(int frame, EventSink sink) {
        Tuple all = new Tuple().addAll(values());
        if (frame != 1) {
            sink.input(new Input(frame, "Cast", new ObjectName("ada"), values()));
        }
        if (frame != 1 && sink.wantsDetail()) {
            sink.begin(EventKind.INPUT, Symbol.of("Cast"), 3, 0, null, all, 0);
            sink.begin(EventKind.CALL, Symbol.of("AddEffect"), 3, 0, null, all, 11);
            sink.begin(EventKind.CALLBACK, Symbol.of("Start"), 3, 2, Symbol.of("Heal"), new Tuple(), 12);
            for (Object value : values()) {
                sink.write(VALUE, 3, 2, Values.bits(value), value, 13);
            }
            sink.write(COUNT, 0, 200, Values.intBits(frame), null, (1 << 27) + 1);
            sink.writeElement(VALUE, 70_000, 0, new Tuple().addInt(1).add("key"), Values.TRUE, null, 14);
            sink.draw(-5, 4, 15);
            sink.cue(Symbol.of("Sound"), 3, new Tuple().add("Boom"), 16);
            sink.begin(EventKind.CALL, Symbol.of("EffectCall"), 0, 4, Symbol.of("Heal"), new Tuple(), 0);
            sink.fail("division by zero", 17);
            sink.end(Values.intBits(0), null);
            sink.end(Values.bits("done"), "done");
            sink.end(Values.NIL, null);
        }
        sink.endFrame(frame, -frame, 2L * frame, () -> SNAPSHOT);
    }

    static Path record(Path path, Detail detail) {
        Header header = header(path.getParent()).withDetail(detail);
        try (Recorder recorder =
                Recorder.to(path).header(header).sources(SOURCES).start()) {
            for (int frame = 0; frame < FRAMES; frame++) {
                tell(frame, recorder);
                if (frame == SNAPSHOT.frame() && detail == Detail.FULL) {
                    recorder.snapshot(SNAPSHOT);
                }
            }
            recorder.finish(ENDING);
        }
        return path;
    }

    static List<Event> events() {
        List<Event> events = new ArrayList<>();
        EventSink collector = new EventCollector(0, SOURCES, events::add);
        for (int frame = 0; frame < FRAMES; frame++) {
            tell(frame, collector);
        }
        return events;
    }
}
