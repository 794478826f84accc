package dev.fxreplay.sim.links;

import dev.fxreplay.sim.Alarm;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.ContentPack;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The assets of a match with their links. Add it to the content: each asset is then spawned at the start as an object
 * of its name, and those with a link for {@code ScenePrepare} get that event in frame 1, when all objects exist.
 */
public final class Scene implements ContentPack {
    /** What an asset is spawned as unless it names a definition. */
    public static final Definition ASSET = Definition.builder("FXAS").build();

    static final Scene EMPTY = builder().build();

    private static final Alarm PREPARE = new Alarm("PrepareScene", Alarm.Phase.BEFORE_EFFECTS, Scene::prepare);

    /** Hears what an enabled object receives, after its built-in behaviour and before its links. */
    public interface Listener {
        void receive(SimObject self, Message message, @Nullable SimObject sender);

        /** Where it is written, for the {@code SourceMap}. */
        default int site() {
            return 0;
        }
    }

    final List<Asset> players = new ArrayList<>();
    final List<Asset> triggers = new ArrayList<>();

    private final Builder parts;
    private final Map<String, Wired> byName = new HashMap<>();

    /** An asset with the site of each link. */
    record Wired(Asset asset, List<Integer> sites) {}

    private Scene(Builder parts, Content.@Nullable Builder content) {
        this.parts = parts;
        for (Asset asset : parts.assets.values()) {
            Integer[] sites = new Integer[asset.links().size()];
            Arrays.setAll(sites, link -> content == null ? 0 : content.site(asset.position(link)));
            byName.put(asset.name(), new Wired(asset, List.of(sites)));
            if (asset.kind() instanceof Player) {
                players.add(asset);
            } else if (asset.kind() instanceof Trigger) {
                triggers.add(asset);
            }
        }
    }

    public static Builder builder() {
        return new Builder();
    }

    public static Scene of(Asset... assets) {
        Builder builder = builder();
        for (Asset asset : assets) {
            builder.add(asset);
        }
        return builder.build();
    }

    /** The content's scene, which is empty if it has none. */
    public static Scene of(Content content) {
        return Objects.requireNonNullElse(content.service(Scene.class), EMPTY);
    }

    /** In the order in which they were added. */
    public List<Asset> assets() {
        return List.copyOf(parts.assets.values());
    }

    public Events events() {
        return parts.events;
    }

    /** The effect, datablock or asset name that has this id, or null. */
    public @Nullable String nameOf(int id) {
        Asset asset = parts.assets.get(id);
        return parts.names.getOrDefault(id, asset == null ? null : asset.name());
    }

    /** The object of the asset with that id; null if there is no such asset, or its object does not exist. */
    public @Nullable SimObject object(World world, int id) {
        Asset asset = parts.assets.get(id);
        return asset == null ? null : world.object(asset.name());
    }

    @Nullable
    Wired wiringOf(SimObject object) {
        return object.peek(CoreFields.OBJECT_NAME) instanceof String name ? byName.get(name) : null;
    }

    @Nullable
    Listener listenerOf(SimObject object) {
        return parts.listeners.get(object.id());
    }

    /** A second scene adds its assets to those of the first. */
    @Override
    public void addTo(Content.Builder content) {
        Scene before = content.service(Scene.class);
        Builder all = (before == null ? builder() : builder().addAll(before.parts)).addAll(parts);
        content.service(Scene.class, new Scene(all, content));
        content.add(LinkMoves.of(assets(), all.events));
        content.add(ASSET).add(Timer.EXPIRY).add(PREPARE).add(Crossings.WATCH).onStart(this::load);
        for (LinkCommand command : LinkCommand.values()) {
            content.add(command.command());
        }
    }

    private void load(World world) {
        parts.assets.values().forEach(asset -> asset.spawn(world));
        world.globals().setAlarm(PREPARE, 1);
        Scene whole = of(world.content());
        if (!whole.players.isEmpty() && !whole.triggers.isEmpty()) {
            world.globals().setAlarm(Crossings.WATCH, 1);
        }
    }

    private static void prepare(Host globals) {
        for (Asset asset : of(globals.world().content()).assets()) {
            SimObject object = globals.world().object(asset.name());
            if (object != null && asset.links().stream().anyMatch(link -> link.receive() == Events.SCENE_PREPARE)) {
                Links.tellReporting(object, Events.SCENE_PREPARE);
            }
        }
    }

    /** Collects assets and names. */
    public static final class Builder {
        private final Map<Integer, Asset> assets = new LinkedHashMap<>();
        private final Map<Integer, String> names = new HashMap<>();
        private final Map<Id, Listener> listeners = new HashMap<>();
        private final Events events = new Events();

        private Builder() {}

        public Builder add(Asset asset) {
            Asset other = assets.putIfAbsent(asset.id(), asset);
            if (other != null) {
                throw new IllegalArgumentException(
                        other.name().equals(asset.name())
                                ? "there is already an asset named " + asset
                                : asset + " has the same id as the asset " + other + "; rename one of them");
            }
            return this;
        }

        /** Names an event of the content's own. */
        public Builder event(String name, int id) {
            events.define(id, name);
            return this;
        }

        /** The built-in events and those named so far. */
        public Events events() {
            return events;
        }

        /** Makes the name of an effect or datablock known, for links that have only its id. */
        public Builder name(String name) {
            names.put(AssetId.of(name), name);
            return this;
        }

        /** Gives the objects of a definition a listener. */
        public Builder listen(Id definition, Listener listener) {
            listeners.put(definition, listener);
            return this;
        }

        private Builder addAll(Builder other) {
            other.assets.values().forEach(this::add);
            names.putAll(other.names);
            listeners.putAll(other.listeners);
            for (String name : other.events.names()) {
                event(name, Objects.requireNonNull(other.events.id(name)));
            }

            return this;
        }

        public Scene build() {
            return new Scene(new Builder().addAll(this), null);
        }
    }
}
