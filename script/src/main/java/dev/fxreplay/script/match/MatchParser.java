package dev.fxreplay.script.match;

import dev.fxreplay.script.pack.TextFile;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.Rules;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.lockstep.Permissions;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.ScriptError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the lines of a match file into inputs. */
final class MatchParser {
    private final TextFile file;
    private final @Nullable NameCheck names;
    private final List<Input> inputs = new ArrayList<>();
    private final List<String> allowed = new ArrayList<>();
    private @Nullable Long seed;
    private @Nullable Rules rules;
    private int frame;
    private boolean ended;

    MatchParser(TextFile file, @Nullable NameCheck names) {
        this.file = file;
        this.names = names;
    }

    MatchFile parse() {
        int number = 0;
        for (String text : file.text().split("\n", -1)) {
            Line line = new Line(file.path(), ++number, text);
            try {
                if (!line.atEnd()) {
                    statement(line);
                    line.finish();
                }
            } catch (ScriptError beyondLimit) {
                throw line.error(beyondLimit.getMessage());
            }
        }
        return new MatchFile(seed, rules, inputs, frame, allowed);
    }

    private void statement(Line line) {
        if (ended) {
            throw line.error("the match has ended on an earlier line");
        } else if (line.accept("seed")) {
            once(seed, line, "seed");
            seed = line.longInteger("a whole number");
        } else if (line.accept("rules")) {
            once(rules, line, "rules");
            rules = rules(line);
        } else if (line.accept("allow")) {
            allow(line);
        } else {
            int next = line.integer("a frame number, seed, rules or allow");
            if (next < frame) {
                throw line.error(
                        next < 0
                                ? "frames count from 0"
                                : "frame " + next + " comes after frame " + frame + "; keep the lines in frame order");
            }
            frame = next;
            int first = inputs.size();
            command(line);
            for (int i = first; names != null && i < inputs.size(); i++) {
                names.check(inputs.get(i), line);
            }
        }
    }

    private void allow(Line line) {
        do {
            String entry = line.word("a command to allow, such as AddEffect:Haste");
            try {
                Permissions.of(entry);
            } catch (IllegalArgumentException malformed) {
                throw line.error(String.valueOf(malformed.getMessage()));
            }
            allowed.add(entry);
        } while (!line.atEnd());
    }

    private static void once(@Nullable Object earlier, Line line, String setting) {
        if (earlier != null) {
            throw line.error("an earlier line has set the " + setting);
        }
    }

    private static Rules rules(Line line) {
        for (Rules known : Rules.values()) {
            if (line.accept(known.name())) {
                return known;
            }
        }
        throw line.expected("manual or legacyclonk");
    }

    private void command(Line line) {
        if (line.accept(Verb.END)) {
            ended = true;
            return;
        }
        boolean raw = line.accept(Verb.RAW);
        String word = line.word("a command");
        Verb verb = raw ? null : Verb.named(word);
        if (verb != null) {
            line.expect(verb.usage());
            verb(verb, line);
            return;
        }
        if (names != null) {
            names.checkCommand(word, line);
        }
        line.expect("FRAME COMMAND TARGET [VALUE...]");
        addWithValues(word, line.target(), line);
    }

    private void verb(Verb verb, Line line) {
        String command = verb.command;
        switch (verb) {
            case SPAWN -> spawn(line);
            case ADD -> {
                Object target = line.target();
                String effect = line.word("an effect's name");
                int priority = line.integer("a priority");
                addWithValues(
                        command,
                        target,
                        line,
                        effect,
                        priority,
                        line.atEnd() ? 0 : line.integer("an interval"),
                        null,
                        null);
            }
            case REMOVE ->
                add(
                        command,
                        line.target(),
                        line.word("an effect's name or pattern"),
                        line.atEnd() ? 0 : line.integer("an index"),
                        false);
            case ENERGY -> add(command, line.object(), line.points(), cause(verb, line), player(line));
            case DAMAGE -> add(command, line.object(), line.integer("an amount"), cause(verb, line), player(line));
            case BLAST -> add(command, line.object(), line.integer("a level"), player(line));
            case KILL -> add(command, line.object(), line.accept("forced"));
            case REVIVE -> {
                Object object = line.object();
                add(command, object, true);
                if (!line.atEnd()) {
                    add(
                            Verb.ENERGY.command,
                            object,
                            line.points(),
                            DamageCause.ENERGY_SCRIPT.code(),
                            SimObject.NO_PLAYER);
                }
            }
            case IGNITE -> add(command, line.object(), player(line), false);
            case DELETE, EXTINGUISH -> add(command, line.object());
            case CAST -> add(command, line.object(), line.id(), aim(line));
            case USE, GIVE, DROP, HIT -> add(command, line.object(), line.id());
            case CALL -> addWithValues(command, line.target(), line, line.word("a function's name"));
        }
    }

    private void spawn(Line line) {
        if (!(line.object() instanceof ObjectName name)) {
            throw line.error("a new object needs a name, not a number");
        }
        List<@Nullable Object> args = new ArrayList<>(List.of(line.id(), name.name()));
        if (!line.atEnd()) {
            args.add(line.integer("x"));
            args.add(line.integer("y"));
            args.add(line.atEnd() ? null : line.integer("an owner"));
        }
        inputs.add(new Input(frame, Verb.SPAWN.command, null, args));
    }

    private static int cause(Verb verb, Line line) {
        if (line.hasInteger()) {
            return line.integer("a cause");
        }
        for (DamageCause cause : verb.causes()) {
            if (line.accept(Verb.word(cause))) {
                return cause.code();
            }
        }
        if (!line.atEnd() && !line.peek().equalsIgnoreCase("by")) {
            throw line.expected("a cause ("
                    + String.join(", ", verb.causes().stream().map(Verb::word).toList()) + ")");
        }
        return verb.causes().get(0).code();
    }

    private static int player(Line line) {
        return line.accept("by") ? line.integer("a player's number") : SimObject.NO_PLAYER;
    }

    private static @Nullable Object aim(Line line) {
        if (line.accept("at")) {
            return line.object();
        }
        return line.accept("angle") ? Integer.valueOf(line.integer("degrees")) : null;
    }

    private void add(String command, @Nullable Object target, @Nullable Object... args) {
        inputs.add(Input.of(frame, command, target, args));
    }

    /** The rest of the line holds further arguments. */
    private void addWithValues(String command, @Nullable Object target, Line line, @Nullable Object... first) {
        List<@Nullable Object> args = new ArrayList<>(Arrays.asList(first));
        line.valuesInto(args);
        inputs.add(new Input(frame, command, target, args));
    }
}
