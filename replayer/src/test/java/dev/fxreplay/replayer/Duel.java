package dev.fxreplay.replayer;

import dev.fxreplay.recorder.ContentFiles;
import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.Header;
import dev.fxreplay.recorder.Recorder;
import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.ValueArray;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** A small match for tests: a mage poisons a shielded knight. */
public final class Duel {
    public static final ObjectName MAGE = new ObjectName("mage");
    public static final ObjectName KNIGHT = new ObjectName("knight");
    public static final IntField TICKS = IntField.named("ticks");
    public static final Field HISTORY = Field.named("history");

    /** The poison first bites in frame 14, and ends in frame 44. */
    public static final List<Input> INPUTS = List.of(
            spawn(0, "mage"),
            spawn(0, "knight"),
            Input.of(2, "AddEffect", KNIGHT, "Shield", 200, 0),
            Input.of(5, "Curse", MAGE, KNIGHT));

    public static final int LAST_FRAME = 60;

    private Duel() {}

    public static Input spawn(int frame, String name) {
        return Input.of(frame, "CreateObject", null, Id.of("HERO"), name);
    }

    /** The content, with a poison that takes that much energy a bite. */
    public static Content content(int bite) {
        EffectType poison = EffectType.builder("Poison", 100)
                .interval(10)
                .whileActive((effect, args) -> effect.set(HISTORY, ValueArray.of(0, 0, 0, 0)), effect -> {})
                .onTimer((effect, age) -> {
                    int ticks = effect.add(TICKS, 1);
                    effect.target().doEnergy(-bite, DamageCause.ENERGY_CORROSION);
                    effect.setElement(
                            HISTORY, List.of(ticks - 1), effect.target().energy());
                    return ticks < 4;
                })
                .build();
        return Content.builder()
                .add(Definition.living("HERO", 100))
                .add(poison)
                .add(EffectType.builder("Shield", 200)
                        .whileActive((effect, args) -> {}, effect -> {})
                        .onDamage((effect, amount, cause, player) -> amount / 2)
                        .build())
                .add(new Command("Curse", (caster, args) -> {
                    args.require(0, SimObject.class).addEffect(poison);
                    return null;
                }))
                .build();
    }

    public static Path record(Path path, int bite) {
        return record(path, bite, INPUTS, LAST_FRAME);
    }

    public static Path record(Path path, int bite, List<Input> inputs, int lastFrame) {
        MatchRecorder.of(content(bite)).record(path, inputs, lastFrame);
        return path;
    }

    public static Path recordCompact(Path path, int bite) {
        MatchRecorder.of(content(bite)).compact(true).record(path, INPUTS, LAST_FRAME);
        return path;
    }

    /** A journal whose recorder died after that frame. */
    public static Path recordUnfinished(Path path, int bite, int lastFrame) {
        Content content = content(bite);
        try (Recorder recorder = MatchRecorder.of(content).open(path)) {
            World.builder(content).sink(recorder).start().play(INPUTS, lastFrame);
        }
        return path;
    }

    /** What a foreign engine would log: those kinds alone, with no hashes or snapshots. */
    public static Path recordTrace(Path path, int bite, EventKind... kinds) {
        Content content = content(bite);
        Header header = Header.of(Settings.DEFAULT, ContentFiles.NONE)
                .withKinds(Set.of(kinds))
                .withHashes(false);
        try (Recorder recorder =
                Recorder.to(path).header(header).snapshots(false).start()) {
            World.builder(content).sink(header.filter(recorder)).start().play(INPUTS, LAST_FRAME);
            recorder.finish(Ending.STOPPED);
        }
        return path;
    }
}
