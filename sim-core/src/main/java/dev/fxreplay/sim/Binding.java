package dev.fxreplay.sim;

import dev.fxreplay.sim.value.Symbol;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** An effect name within a scope, with each of its callbacks looked up ahead of time. */
final class Binding {
    static final int EFFECT = 1;
    static final int DAMAGE = 2;

    /** Scripts can make up callback names without end. */
    private static final int CUSTOMS_KEPT = 64;

    final Symbol name;
    /** Which it has of the two callbacks that go to a whole stack: {@link #EFFECT} and {@link #DAMAGE}. */
    final byte listens;

    final @Nullable EffectHandler start;
    final @Nullable EffectHandler stop;
    final @Nullable EffectHandler timer;
    final @Nullable EffectHandler effect;
    final @Nullable EffectHandler add;
    final @Nullable EffectHandler damage;
    final int startSite;
    final int stopSite;
    final int timerSite;
    final int effectSite;
    final int addSite;
    final int damageSite;

    private final List<EffectHandler> handlers;
    private final Map<String, CustomCallback> customs = new ConcurrentHashMap<>();

    /** Of several handlers that have a callback, the first wins. */
    Binding(String name, List<EffectHandler> handlers) {
        this.name = Symbol.of(name);
        this.handlers = handlers;
        start = handlerOf(Callback.START);
        stop = handlerOf(Callback.STOP);
        timer = handlerOf(Callback.TIMER);
        effect = handlerOf(Callback.EFFECT);
        add = handlerOf(Callback.ADD);
        damage = handlerOf(Callback.DAMAGE);
        listens = (byte) ((effect == null ? 0 : EFFECT) | (damage == null ? 0 : DAMAGE));
        startSite = siteOf(start, Callback.START);
        stopSite = siteOf(stop, Callback.STOP);
        timerSite = siteOf(timer, Callback.TIMER);
        effectSite = siteOf(effect, Callback.EFFECT);
        addSite = siteOf(add, Callback.ADD);
        damageSite = siteOf(damage, Callback.DAMAGE);
    }

    @Nullable
    EffectHandler handlerOf(Callback callback) {
        for (EffectHandler handler : handlers) {
            if (handler.handles(callback)) {
                return handler;
            }
        }
        return null;
    }

    private static int siteOf(@Nullable EffectHandler handler, Callback callback) {
        return handler == null ? 0 : handler.site(callback);
    }

    /** A callback of the content's own; its body is null if the effect lacks it. */
    record CustomCallback(Symbol name, EffectHandler.@Nullable Custom body) {}

    CustomCallback custom(String callback) {
        CustomCallback known = customs.get(callback);
        if (known == null) {
            known = new CustomCallback(Symbol.of(callback), findCustom(callback));
            if (customs.size() < CUSTOMS_KEPT) {
                customs.put(callback, known);
            }
        }
        return known;
    }

    private EffectHandler.@Nullable Custom findCustom(String callback) {
        for (EffectHandler handler : handlers) {
            EffectHandler.Custom custom = handler.custom(callback);
            if (custom != null) {
                return custom;
            }
        }
        return null;
    }
}
