package dev.fxreplay.script.match;

import dev.fxreplay.script.link.Program;
import dev.fxreplay.sim.BuiltIn;
import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.MatchAborted;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.Values;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Catches misspelt names in a match file. The kernel skips an input whose object is missing, so they would pass unseen. */
final class NameCheck {
    private final Content content;
    private final Set<String> spawned = new TreeSet<>();
    private @Nullable World afterSetUp;

    NameCheck(Content content) {
        this.content = content;
    }

    void checkCommand(String name, Line line) {
        if (BuiltIn.named(name) == null && content.command(name) == null) {
            Set<String> known = new TreeSet<>(List.of(Verb.END));
            Stream.of(Verb.values()).forEach(verb -> known.add(verb.toString()));
            content.commands().stream()
                    .map(Command::name)
                    .filter(own -> Verb.of(own) == null)
                    .forEach(known::add);
            throw line.error("there is no command \"" + name + "\"; there are " + String.join(", ", known));
        }
    }

    void check(Input input, Line line) {
        checkCommand(input.command(), line);
        Values.replaceReferences(ValueArray.of(input.target(), ValueArray.copyOf(input.args())), reference -> {
            if (reference instanceof ObjectName name && !exists(name.name())) {
                throw line.error(
                        "no object is called \"" + name + "\"; spawn it on an earlier line, or write a text in quotes");
            }
            return reference;
        });
        Verb verb = Verb.of(input.command());
        Object first = input.args().isEmpty() ? null : input.args().get(0);
        if (verb != null && first instanceof Id id && content.definition(id) == null) {
            throw line.error("the content has no definition " + id);
        }
        if (verb == Verb.SPAWN && input.args().size() > 1 && input.args().get(1) instanceof String name) {
            spawned.add(name);
        }
    }

    private boolean exists(String name) {
        Program program = content.service(Program.class);
        if (spawned.contains(name) || (program != null && program.staticField(name) != null)) {
            return true;
        }
        try {
            // Java content may name objects as it sets up.
            afterSetUp = afterSetUp == null ? World.start(content) : afterSetUp;
            return afterSetUp.object(name) != null;
        } catch (MatchAborted reportedByTheMatch) {
            return true;
        }
    }
}
