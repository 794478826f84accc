package dev.fxreplay.sim.links;

import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.BoolField;
import dev.fxreplay.sim.value.IntField;

/** A signed 16-bit count, which tells itself when it reaches 0 to 20. Once expired it waits for a reset. */
public record Counter(int initial) implements AssetKind {
    public static final IntField COUNT = IntField.named("links.count");
    public static final BoolField EXPIRED = BoolField.named("links.expired");

    public Counter {
        if (initial != (short) initial) {
            throw new IllegalArgumentException("a counter holds -32768 to 32767, not " + initial);
        }
    }

    @Override
    public void load(SimObject self) {
        self.set(COUNT, initial);
        self.set(EXPIRED, false);
    }

    @Override
    public void receive(SimObject self, Message message) {
        int event = message.event();
        if (event == Events.RESET) {
            load(self);
        } else if (self.get(EXPIRED)) {
            return;
        } else if (event == Events.INCREMENT || event == Events.DECREMENT) {
            step(self, event == Events.INCREMENT ? 1 : -1);
        } else if (event == Events.EXPIRED) {
            self.set(COUNT, 0);
            self.set(EXPIRED, true);
        } else if (Events.countOf(event) != 0) {
            self.set(COUNT, Events.countOf(event));
        }
    }

    private static void step(SimObject self, int by) {
        short count = (short) (self.get(COUNT) + by);
        self.set(COUNT, count);
        if (count >= 0 && count <= Events.HIGHEST_COUNT) {
            Links.tell(self, count == 0 ? Events.EXPIRED : Events.count(count));
        }
    }
}
