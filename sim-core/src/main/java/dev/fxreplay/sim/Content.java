package dev.fxreplay.sim;

import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All the code and definitions of a match. It holds no state, so any number of worlds and threads can share it. */
public final class Content {
    /** Scripts can make up effect names without end. */
    private static final int BINDINGS_KEPT = 10_000;

    /** Far above the sites of any script engine. */
    private static final int FIRST_DATA_SITE = 1 << 27;

    final Alarm[] alarms;

    private final Map<Id, Definition> definitions;
    private final Map<String, EffectType> effectTypes;
    private final Map<String, Command> commands;
    private final Map<Class<?>, Object> services;
    private final List<EffectHandler.Resolver> resolvers;
    private final List<Consumer<World>> setUps;
    private final List<SourcePosition> dataSites;
    private final SourceMap scriptSites;
    private final SourceMap sourceMap;

    private final Map<String, Binding> globalBindings = new ConcurrentHashMap<>();
    private final Map<Id, Map<String, Binding>> scopedBindings = new ConcurrentHashMap<>();

    private Content(Builder builder) {
        alarms = builder.alarms.toArray(new Alarm[0]);
        definitions = new LinkedHashMap<>(builder.definitions);
        effectTypes = new LinkedHashMap<>(builder.effectTypes);
        commands = new LinkedHashMap<>(builder.commands);
        services = new HashMap<>(builder.services);
        resolvers = List.copyOf(builder.resolvers);
        setUps = List.copyOf(builder.setUps);
        dataSites = List.copyOf(builder.dataSites);
        scriptSites = builder.sourceMap;
        sourceMap = dataSites.isEmpty() ? scriptSites : this::position;
    }

    public static Builder builder() {
        return new Builder();
    }

    public static Content of(ContentPack... packs) {
        Builder builder = builder();
        for (ContentPack pack : packs) {
            builder.add(pack);
        }
        return builder.build();
    }

    /** A builder that starts with all of this content. */
    public Builder toBuilder() {
        Builder builder = new Builder().sourceMap(scriptSites);
        builder.dataSites.addAll(dataSites);
        builder.alarms.addAll(List.of(alarms));
        builder.definitions.putAll(definitions);
        builder.effectTypes.putAll(effectTypes);
        builder.commands.putAll(commands);
        builder.services.putAll(services);
        builder.resolvers.addAll(resolvers);
        builder.setUps.addAll(setUps);
        return builder;
    }

    public @Nullable Definition definition(Id id) {
        return definitions.get(id);
    }

    public List<Definition> definitions() {
        return List.copyOf(definitions.values());
    }

    /** The effects written in Java. */
    public List<EffectType> effectTypes() {
        return List.copyOf(effectTypes.values());
    }

    public @Nullable Command command(String name) {
        return commands.get(name);
    }

    /** The commands besides the {@link BuiltIn} ones. */
    public List<Command> commands() {
        return List.copyOf(commands.values());
    }

    /** What was registered under that type, or null. */
    public <T> @Nullable T service(Class<T> type) {
        return type.cast(services.get(type));
    }

    public SourceMap sourceMap() {
        return sourceMap;
    }

    private @Nullable SourcePosition position(int site) {
        return site < FIRST_DATA_SITE ? scriptSites.position(site) : dataSites.get(site - FIRST_DATA_SITE);
    }

    List<Consumer<World>> setUps() {
        return setUps;
    }

    /** The callbacks of an effect with that name and command target or id. */
    Binding bind(String name, @Nullable SimObject commandTarget, @Nullable Id commandId) {
        Definition scope = commandTarget != null
                ? commandTarget.definition
                : commandId == null ? null : definitions.get(commandId);
        Map<String, Binding> known = scope == null
                ? globalBindings
                : scopedBindings.computeIfAbsent(scope.id(), id -> new ConcurrentHashMap<>());
        Binding binding = known.get(name);
        if (binding == null) {
            binding = resolve(name, scope);
            if (known.size() < BINDINGS_KEPT) {
                known.put(name, binding);
            }
        }
        return binding;
    }

    /** For each callback, a script's wins over a Java effect's, and that over the built-in fire's. */
    private Binding resolve(String name, @Nullable Definition scope) {
        List<EffectHandler> handlers = new ArrayList<>(2);
        for (int i = resolvers.size() - 1; i >= 0; i--) {
            EffectHandler handler = resolvers.get(i).resolve(name, scope);
            if (handler != null) {
                handlers.add(handler);
            }
        }
        EffectType type = effectTypes.get(name);
        if (type != null) {
            handlers.add(type.handler());
        }
        if (name.equals(Fire.NAME)) {
            handlers.add(Fire.HANDLER);
        }
        EffectHandler probe = Probes.handler(name);
        if (probe != null) {
            handlers.add(probe);
        }
        return new Binding(name, handlers);
    }

    void checkRegistered(EffectType type) {
        if (!effectTypes.containsKey(type.name())) {
            throw notRegistered("effect " + type.name());
        }
    }

    void checkRegistered(Command command) {
        if (!commands.containsKey(command.name())) {
            throw notRegistered("command " + command.name());
        }
    }

    void checkRegistered(Definition definition) {
        if (!definitions.containsKey(definition.id())) {
            throw notRegistered("definition " + definition.id());
        }
    }

    void checkRegistered(Alarm alarm) {
        for (Alarm known : alarms) {
            if (known == alarm) {
                return;
            }
        }
        throw notRegistered("alarm " + alarm.name);
    }

    private static IllegalArgumentException notRegistered(String what) {
        return new IllegalArgumentException("the content lacks the " + what + "; add it to the Content.Builder");
    }

    /** Collects content. A later definition, effect or command replaces an earlier one of its name. */
    public static final class Builder {
        private final List<Alarm> alarms = new ArrayList<>();
        private final Map<Id, Definition> definitions = new LinkedHashMap<>();
        private final Map<String, EffectType> effectTypes = new LinkedHashMap<>();
        private final Map<String, Command> commands = new LinkedHashMap<>();
        private final Map<Class<?>, Object> services = new HashMap<>();
        private final List<EffectHandler.Resolver> resolvers = new ArrayList<>();
        private final List<Consumer<World>> setUps = new ArrayList<>();
        private final List<SourcePosition> dataSites = new ArrayList<>();
        private SourceMap sourceMap = SourceMap.NONE;

        private Builder() {}

        public Builder add(ContentPack pack) {
            pack.addTo(this);
            return this;
        }

        public Builder add(Definition definition) {
            definitions.put(definition.id(), definition);
            return this;
        }

        public Builder add(EffectType type) {
            effectTypes.put(type.name(), type);
            return this;
        }

        public Builder add(Command command) {
            if (BuiltIn.named(command.name()) != null) {
                throw new IllegalArgumentException(command.name() + " is the name of a built-in command");
            }
            commands.put(command.name(), command);
            return this;
        }

        public Builder add(Alarm alarm) {
            if (!alarms.contains(alarm)) {
                alarms.add(alarm);
            }
            return this;
        }

        /** Adds a source of effect callbacks, such as a script engine. */
        public Builder resolver(EffectHandler.Resolver resolver) {
            resolvers.add(resolver);
            return this;
        }

        /** Adds code that runs at the start of frame 0, after what was added before. */
        public Builder onStart(Consumer<World> setUp) {
            setUps.add(setUp);
            return this;
        }

        /** Registers unchanging data that content looks up by type, such as a table of templates. */
        public <T> Builder service(Class<T> type, T service) {
            services.put(type, service);
            return this;
        }

        /** What is registered under that type so far, or null. */
        public <T> @Nullable T service(Class<T> type) {
            return type.cast(services.get(type));
        }

        public Builder sourceMap(SourceMap value) {
            sourceMap = value;
            return this;
        }

        /** Numbers a place in a file that is no script, for {@link World#setSite} and callbacks. Null gives 0. */
        public int site(@Nullable SourcePosition position) {
            if (position == null) {
                return 0;
            }
            dataSites.add(position);
            return FIRST_DATA_SITE + dataSites.size() - 1;
        }

        public Content build() {
            return new Content(this);
        }
    }
}
