package dev.fxreplay.sim.active;

import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.Effect;
import dev.fxreplay.sim.EffectHandler;
import dev.fxreplay.sim.StopReason;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The active and passive effects of some content. On its object's stack each instance is an effect of priority 1, named
 * {@code Active:Roll} or {@code Passive:Slow}, which is how recordings, snapshots and reports know it.
 */
public final class ActiveTypes implements EffectHandler.Resolver {
    static final String ACTIVE = "Active:";
    static final String PASSIVE = "Passive:";

    /** Finds the types that are not written in Java. */
    public interface Source {
        @Nullable
        ActiveType find(World world, String name);

        List<String> names();
    }

    private final List<ActiveType> written;
    private final @Nullable Source source;
    private final Map<String, ActiveType> byEffectName = new ConcurrentHashMap<>();

    private ActiveTypes(List<ActiveType> written, @Nullable Source source) {
        this.written = written;
        this.source = source;
    }

    /** Adds a source of types, whose types win over those in Java. */
    public static void add(Content.Builder content, Source source) {
        content.service(ActiveTypes.class, new ActiveTypes(install(content).written, source));
    }

    static void add(Content.Builder content, ActiveType type) {
        ActiveTypes before = install(content);
        List<ActiveType> written = new ArrayList<>(before.written);
        written.removeIf(other -> other.name().equals(type.name()));
        written.add(type);
        content.service(ActiveTypes.class, new ActiveTypes(written, before.source));
    }

    private static ActiveTypes install(Content.Builder content) {
        ActiveTypes types = content.service(ActiveTypes.class);
        if (types == null) {
            types = new ActiveTypes(List.of(), null);
            content.resolver(types).add(Passes.UPDATE).add(Passes.TICK_END);
            for (ActiveCommand command : ActiveCommand.values()) {
                content.add(command.command());
            }
        }
        return types;
    }

    /** The names of the content's types, sorted. */
    public static List<String> names(Content content) {
        ActiveTypes types = content.service(ActiveTypes.class);
        Set<String> names = new TreeSet<>();
        if (types != null) {
            types.written.forEach(type -> names.add(type.name()));
            names.addAll(types.source == null ? List.of() : types.source.names());
        }
        return List.copyOf(names);
    }

    static ActiveType require(World world, String name) {
        ActiveType type = ofEffect(world, PASSIVE + name);
        if (type == null) {
            List<String> names = names(world.content());
            throw new ScriptError("there is no active or passive effect named " + Values.show(name)
                    + (names.isEmpty() ? "" : "; there are " + String.join(", ", names)));
        }
        return type;
    }

    /** The type behind the name of a stack's effect, or null. */
    static @Nullable ActiveType ofEffect(World world, String effectName) {
        ActiveTypes types = world.content().service(ActiveTypes.class);
        if (types == null) {
            return null;
        }
        ActiveType type = types.byEffectName.get(effectName);
        if (type == null && isReserved(effectName)) {
            type = types.find(world, effectName.substring(effectName.indexOf(':') + 1));
            if (type != null) {
                types.byEffectName.put(effectName, type);
            }
        }
        return type;
    }

    private @Nullable ActiveType find(World world, String name) {
        ActiveType found = source == null ? null : source.find(world, name);
        for (int i = 0; found == null && i < written.size(); i++) {
            found = written.get(i).name().equals(name) ? written.get(i) : null;
        }
        return found;
    }

    private static boolean isReserved(String effectName) {
        return effectName.startsWith(ACTIVE) || effectName.startsWith(PASSIVE);
    }

    @Override
    public @Nullable EffectHandler resolve(String name, @Nullable Definition scope) {
        return isReserved(name) ? new StackHandler() : null;
    }

    /** Answers the stack's own callbacks: its removals are interruptions, and a death is none. */
    private static final class StackHandler implements EffectHandler {
        @Override
        public boolean handles(Callback callback) {
            return callback == Callback.START || callback == Callback.STOP;
        }

        @Override
        public int start(Effect effect, int reason, Args parameters) {
            ActiveEffect attached = ActiveEffect.of(effect);
            if (attached == null) {
                throw new ScriptError(effect.name() + " is attached with SetActiveEffect or AddPassiveEffect");
            }
            attached.runStart(parameters);
            return 0;
        }

        @Override
        public int stop(Effect effect, int reason) {
            ActiveEffect attached = ActiveEffect.of(effect);
            if (attached != null && reason == StopReason.DIED.code()) {
                return DENY;
            } else if (attached != null) {
                attached.runEnd(true);
            }
            return 0;
        }
    }
}
