package dev.fxreplay.sim.launch;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.ContentPack;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The datablocks of some content, checked against each other. Add them to the content, and use {@link Spell#launch}. */
public final class Datablocks implements ContentPack {
    /** Datablocks inside each other. */
    public static final int MAX_NESTING = 64;

    /** Sees a spell's parameters before anything is substituted, and may change them. */
    public interface Preactivate {
        /** Returns false to cancel the launch. */
        boolean preactivate(Spell spell);

        /** Where it is written, for the {@code SourceMap}. */
        default int site() {
            return 0;
        }
    }

    private final Map<String, Datablock> byKey;
    private final Map<String, Preactivate> hooks;
    private final Map<SourcePosition, Integer> sites = new HashMap<>();

    private Datablocks(Map<String, Datablock> byKey, Map<String, Preactivate> hooks) {
        this.byKey = byKey;
        this.hooks = hooks;
    }

    /** Throws {@link DatablockException} if a child is missing, or a datablock contains itself. */
    public static Datablocks of(Datablock... datablocks) {
        return of(List.of(datablocks));
    }

    /** As {@link #of(Datablock...)}. A later datablock replaces an earlier one of its name. */
    public static Datablocks of(Collection<Datablock> datablocks) {
        Datablocks all = new Datablocks(new LinkedHashMap<>(), Map.of());
        datablocks.forEach(datablock -> all.byKey.put(key(datablock.name()), datablock));
        Map<Datablock, Integer> heights = new HashMap<>();
        all.byKey.values().forEach(datablock -> all.check(datablock, new ArrayList<>(), heights));
        return all;
    }

    /** The content's datablocks, or none. */
    public static Datablocks of(Content content) {
        Datablocks datablocks = content.service(Datablocks.class);
        return datablocks == null ? of() : datablocks;
    }

    /** These datablocks with a hook for the launches of one. */
    public Datablocks onPreactivate(Datablock datablock, Preactivate hook) {
        Map<String, Preactivate> more = new HashMap<>(hooks);
        more.put(key(datablock.name()), hook);
        return new Datablocks(byKey, more);
    }

    /** In the order of their declaration. */
    public List<Datablock> all() {
        return List.copyOf(byKey.values());
    }

    public @Nullable Datablock find(String name) {
        return byKey.get(key(name));
    }

    Datablock require(String name) {
        Datablock datablock = find(name);
        if (datablock == null) {
            throw new ScriptError("there is no datablock named " + Values.show(name));
        }
        return datablock;
    }

    @Nullable
    Preactivate hookOf(Datablock datablock) {
        return hooks.get(key(datablock.name()));
    }

    /** The site of a place in a datablock, or the running one if it has none. */
    int site(World world, @Nullable SourcePosition position) {
        return sites.getOrDefault(position, world.site());
    }

    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** Returns how many levels the datablock has. */
    private int check(Datablock datablock, List<Datablock> path, Map<Datablock, Integer> heights) {
        Integer known = heights.get(datablock);
        if (path.size() + (known == null ? 1 : known) > MAX_NESTING) {
            throw new DatablockException("datablocks nest at most " + MAX_NESTING + " deep", path.get(0).position);
        } else if (known != null) {
            return known;
        } else if (datablock.role() == Datablock.Role.WRAPPER && datablock.children.isEmpty()) {
            throw new DatablockException("the wrapper " + datablock + " needs an effect", datablock.position);
        }
        path.add(datablock);
        int height = 1;
        for (Datablock.Child reference : datablock.children) {
            Datablock child = find(reference.name());
            if (child == null) {
                throw new DatablockException("there is no datablock named " + reference.name(), reference.position());
            } else if (child.role() == Datablock.Role.SPELL) {
                throw new DatablockException(child + " is a spell, which cannot be a child", reference.position());
            } else if (path.contains(child)) {
                StringJoiner cycle = new StringJoiner(" -> ", child + " contains itself: ", " -> " + child);
                path.subList(path.indexOf(child), path.size()).forEach(member -> cycle.add(member.name()));
                throw new DatablockException(cycle.toString(), reference.position());
            }
            height = Math.max(height, 1 + check(child, path, heights));
        }
        path.remove(path.size() - 1);
        heights.put(datablock, height);
        return height;
    }

    /** A second set adds to the first. */
    @Override
    public void addTo(Content.Builder content) {
        Datablocks before = content.service(Datablocks.class);
        List<Datablock> both = new ArrayList<>(before == null ? List.of() : before.all());
        both.addAll(all());
        Datablocks placed = new Datablocks(of(both).byKey, new HashMap<>(before == null ? Map.of() : before.hooks));
        placed.hooks.putAll(hooks);
        for (Datablock datablock : placed.all()) {
            placed.place(content, datablock.position);
            datablock.substitutions.forEach(substitution -> placed.place(content, substitution.position()));
        }
        content.add(LaunchMoves.of(all()));
        content.service(Datablocks.class, placed)
                .add(Spell.DEFINITION)
                .add(Spell.LAUNCH)
                .add(Agenda.DUE);
    }

    private void place(Content.Builder content, @Nullable SourcePosition position) {
        if (position != null) {
            sites.computeIfAbsent(position, content::site);
        }
    }
}
