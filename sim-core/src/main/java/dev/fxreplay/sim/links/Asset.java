package dev.fxreplay.sim.links;

import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ScriptError;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object of a {@link Scene}, as it is designed: its name, its built-in behaviour and its links. */
public final class Asset {
    public static final int MAX_LINKS = 255;

    private final String name;
    private final int id;
    private final AssetKind kind;
    private final List<Link> links;
    private final List<@Nullable SourcePosition> positions;
    private final @Nullable Id definition;
    private final boolean enabled;
    private final int x;
    private final int y;

    private Asset(Builder builder) {
        name = builder.name;
        id = AssetId.of(name);
        kind = builder.kind;
        links = List.copyOf(builder.links);
        positions = new ArrayList<>(builder.positions);
        definition = builder.definition;
        enabled = builder.enabled;
        x = builder.x;
        y = builder.y;
    }

    public static Builder builder(String name, AssetKind kind) {
        return new Builder(name, kind);
    }

    public static Asset of(String name, AssetKind kind, Link... links) {
        Builder builder = builder(name, kind);
        for (Link link : links) {
            builder.link(link);
        }
        return builder.build();
    }

    /** Also the name of its object. */
    public String name() {
        return name;
    }

    public int id() {
        return id;
    }

    public AssetKind kind() {
        return kind;
    }

    public List<Link> links() {
        return links;
    }

    /** What it is spawned as; null if something else spawns it. */
    public @Nullable Id definition() {
        return definition;
    }

    @Nullable
    SourcePosition position(int link) {
        return positions.get(link);
    }

    void spawn(World world) {
        if (definition == null) {
            return;
        } else if (world.content().definition(definition) == null) {
            throw new ScriptError(
                    "the asset " + name + " needs the definition " + definition + ", which is not loaded");
        }
        SimObject object = world.spawn(definition, name, Args.of(x, y));
        if (object != null) {
            object.set(Body.X, x);
            object.set(Body.Y, y);
            object.set(Links.ENABLED, enabled);
            kind.load(object);
        }
    }

    @Override
    public String toString() {
        return name;
    }

    /** Collects links and settings. */
    public static final class Builder {
        private final String name;
        private final AssetKind kind;
        private final List<Link> links = new ArrayList<>();
        private final List<@Nullable SourcePosition> positions = new ArrayList<>();
        private @Nullable Id definition = Scene.ASSET.id();
        private boolean enabled = true;
        private int x;
        private int y;

        private Builder(String name, AssetKind kind) {
            this.name = name;
            this.kind = kind;
        }

        /** Adds a link after the others. */
        public Builder link(Link link) {
            return link(link, null);
        }

        /** Adds a link, with the place that its events report. */
        public Builder link(Link link, @Nullable SourcePosition position) {
            if (links.size() == MAX_LINKS) {
                throw new IllegalArgumentException("an asset has at most " + MAX_LINKS + " links");
            }
            links.add(link);
            positions.add(position);
            return this;
        }

        /** Spawns it as an object of that definition, so that it can live, fight and have a script. */
        public Builder definition(Id value) {
            definition = value;
            return this;
        }

        /** Spawns nothing: the asset is whichever object has its name. That object is not loaded or placed. */
        public Builder external() {
            definition = null;
            return this;
        }

        public Builder disabled() {
            enabled = false;
            return this;
        }

        public Builder at(int pixelX, int pixelY) {
            x = pixelX;
            y = pixelY;
            return this;
        }

        public Asset build() {
            return new Asset(this);
        }
    }
}
