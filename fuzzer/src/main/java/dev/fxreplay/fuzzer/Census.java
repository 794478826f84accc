package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which spell each effect and object of a match stems from, and what each spell has done. */
final class Census {
    /** What one spell has done in this match. */
    static final class Use {
        final Spell spell;

        /** Its effects that started, or merged into another. */
        final List<LiveEffect> effects = new ArrayList<>(2);

        int landings;

        /** The first frame whose inputs could see an effect of it on an actor or the world; 0 if none. */
        int firstLanding;

        boolean vetoedByProbe;

        /** Whether its effects got temporary calls or were asked during a probe. */
        boolean probed;

        /** Whether its effects changed anything from inside an Effect callback. */
        boolean actedWhenAsked;

        boolean removedAnother;

        Use(Spell spell) {
            this.spell = spell;
        }

        /** Whether the veto probe has refused all that it tried. */
        boolean wasShutOut() {
            return vetoedByProbe && firstLanding == 0;
        }

        boolean hasActed(Run run) {
            return landings > 0
                    || removedAnother
                    || run.ledger.cells().stream().anyMatch(cell -> cell.writers.contains(spell));
        }
    }

    /** An object that a spell made. */
    record Made(SimObject object, Spell spell, int site) {}

    private static final LiveEffect[] NONE = {};

    /** The live effects that stem from spells. */
    final List<LiveEffect> running = new ArrayList<>();

    /** In the order in which the spells first did anything. */
    final List<Use> uses = new ArrayList<>();

    /** The casts that wait for their own way of ending. */
    final List<Step> worn = new ArrayList<>();

    private @Nullable LiveEffect[][] effects = new LiveEffect[16][];
    private @Nullable Spell[] owners = new Spell[16];
    private int[] sites = new int[16];
    private int highestObject;

    Census() {
        Arrays.fill(effects, NONE);
    }

    void reset() {
        Arrays.fill(effects, 0, highestObject + 1, NONE);
        Arrays.fill(owners, 0, highestObject + 1, null);
        highestObject = 0;
        running.clear();
        uses.clear();
        worn.clear();
    }

    Use use(Spell spell) {
        for (int i = 0; i < uses.size(); i++) {
            if (uses.get(i).spell == spell) {
                return uses.get(i);
            }
        }
        uses.add(new Use(spell));
        return uses.get(uses.size() - 1);
    }

    @Nullable
    LiveEffect effect(int object, int number) {
        return object <= highestObject && number < effects[object].length ? effects[object][number] : null;
    }

    void put(int object, int number, @Nullable LiveEffect effect) {
        reach(object);
        if (number >= effects[object].length) {
            effects[object] = Arrays.copyOf(effects[object], 2 * number + 6);
        }
        effects[object][number] = effect;
    }

    @Nullable
    Spell owner(int object) {
        return object <= highestObject ? owners[object] : null;
    }

    void setOwner(int object, @Nullable Spell spell, int site) {
        reach(object);
        owners[object] = spell;
        sites[object] = site;
    }

    private void reach(int object) {
        if (object >= owners.length) {
            int before = owners.length;
            owners = Arrays.copyOf(owners, 2 * object);
            sites = Arrays.copyOf(sites, 2 * object);
            effects = Arrays.copyOf(effects, 2 * object);
            Arrays.fill(effects, before, effects.length, NONE);
        }
        highestObject = Math.max(highestObject, object);
    }

    /** The objects that spells have made and that still exist. */
    List<Made> made(World world) {
        List<Made> made = new ArrayList<>(0);
        for (SimObject object = world.firstObject(); object != null; object = object.later()) {
            Spell spell = owner(object.number());
            if (spell != null) {
                made.add(new Made(object, spell, sites[object.number()]));
            }
        }
        return made;
    }

    /** Whether any spell has a timer or an alarm ahead. */
    boolean isTicking(World world) {
        for (int i = 0; i < running.size(); i++) {
            if (running.get(i).effect.interval() != 0) {
                return true;
            }
        }
        for (SimObject object = world.firstObject(); object != null; object = object.later()) {
            if (object.hasAlarm() && owner(object.number()) != null) {
                return true;
            }
        }
        return false;
    }
}
