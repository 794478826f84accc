package dev.fxreplay.sim.links;

import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.IntField;

/** A player's character, which collects shiny objects and sets off triggers. */
public record Player(int shinyObjects) implements AssetKind {
    public static final IntField SHINY_OBJECTS = IntField.named("links.shinyObjects");
    public static final int MAX_SHINY_OBJECTS = 99_999;

    public Player {
        if (shinyObjects < 0 || shinyObjects > MAX_SHINY_OBJECTS) {
            throw new IllegalArgumentException(
                    "a player has 0 to " + MAX_SHINY_OBJECTS + " shiny objects, not " + shinyObjects);
        }
    }

    @Override
    public void load(SimObject self) {
        self.set(Body.PLAYER, true);
        self.set(SHINY_OBJECTS, shinyObjects);
    }

    @Override
    public void receive(SimObject self, Message message) {
        if (message.event() == Events.GIVE_SHINY_OBJECTS) {
            long sum = (long) self.get(SHINY_OBJECTS) + message.whole(0);
            self.set(SHINY_OBJECTS, (int) Math.max(0, Math.min(sum, MAX_SHINY_OBJECTS)));
        }
    }
}
