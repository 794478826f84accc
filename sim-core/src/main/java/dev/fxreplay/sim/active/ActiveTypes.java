package dev.fxreplay.sim.active;

import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Effect;
import dev.fxreplay.sim.EffectHandler;
import dev.fxreplay.sim.Move;
import dev.fxreplay.sim.Playbook;
import dev.fxreplay.sim.StopReason;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The active and passive effects of some content. On its object's stack each instance is an effect of priority 1, named
 * {@code Active:Roll} or {@code Passive:Slow}, which is how recordings, snapshots and reports know it.
 */
public final class ActiveTypes {
    static final String ACTIVE = "Active:";
    static final String PASSIVE = "Passive:";

    /** The duration with which a fuzzer attaches an effect, so that it ends. */
    private static final int TRIAL_MILLIS = 1000;

    private final Map<String, ActiveType> byName;
    private final Map<String, ActiveType> byEffectName = new HashMap<>();

    private ActiveTypes(Map<String, ActiveType> byName) {
        this.byName = byName;
        byName.forEach((name, type) -> {
            byEffectName.put(ACTIVE + name, type);
            byEffectName.put(PASSIVE + name, type);
        });
    }

    /** Adds the commands. Content that has any {@link ActiveType} has them already. */
    public static void addTo(Content.Builder content) {
        if (content.service(ActiveTypes.class) == null) {
            content.service(ActiveTypes.class, new ActiveTypes(Map.of()));
            content.add(Passes.UPDATE).add(Passes.TICK_END);
            for (ActiveCommand command : ActiveCommand.values()) {
                content.add(command.command());
            }
            content.add(Playbook.EMPTY
                    .offer(move("MakePlayer", ActiveCommand.MAKE_PLAYER))
                    .offer(move("EndAllEffects", ActiveCommand.END_ALL))
                    .restores(Body.FRICTION.field())
                    .lasting(Body.PLAYER.field())
                    .lasting(Body.SPEED_X.field())
                    .lasting(Body.SPEED_Y.field()));
        }
    }

    static void add(Content.Builder content, ActiveType type) {
        addTo(content);
        Map<String, ActiveType> all = new TreeMap<>(Objects.requireNonNull(content.service(ActiveTypes.class)).byName);
        all.put(type.name(), type);
        content.service(ActiveTypes.class, new ActiveTypes(all));
        EffectHandler handler = new StackHandler(type);
        String active = ACTIVE + type.name();
        String passive = PASSIVE + type.name();
        content.resolver((name, scope) -> name.equals(active) || name.equals(passive) ? handler : null);

        ActiveCommand attach = type.passive ? ActiveCommand.ADD_PASSIVE : ActiveCommand.SET_ACTIVE;
        content.add(Playbook.EMPTY.offer(move(type.name(), attach, type.name(), TRIAL_MILLIS)
                .endedBy(move(type.name(), ActiveCommand.END, type.name(), true))));
    }

    private static Move move(String name, ActiveCommand command, Object... args) {
        return Move.of(name, command.command().name(), args);
    }

    /** The content's types, by name. */
    public static List<ActiveType> of(Content content) {
        ActiveTypes types = content.service(ActiveTypes.class);
        return types == null ? List.of() : List.copyOf(types.byName.values());
    }

    static ActiveType require(Content content, String name) {
        ActiveTypes types = content.service(ActiveTypes.class);
        ActiveType type = types == null ? null : types.byName.get(name);
        if (type == null) {
            throw new ScriptError("there is no active or passive effect named " + Values.show(name)
                    + (of(content).isEmpty() ? "" : "; there are " + of(content)));
        }
        return type;
    }

    /** The type behind the name of a stack's effect, or null. */
    static @Nullable ActiveType ofEffect(Content content, String effectName) {
        ActiveTypes types = content.service(ActiveTypes.class);
        return types == null ? null : types.byEffectName.get(effectName);
    }

    /** Answers the stack's own callbacks: its removals are interruptions, and a death is none. */
    private record StackHandler(ActiveType type) implements EffectHandler {
        @Override
        public boolean handles(Callback callback) {
            return callback == Callback.START || callback == Callback.STOP;
        }

        @Override
        public int site(Callback callback) {
            ActiveType.Hook<?> hook = callback == Callback.START ? type.start : type.end;
            return hook == null ? 0 : hook.site();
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
                attached.runEnd();
            }
            return 0;
        }
    }
}
