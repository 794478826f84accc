package dev.fxreplay.script.links;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.script.runtime.Natives;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.launch.Scalars;
import dev.fxreplay.sim.links.AssetId;
import dev.fxreplay.sim.links.Counter;
import dev.fxreplay.sim.links.LinkCommand;
import dev.fxreplay.sim.links.Links;
import dev.fxreplay.sim.links.Player;
import dev.fxreplay.sim.links.Scene;
import dev.fxreplay.sim.links.Timer;
import dev.fxreplay.sim.value.Args;
import org.jspecify.annotations.Nullable;

/** Script functions for event links. */
public final class LinkFunctions {
    private LinkFunctions() {}

    @Doc(
            "Sends an event, by name or id, to an object or to the asset of that name. Then follow up to four numbers (a real as text), a name as the parameter asset, and the sender. False if there is no such receiver.")
    public static boolean SendEvent(
            Context context, @Nullable Object receiver, @Nullable Object event, @Nullable Object... details) {
        SimObject target = asset(context, receiver);
        if (target == null) {
            return false;
        }
        @Nullable Object[] args = details.clone();
        for (int i = 0; i < args.length; i++) {
            args[i] = args[i] instanceof String text ? Scalars.normal(text) : args[i];
        }
        target.call(LinkCommand.SEND.command(), Args.of(args).after(event));
        return true;
    }

    @Doc("The object of the asset with that name.")
    public static @Nullable SimObject GetAsset(Context context, @Nullable String name) {
        return asset(context, name);
    }

    @Doc("Whether an asset, given as an object or by name, answers events.")
    public static boolean IsAssetEnabled(Context context, @Nullable Object asset) {
        SimObject object = asset(context, asset);
        return object != null && object.get(Links.ENABLED);
    }

    @Doc("False from an Invisible event to the next Visible.")
    public static boolean IsAssetVisible(Context context, @Nullable Object asset) {
        SimObject object = asset(context, asset);
        return object != null && object.get(Links.VISIBLE);
    }

    @Doc("A player asset's shiny objects.")
    public static long GetShinyObjects(Context context, @Nullable Object player) {
        SimObject object = asset(context, player);
        return object == null ? Natives.NIL : object.get(Player.SHINY_OBJECTS);
    }

    @Doc("A counter asset's count.")
    public static long GetCounterValue(Context context, @Nullable Object counter) {
        SimObject object = asset(context, counter);
        return object == null ? Natives.NIL : object.get(Counter.COUNT);
    }

    @Doc("The milliseconds that a timer asset has left.")
    public static long GetTimerLeft(Context context, @Nullable Object timer) {
        SimObject object = asset(context, timer);
        return object == null ? Natives.NIL : (int) Math.max(0, Timer.secondsLeft(object) * 1000);
    }

    private static @Nullable SimObject asset(Context context, @Nullable Object given) {
        if (given instanceof String name) {
            return Scene.of(context.world().content()).object(context.world(), AssetId.of(name));
        }
        return Args.of(given).get(0, SimObject.class);
    }
}
