package dev.fxreplay.sim.battle;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Move;
import dev.fxreplay.sim.Playbook;
import dev.fxreplay.sim.value.Id;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds battles to content, and knows its hooks. {@link Fighter} is the way to fight. */
public final class Battle {
    private static final int TRIAL_DAMAGE = 20;

    private final Map<Id, Map<Hook, Hooks.Handler>> hooks;

    private Battle(Map<Id, Map<Hook, Hooks.Handler>> hooks) {
        this.hooks = hooks;
    }

    /** Adds the commands. Content that has any {@link Hooks} has them already. */
    public static void addTo(Content.Builder content) {
        for (BattleCommand command : BattleCommand.values()) {
            content.add(command.command());
        }
    }

    static void add(Content.Builder content, Id definition, Map<Hook, Hooks.Handler> handlers) {
        Battle before = content.service(Battle.class);
        if (before == null) {
            addTo(content);
            content.add(fighting());
        }
        Map<Id, Map<Hook, Hooks.Handler>> all = new HashMap<>(before == null ? Map.of() : before.hooks);
        all.put(definition, handlers);
        content.service(Battle.class, new Battle(all));

        // Nothing says whether a definition is a weapon or a style, so a fuzzer tries it as both.
        String wield = BattleCommand.WIELD.command().name();
        String name = "Wield " + definition;
        content.add(Playbook.EMPTY
                .offer(Move.of(name, wield, definition, "cut", TRIAL_DAMAGE).endedBy(Move.of(name, wield)))
                .offer(Move.of("Style " + definition, wield, "fist", "impact", TRIAL_DAMAGE, "close", definition)));
    }

    /** Each has a name of its own, since a fuzzer drops those variants of one move that change nothing. */
    private static Playbook fighting() {
        String attack = BattleCommand.ATTACK.command().name();
        String scores = BattleCommand.SET_SCORES.command().name();
        return Playbook.EMPTY.offerMundane(List.of(
                Move.of("Wild attack", attack, Move.OTHER, -100),
                Move.of("Weak attack", attack, Move.OTHER, 0),
                Move.of("Strong attack", attack, Move.OTHER, 100),
                Move.of("Mighty attack", attack, Move.OTHER, 200),
                Move.of("Shield", scores, null, 0, 120, 0),
                Move.of("Parry", scores, null, 0, 0, 150)));
    }

    /** The definition's hook, or null. */
    static Hooks.@Nullable Handler hook(Content content, Id definition, Hook hook) {
        Battle battle = content.service(Battle.class);
        return battle == null
                ? null
                : battle.hooks.getOrDefault(definition, Map.of()).get(hook);
    }
}
