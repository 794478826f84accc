package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.Effect;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is known of the match that an {@link Arena} is playing, or played last. */
final class Run {
    final Spellbook book;
    final Ledger ledger;
    final Census census = new Census();
    final Trace trace = new Trace();
    final List<Violation> violations = new ArrayList<>();

    /** The steps that could be made, with the arena's picks filled in. */
    final List<Step> played = new ArrayList<>();

    final Host[] hosts = new Host[Slot.ALL.size()];
    private final Host[] pristine = new Host[Slot.ALL.size()];
    private final List<World> worlds = new ArrayList<>(1);

    Watcher.@Nullable Witness witness;
    Coverage.@Nullable News news;

    @Nullable
    Input lastInput;

    /** The input that made a check of the content's own complain. */
    @Nullable
    Input evidence;

    /** The function or command that the simulator lacks, if the match reached one. */
    @Nullable
    Culprit unsupported;

    String unsupportedMessage = "";

    /** The frame of the latest step or the latest completed frame, whichever is later. */
    int now;

    /** Calls and callbacks so far. */
    int events;

    /** Whether anything happened since the latest checkpoint that it has to look at. */
    boolean dirty;

    /** Whether effects or objects came or went since the latest checkpoint. */
    boolean reshaped;

    /** The latest frame in which that happened, or a field that must be restored was written. */
    int lastChange;

    /** Whether an error has cut some callback short, so that the state proves nothing. */
    boolean spoiled;

    /** Whether the match cannot go on. */
    boolean stopped;

    boolean probing;

    /** Whether an effect kept a neutral probe out, which is its right. */
    boolean probeVetoed;

    /** The latest frame in which effects vetoed, merged with or removed each other. */
    int interplayFrame;

    /** The spells that have landed an effect since the latest checkpoint. */
    final List<Spell> justLanded = new ArrayList<>();

    Run(Spellbook book) {
        this.book = book;
        this.ledger = new Ledger(book::facet);
    }

    void reset(World world, World untouched) {
        worlds.clear();
        worlds.add(world);
        fill(hosts, world);
        fill(pristine, untouched);
        ledger.reset();
        census.reset();
        trace.clear();
        violations.clear();
        played.clear();
        justLanded.clear();
        evidence = null;
        unsupported = null;
        events = 0;
        interplayFrame = -1;
        dirty = false;
        spoiled = false;
        stopped = false;
        probing = false;
        probeVetoed = false;
    }

    /** An actor that is not in the match gets the globals, whose number {@link #slotOf} gives to the world. */
    private static void fill(Host[] into, World world) {
        for (Slot slot : Slot.ALL) {
            Host actor = slot == Slot.WORLD ? null : world.object(slot.toString());
            into[slot.index()] = actor == null ? world.globals() : actor;
        }
    }

    World world() {
        return worlds.get(0);
    }

    /** The frame that is running, or whose inputs are. */
    int frame() {
        return world().nextFrame();
    }

    Host host(Slot slot) {
        return hosts[slot.index()];
    }

    Host pristine(Slot slot) {
        return pristine[slot.index()];
    }

    /** Null if the actor is not in this match, or was deleted. */
    @Nullable
    SimObject actor(Slot slot) {
        return host(slot) instanceof SimObject actor && !actor.isDeleted() ? actor : null;
    }

    /** Whether it is an actor of a living kind that is not alive. */
    boolean isCorpse(Slot slot) {
        return host(slot) instanceof SimObject actor
                && !actor.isAlive()
                && pristine(slot).get(CoreFields.ALIVE);
    }

    /** Whether the actor has become another kind of object, whose values are its own. */
    boolean isTransformed(Slot slot) {
        return !Objects.equals(
                host(slot).get(CoreFields.OBJECT_ID), pristine(slot).get(CoreFields.OBJECT_ID));
    }

    /** Whether it is the world, or an actor that is neither deleted nor dead. */
    boolean isUp(Slot slot) {
        return slot == Slot.WORLD || (actor(slot) != null && !isCorpse(slot));
    }

    @Nullable
    Slot slotOf(int object) {
        if (object == 0) {
            return Slot.WORLD;
        }
        return object == hosts[1].number() ? Slot.HERO : object == hosts[2].number() ? Slot.RIVAL : null;
    }

    void reshaped() {
        reshaped = true;
        dirty = true;
    }

    /** An effect of that spell has started in that host's stack, or merged there. */
    void landed(@Nullable Spell spell, @Nullable Slot slot) {
        if (spell != null) {
            Census.Use use = census.use(spell);
            use.landings++;
            if (slot != null) {
                use.firstLanding = use.firstLanding == 0 ? world().frame() + 1 : use.firstLanding;
                justLanded.add(spell);
            }
        }
    }

    /** The latest cast of that spell, or with null of any. */
    @Nullable
    Step lastCastOf(@Nullable Spell spell) {
        for (int i = played.size() - 1; i >= 0; i--) {
            Step step = played.get(i);
            if (step.isCast() && (spell == null || step.requireCast().spell == spell)) {
                return step;
            }
        }
        return null;
    }

    /** Keeps the first violation of its kind. */
    void report(Violation violation) {
        if (violations.stream().noneMatch(violation::isLike)) {
            violations.add(violation);
        }
    }

    /** The cell behind a sight, if the match has written it. */
    Stream<Cell> cellsOf(Sight sight) {
        return ledger.cells().stream().filter(cell -> cell.slot == sight.slot() && cell.facet.equals(sight.facet()));
    }

    String show(Sight sight) {
        Facet facet = sight.facet();
        if (sight.objects() != null) {
            return String.valueOf(world().objectCount(sight.objects()));
        } else if (facet != null) {
            return book.show(facet, facet.reader().apply(host(sight.slot())));
        }
        return host(sight.slot()).effects().live().stream()
                .map(Effect::name)
                .filter(name -> !LiveEffect.isProbe(name))
                .sorted()
                .toList()
                .toString();
    }
}
