package dev.fxreplay.replayer.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import java.util.List;
import org.junit.jupiter.api.Test;

class MatchStateTest {
    private final MatchState original = new MatchState();

    private static void write(MatchState state, int effect, String field, Object value) {
        state.apply(new Event(0, 0, EventKind.WRITE, field, 1, effect, null, List.of(), value, null));
    }

    @Test
    void copiesChangeIndependently() {
        write(original, 0, "mana", 1);
        write(original, 1, "effect.name", "Ward");
        MatchState copy = original.copy();
        MatchState untouched = copy.copy();

        write(original, 0, "mana", 2);
        write(copy, 1, "effect.name", null);

        assertThat(original.value(1, 0, "mana", List.of())).isEqualTo(2);
        assertThat(original.object(1).effects()).hasSize(1);
        assertThat(copy.value(1, 0, "mana", List.of())).isEqualTo(1);
        assertThat(copy.object(1).effects()).isEmpty();
        assertThat(untouched.object(1).get("mana")).isEqualTo(1);
        assertThat(untouched.object(1).effects()).hasSize(1);
    }

    @Test
    void aViewFollowsItsOwnStateAcrossCopies() {
        write(original, 0, "mana", 1);
        MatchState early = original.copy();
        ObjectState viewOfEarly = early.objects().get(0);
        ObjectState view = original.object(1);
        MatchState late = original.copy();

        write(original, 0, "mana", 2);
        write(early, 0, "mana", 3);
        write(late, 0, "mana", 4);

        assertThat(view.get("mana")).isEqualTo(2);
        assertThat(viewOfEarly.get("mana")).isEqualTo(3);
        assertThat(late.object(1).get("mana")).isEqualTo(4);
    }
}
