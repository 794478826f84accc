package dev.fxreplay.sim.links;

import dev.fxreplay.sim.Alarm;
import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.BoolField;
import dev.fxreplay.sim.value.IntField;

/** Notices players who have entered or left triggers. It looks at the triggers only for a player who has moved. */
final class Crossings {
    private static final IntField SEEN_X = IntField.named("links.seenX");
    private static final IntField SEEN_Y = IntField.named("links.seenY");
    private static final BoolField SEEN = BoolField.named("links.seen");

    static final Alarm WATCH = new Alarm("WatchTriggers", Alarm.Phase.AFTER_EFFECTS, Crossings::watch);

    private Crossings() {}

    private static void watch(Host globals) {
        World world = globals.world();
        globals.setAlarm(WATCH, world.frame() + 1);
        Scene scene = Scene.of(world.content());
        for (Asset asset : scene.players) {
            SimObject player = world.object(asset.name());
            if (player != null) {
                follow(scene, player);
            }
        }
    }

    private static void follow(Scene scene, SimObject player) {
        boolean seen = player.get(SEEN);
        int fromX = player.get(SEEN_X);
        int fromY = player.get(SEEN_Y);
        int toX = player.get(Body.X);
        int toY = player.get(Body.Y);
        if (seen && fromX == toX && fromY == toY) {
            return;
        }
        player.set(SEEN, true);
        player.set(SEEN_X, toX);
        player.set(SEEN_Y, toY);
        for (Asset asset : scene.triggers) {
            Trigger area = (Trigger) asset.kind();
            boolean inside = area.contains(toX, toY);
            SimObject trigger =
                    inside == (seen && area.contains(fromX, fromY)) ? null : scene.object(player.world(), asset.id());
            if (trigger != null) {
                Links.tellReporting(trigger, inside ? Events.ENTER_PLAYER : Events.EXIT_PLAYER);
            }
        }
    }
}
