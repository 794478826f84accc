package dev.fxreplay.script.match;

import dev.fxreplay.sim.DamageCause;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words of a match file that stand for a command. */
enum Verb {
    SPAWN("CreateObject", "NAME ID [X Y [OWNER]]"),
    ADD("AddEffect", "TARGET EFFECT PRIORITY [INTERVAL [VALUE...]]"),
    REMOVE("RemoveEffect", "TARGET PATTERN [INDEX]"),
    ENERGY("DoEnergy", "OBJECT POINTS [CAUSE] [by PLAYER]"),
    DAMAGE("DoDamage", "OBJECT AMOUNT [CAUSE] [by PLAYER]"),
    BLAST("BlastObject", "OBJECT LEVEL [by PLAYER]"),
    KILL("Kill", "OBJECT [forced]"),
    REVIVE("SetAlive", "OBJECT [POINTS]"),
    DELETE("RemoveObject", "OBJECT"),
    IGNITE("Incinerate", "OBJECT [by PLAYER]"),
    EXTINGUISH("Extinguish", "OBJECT"),
    CAST("Cast", "CASTER ID [at OBJECT | angle DEGREES]"),
    USE("Use", "OBJECT ID"),
    GIVE("Give", "OBJECT ID"),
    DROP("Drop", "OBJECT ID"),
    HIT("Hit", "OBJECT ID"),
    CALL("Call", "TARGET FUNCTION [VALUE...]");

    /** Introduces a command by its own name, with all its arguments spelt out. */
    static final String RAW = "do";

    static final String END = "end";

    final String command;
    private final String arguments;

    Verb(String command, String arguments) {
        this.command = command;
        this.arguments = arguments;
    }

    static @Nullable Verb named(String word) {
        for (Verb verb : values()) {
            if (verb.name().equalsIgnoreCase(word)) {
                return verb;
            }
        }
        return null;
    }

    static @Nullable Verb of(String command) {
        for (Verb verb : values()) {
            if (verb.command.equals(command)) {
                return verb;
            }
        }
        return null;
    }

    String usage() {
        return "FRAME " + this + " " + arguments;
    }

    /** The causes that this verb takes, the usual one first. */
    List<DamageCause> causes() {
        return Stream.of(DamageCause.values())
                .filter(cause -> cause != DamageCause.OTHER && cause.isEnergy() == (this == ENERGY))
                .toList();
    }

    /** Such as {@code object-hit}. */
    static String word(DamageCause cause) {
        return cause.name()
                .substring(cause.name().indexOf('_') + 1)
                .replace('_', '-')
                .toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
