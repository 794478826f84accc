package dev.fxreplay.replayer.golden;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Which of the content's effect callbacks the goldens exercise.
 *
 * @param hooks every callback of every effect, by effect
 */
public record Coverage(List<Hook> hooks) {
    /**
     * One callback of one effect.
     *
     * @param place its file and line, or {@code Java}
     */
    public record Hook(String effect, String callback, String place, boolean exercised) {}

    public Coverage {
        hooks = List.copyOf(hooks);
    }

    /** The callbacks that the simulator made in no golden. */
    public List<Hook> unexercised() {
        return hooks.stream().filter(hook -> !hook.exercised).toList();
    }

    /** The effects of which no callback was made. */
    public List<String> unexercisedEffects() {
        return byEffect().entrySet().stream()
                .filter(entry -> entry.getValue().stream().noneMatch(Hook::exercised))
                .map(Map.Entry::getKey)
                .toList();
    }

    private Map<String, List<Hook>> byEffect() {
        return hooks.stream().collect(Collectors.groupingBy(Hook::effect, TreeMap::new, Collectors.toList()));
    }

    /** The totals, and what is left out. */
    public String text() {
        List<String> idle = unexercisedEffects();
        int effects = byEffect().size();
        StringBuilder text = new StringBuilder("Exercised: " + (effects - idle.size()) + " of " + effects + " effects, "
                + (hooks.size() - unexercised().size()) + " of " + hooks.size() + " callbacks\n");
        if (!idle.isEmpty()) {
            text.append("Effects that no golden exercises:\n");
            byEffect().forEach((effect, all) -> {
                if (idle.contains(effect)) {
                    text.append("  " + effect + "  " + all.get(0).place + "\n");
                }
            });
        }
        List<Hook> rest = unexercised().stream()
                .filter(hook -> !idle.contains(hook.effect))
                .toList();
        if (!rest.isEmpty()) {
            text.append("Callbacks that no golden exercises:\n");
            rest.forEach(hook -> text.append("  " + hook.effect + "." + hook.callback + "  " + hook.place + "\n"));
        }
        return text.toString();
    }

    /** Every callback, and the effects that are left out. */
    public ObjectNode json() {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        unexercisedEffects().forEach(json.putArray("unexercisedEffects")::add);
        ArrayNode callbacks = json.putArray("callbacks");
        for (Hook hook : hooks) {
            callbacks
                    .addObject()
                    .put("effect", hook.effect)
                    .put("callback", hook.callback)
                    .put("place", hook.place)
                    .put("exercised", hook.exercised);
        }
        return json;
    }
}
