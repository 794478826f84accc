package dev.fxreplay.sim.battle;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds battles to content, and knows its hooks. {@link Fighter} is the way to fight. */
public final class Battle {
    /** Finds hooks by definition. */
    public interface Source {
        Hooks.@Nullable Handler find(Id definition, Hook hook);
    }

    private final List<Source> sources;

    private Battle(List<Source> sources) {
        this.sources = sources;
    }

    /** Adds the commands. Content that has any {@link Hooks} has them already. */
    public static void addTo(Content.Builder content) {
        for (BattleCommand command : BattleCommand.values()) {
            content.add(command.command());
        }
    }

    /** Adds the commands and a source of hooks, which wins over earlier ones. */
    public static void add(Content.Builder content, Source source) {
        addTo(content);
        Battle before = content.service(Battle.class);
        List<Source> sources = new ArrayList<>(before == null ? List.of() : before.sources);
        sources.add(0, source);
        content.service(Battle.class, new Battle(sources));
    }

    /** The definition's hook, or null. */
    public static Hooks.@Nullable Handler hook(Content content, Id definition, Hook hook) {
        Battle battle = content.service(Battle.class);
        Hooks.Handler handler = null;
        for (int i = 0; battle != null && handler == null && i < battle.sources.size(); i++) {
            handler = battle.sources.get(i).find(definition, hook);
        }
        return handler;
    }
}
