package dev.fxreplay.replayer.report;

import dev.fxreplay.sim.BuiltIn;
import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.StartReason;
import dev.fxreplay.sim.StopReason;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the reason or cause among an event's arguments, and gives it its name. */
public final class Codes {
    private static final Map<String, String> WORDS = new ConcurrentHashMap<>();

    private Codes() {}

    /** Why a Start or Stop callback runs, such as {@code died}; null for other events and unknown codes. */
    public static @Nullable String reason(Event event) {
        if (!isEffectCallback(event) || event.args().isEmpty() || !(event.args().get(0) instanceof Integer code)) {
            return null;
        } else if (event.name().equals(Callback.START.symbol().name())) {
            return find(StartReason.values(), reason -> reason.code() == code);
        } else if (event.name().equals(Callback.STOP.symbol().name())) {
            return find(StopReason.values(), reason -> reason.code() == code);
        }
        return null;
    }

    /** The cause of a damage call or callback, such as {@code energy-fire}; null for other events and unknown codes. */
    public static @Nullable String cause(Event event) {
        int index = causeIndex(event);
        if (index < 0 || index >= event.args().size() || !(event.args().get(index) instanceof Integer code)) {
            return null;
        }
        return DamageCause.of(code) == DamageCause.OTHER ? null : word(DamageCause.of(code));
    }

    /** All that {@link #reason} can give. */
    public static List<String> reasons() {
        return Stream.concat(Stream.of(StartReason.values()), Stream.of(StopReason.values()))
                .map(Codes::word)
                .toList();
    }

    /** All that {@link #cause} can give. */
    public static List<String> causes() {
        return EnumSet.complementOf(EnumSet.of(DamageCause.OTHER)).stream()
                .map(Codes::word)
                .toList();
    }

    /** The name for the argument at that index, if it is a reason or a cause. */
    static @Nullable String word(Event event, int index) {
        if (index == causeIndex(event)) {
            return cause(event);
        }
        return index == 0 ? reason(event) : null;
    }

    private static int causeIndex(Event event) {
        if (isEffectCallback(event)) {
            return event.name().equals(Callback.DAMAGE.symbol().name()) ? 1 : -1;
        }
        boolean harms =
                event.name().equals(BuiltIn.DO_ENERGY.command()) || event.name().equals(BuiltIn.DO_DAMAGE.command());
        if (harms && event.kind() == EventKind.INPUT) {
            return 2;
        }
        return harms && event.kind() == EventKind.CALL ? 1 : -1;
    }

    private static boolean isEffectCallback(Event event) {
        return event.kind() == EventKind.CALLBACK && event.effect() != 0;
    }

    private static <E extends Enum<E>> @Nullable String find(E[] constants, Predicate<E> wanted) {
        for (E constant : constants) {
            if (wanted.test(constant)) {
                return word(constant);
            }
        }
        return null;
    }

    /** A constant as options and JSON spell it. */
    public static String word(Enum<?> constant) {
        String known = WORDS.get(constant.name());
        return known != null
                ? known
                : WORDS.computeIfAbsent(
                        constant.name(), name -> name.toLowerCase(Locale.ROOT).replace('_', '-'));
    }
}
