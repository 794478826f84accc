package dev.fxreplay.sim.links;

import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.IntField;
import java.util.List;
import java.util.stream.Stream;

/**
 * Forwards each event, without a sender, to members.
 *
 * @param members their {@link AssetId}s
 */
public record Group(Mode mode, List<Integer> members) implements AssetKind {
    /** The member that {@link Mode#NEXT} serves next. */
    public static final IntField CURSOR = IntField.named("links.cursor");

    /** Who gets an event. */
    public enum Mode {
        ALL,
        RANDOM,
        NEXT;

        /** From the original's flags, where 1 is random and wins over 2, which is next. */
        public static Mode ofFlags(int flags) {
            return (flags & 1) != 0 ? RANDOM : (flags & 2) != 0 ? NEXT : ALL;
        }
    }

    public Group {
        members = List.copyOf(members);
    }

    public static Group of(Mode mode, String... members) {
        return new Group(mode, Stream.of(members).map(AssetId::of).toList());
    }

    @Override
    public void receive(SimObject self, Message message) {
        if (message.event() == Events.RESET) {
            self.set(CURSOR, 0);
        }
        if (members.isEmpty()) {
            return;
        }
        Message forwarded = message.event() == Events.DISABLE_GROUP_CONTENTS ? message.as(Events.DISABLE) : message;
        for (int member : choose(self)) {
            Links.sendToAsset(self.world(), member, forwarded, null);
        }
    }

    private List<Integer> choose(SimObject self) {
        return switch (mode) {
            case ALL -> members;
            case RANDOM -> List.of(members.get((int) self.world().randomBelow(members.size())));
            case NEXT -> {
                int cursor = self.get(CURSOR);
                self.set(CURSOR, (cursor + 1) % members.size());
                yield List.of(members.get(cursor));
            }
        };
    }
}
