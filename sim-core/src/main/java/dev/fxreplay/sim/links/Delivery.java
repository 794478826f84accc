package dev.fxreplay.sim.links;

import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.ValueMap;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The rules for delivering an event, and the chain of deliveries that are under way in this frame. */
final class Delivery {
    private static final Symbol RECEIVE = Symbol.of("OnLinkEvent");
    private static final int DEFAULT_PRIORITY = 100;

    private final @Nullable SimObject[] receivers = new SimObject[Links.MAX_DEPTH + 1];
    private final int[] events = new int[Links.MAX_DEPTH + 1];
    private int depth;
    private int delivered;

    static void deliver(Scene scene, SimObject receiver, Message message, @Nullable SimObject sender) {
        Delivery chain = receiver.world().scratch(Delivery.class, Delivery::new);
        chain.enter(scene, receiver, message.event());
        try {
            run(scene, receiver, message, sender);
        } finally {
            chain.depth--;
        }
    }

    private void enter(Scene scene, SimObject receiver, int event) {
        receivers[depth] = receiver;
        events[depth] = event;
        if (depth == Links.MAX_DEPTH) {
            throw ScriptError.overBudget(describe(scene, "events may nest at most " + Links.MAX_DEPTH + " deep"));
        } else if (delivered == Links.MAX_EVENTS_PER_FRAME) {
            throw ScriptError.overBudget(
                    describe(scene, "a frame may deliver at most " + Links.MAX_EVENTS_PER_FRAME + " events"));
        }
        delivered++;
        depth++;
    }

    /** Shows the latest round of the chain that came back to where it began, or else the whole chain. */
    private String describe(Scene scene, String limit) {
        for (int last = depth; last > 0; last--) {
            for (int first = last - 1; first >= 0; first--) {
                if (receivers[first] == receivers[last] && events[first] == events[last]) {
                    // Start where the chain first came in, which is the same however deep it went.
                    int round = last - first;
                    int start = first;
                    while (start > 0
                            && receivers[start - 1] == receivers[start - 1 + round]
                            && events[start - 1] == events[start - 1 + round]) {
                        start--;
                    }
                    return "link cycle: " + show(scene, start, start + round) + " (" + limit + ")";
                }
            }
        }
        return limit + ": " + show(scene, 0, depth);
    }

    private String show(Scene scene, int first, int last) {
        StringJoiner text = new StringJoiner(" -> ");
        for (int i = first; i <= last; i++) {
            text.add(Objects.requireNonNull(receivers[i]).label() + "."
                    + scene.events().label(events[i]));
        }
        return text.toString();
    }

    private static void run(Scene scene, SimObject self, Message message, @Nullable SimObject sender) {
        int event = message.event();
        if (event == Events.ENABLE || event == Events.DISABLE) {
            self.set(Links.ENABLED, event == Events.ENABLE);
        }
        if (!self.get(Links.ENABLED)) {
            return;
        }
        Scene.Wired wiring = scene.wiringOf(self);
        actAsAnyObject(self, message, sender);
        if (wiring != null) {
            wiring.asset().kind().receive(self, message);
        }
        Scene.Listener listener = self.isDeleted() ? null : scene.listenerOf(self);
        if (listener != null) {
            self.callback(RECEIVE, listener.site(), message.toArgs(scene, sender), (host, args) -> {
                listener.receive(self, message, sender);
                return null;
            });
        }
        if (wiring != null && self.get(Links.ENABLED) && !self.isDeleted()) {
            fireLinks(self, wiring, event, sender);
        }
    }

    private static void fireLinks(SimObject self, Scene.Wired wiring, int event, @Nullable SimObject sender) {
        List<Link> links = wiring.asset().links();
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            if (link.receive() == event && (link.senderCheck() == 0 || link.senderCheck() == idOf(sender))) {
                if (wiring.sites().get(i) != 0) {
                    self.world().setSite(wiring.sites().get(i));
                }
                Links.sendToAsset(self.world(), link.target(), link.send(), self);
            }
        }
    }

    private static int idOf(@Nullable SimObject sender) {
        return sender != null && sender.peek(CoreFields.OBJECT_NAME) instanceof String name ? AssetId.of(name) : 0;
    }

    private static void actAsAnyObject(SimObject self, Message message, @Nullable SimObject sender) {
        switch (message.event()) {
            case Events.VISIBLE -> self.set(Links.VISIBLE, true);
            case Events.INVISIBLE -> self.set(Links.VISIBLE, false);
            case Events.DAMAGE -> {
                int player = sender == null ? SimObject.NO_PLAYER : sender.get(CoreFields.CONTROLLER);
                self.hurt(message.whole(0), DamageCause.ENERGY_SCRIPT, player);
            }
            case Events.ADD_EFFECT -> {
                int priority = message.whole(0) == 0 ? DEFAULT_PRIORITY : message.whole(0);
                Args parameters = Args.of(message.whole(2), message.whole(3));
                self.effects().add(named(message, "an effect"), priority, message.whole(1), null, null, parameters);
            }
            case Events.REMOVE_EFFECT -> self.removeEffect(named(message, "an effect"));
            case Events.LAUNCH -> launch(self, message, sender);
            default -> {}
        }
    }

    /** By the command's name, so that links work without launch parameters. */
    private static void launch(SimObject target, Message message, @Nullable SimObject caster) {
        Command launch = target.world().content().command("LaunchSpell");
        String datablock = named(message, "a datablock");
        if (launch == null) {
            throw new ScriptError("cannot launch " + datablock + ": the content has no datablocks");
        }
        ValueMap parameters = new ValueMap();
        for (int i = 0; i < Message.PARAMETERS; i++) {
            if (message.bits(i) != 0) {
                parameters.put("_p" + (i + 1), message.value(i));
            }
        }
        (caster == null ? target : caster).call(launch, datablock, target, parameters);
    }

    private static String named(Message message, String what) {
        String name = message.assetName();
        if (name == null) {
            throw new ScriptError("this event needs the name of " + what + " as its parameter asset"
                    + (message.assetId() == 0
                            ? ""
                            : ", and no known name has the id " + AssetId.hex(message.assetId())));
        }
        return name;
    }
}
