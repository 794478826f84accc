package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A spell, potion, amulet or other move, with what the {@link Survey} learned by casting it alone. */
final class Spell {
    /** How the fuzzer came by it. */
    enum Origin {
        /** It is meant as a spell, and all the harm that it does is subject to a veto. */
        MAGIC,
        /** A move that is no spell, such as a blow or an antidote. It may well do nothing. */
        MUNDANE,
        /** An item, which is kept if it turns out to act like a spell. */
        ITEM,
        /** A global function, which is kept if it starts an effect that no spell or item does. */
        FUNCTION
    }

    final int index;
    final String name;
    final Origin origin;
    final List<Cast> casts = new ArrayList<>();

    /** The effects that it starts. */
    final Set<String> effects = new TreeSet<>();

    /** The fields that it changes. */
    final Set<String> writes = new TreeSet<>();

    /** The fields that it changes and then puts back. */
    final Set<String> putsBack = new TreeSet<>();

    /** The fields that it changes and has to put back. */
    final Set<String> restores = new TreeSet<>();

    /** The kinds of object that it keeps for a while and then removes. */
    final Set<Id> helpers = new HashSet<>();

    /** Whether dispelling it also ends its internal effects. */
    boolean endsWhole = true;

    /** Whether something besides an effect outlasts the cast, and may undo it later. */
    boolean lingers;

    Spell(int index, String name, Origin origin) {
        this.index = index;
        this.name = name;
        this.origin = origin;
    }

    /** Whether it is played even if it does nothing alone. */
    boolean isOffered() {
        return origin == Origin.MAGIC || origin == Origin.MUNDANE;
    }

    boolean isMagic() {
        return origin == Origin.MAGIC;
    }

    /** Whether its changes are for good by design: nothing of it is left that could undo them. */
    boolean isInstant() {
        return effects.isEmpty() && !lingers;
    }

    /** Whether it lasts until a move of its own ends it. */
    boolean isWorn() {
        return casts.stream().anyMatch(cast -> cast.move.end() != null);
    }

    @Override
    public String toString() {
        return name;
    }
}
