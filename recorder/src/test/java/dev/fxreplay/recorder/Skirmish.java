package dev.fxreplay.recorder;

import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventCollector;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.ValueArray;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A small match with inputs, stacks, draws, cues and errors, whose effects can be made to go wrong. */
final class Skirmish {
    static final Settings SETTINGS = Settings.DEFAULT.withSeed(-7);
    static final SourceMap SOURCES = site -> new SourcePosition("Spells.c4d/Script.c", site, 3, "FxGlow");

    private static final Definition HERO = Definition.living("HERO", 100);
    private static final IntField SHINE = IntField.named("shine", 5);
    private static final Field LABEL = Field.named("label");

    private Skirmish() {}

    static Content content() {
        return content(-1, 0);
    }

    /** In {@code faultyFrame} one write differs. {@code edit} moves all source lines, and rewords an error. */
    static Content content(int faultyFrame, int edit) {
        EffectType glow = EffectType.builder("Glow", 100)
                .whileActive(
                        (effect, parameters) -> effect.host().add(SHINE, 3),
                        effect -> effect.host().add(SHINE, -3))
                .onTimer((effect, age) -> age < 40)
                .build();
        EffectType director = EffectType.builder("Director", 1)
                .interval(1)
                .onTimer((effect, age) -> {
                    World world = effect.world();
                    world.setSite(10 + edit);
                    for (SimObject hero : world.objects()) {
                        hero.addEffect("Glow", 20 + world.random(200), 7);
                        hero.doEnergy(world.random(201) - 100, DamageCause.ENERGY_SCRIPT);
                    }
                    world.setSite(20 + edit);
                    effect.set(LABEL, ValueArray.of("age " + age, age == faultyFrame, world.firstObject()));
                    if (age % 9 == 0) {
                        world.log("Größe " + age / 9.0);
                        throw new ScriptError("wording " + edit);
                    }
                    return true;
                })
                .build();
        return Content.builder()
                .add(HERO)
                .add(glow)
                .add(director)
                .add(new Command("Shine", (target, args) -> target.add(SHINE, args.getInt(0))))
                .sourceMap(SOURCES)
                .onStart(world -> {
                    world.spawn(HERO, "ada");
                    world.spawn(HERO, "bob");
                    world.globals().addEffect(director);
                })
                .build();
    }

    static List<Input> inputsOf(int frame) {
        return frame % 5 == 0 ? List.of(Input.of(frame, "Shine", new ObjectName("ada"), frame, "why not")) : List.of();
    }

    static World start(Content content, EventSink sink) {
        return World.builder(content).settings(SETTINGS).sink(sink).start();
    }

    static void play(World world, int lastFrame) {
        while (world.nextFrame() <= lastFrame) {
            inputsOf(world.nextFrame()).forEach(world::submit);
            world.step();
        }
    }

    static Header header() {
        return Header.of(SETTINGS, ContentFiles.NONE);
    }

    static Recorder.Builder recorder(Path path) {
        return Recorder.to(path).header(header()).sources(SOURCES).durability(Durability.NEVER);
    }

    static Path record(Path path, int lastFrame) {
        record(recorder(path), content(), lastFrame);
        return path;
    }

    static void record(Recorder.Builder builder, Content content, int lastFrame) {
        try (Recorder recorder = builder.start()) {
            play(start(content, recorder), lastFrame);
            recorder.finish(Ending.STOPPED);
        }
    }

    /** With a snapshot, and so a checkpoint, after every so many frames. */
    static Path recordWithSnapshots(Path path, Content content, int lastFrame, int every) {
        try (Recorder recorder = recorder(path).start()) {
            World world = start(content, recorder);
            for (int frame = every; frame <= lastFrame; frame += every) {
                play(world, frame);
                recorder.snapshot(world.snapshot());
            }
            play(world, lastFrame);
            recorder.finish(Ending.STOPPED);
        }
        return path;
    }

    /** The events of the live match. */
    static List<Event> events(int lastFrame) {
        List<Event> events = new ArrayList<>();
        play(start(content(), new EventCollector(0, SOURCES, events::add)), lastFrame);
        return events;
    }

    static List<Event> events(Path path) {
        List<Event> events = new ArrayList<>();
        try (Recording recording = Recording.open(path)) {
            recording.frames().forEach(frame -> events.addAll(frame.events()));
        }
        return events;
    }

    /** Replays up to the first mismatch, or to the end. */
    static Verifier verify(Recording recording, Content content) {
        Verifier verifier = new Verifier(recording.frames(), content.sourceMap());
        RecordedFrame frame = verifier.next();
        World world = start(content, verifier.sink());
        for (; frame != null && verifier.mismatch() == null; frame = verifier.next()) {
            frame.inputs().forEach(world::submit);
            world.step();
        }
        return verifier;
    }
}
