package dev.fxreplay.script.links;

import dev.fxreplay.sim.links.AssetId;
import dev.fxreplay.sim.links.Events;
import dev.fxreplay.sim.links.Link;
import dev.fxreplay.sim.links.Message;
import dev.fxreplay.sim.links.Scene;
import java.math.BigDecimal;
import java.math.MathContext;

/** One link as a line of text, which keeps every bit of its record. */
public final class LinkText {
    static final String FORM = "on EVENT [from SENDER] send EVENT[(NUMBER, ...)] [with NAME] to TARGET";

    private LinkText() {}

    /** Writes events and assets by name where the scene knows them, and by number elsewhere. */
    public static String write(Link link, Scene names) {
        Message send = link.send();
        StringBuilder line = new StringBuilder("on ").append(names.events().label(link.receive()));
        if (link.senderCheck() != 0) {
            line.append(" from ").append(name(link.senderCheck(), names));
        }
        line.append(" send ").append(names.events().label(send.event()));
        int given = Message.PARAMETERS;
        while (given > 0 && send.bits(given - 1) == 0) {
            given--;
        }
        for (int i = 0; i < given; i++) {
            line.append(i == 0 ? "(" : ", ").append(number(send.bits(i))).append(i == given - 1 ? ")" : "");
        }
        if (send.assetId() != 0 || needsName(send.event())) {
            line.append(" with ")
                    .append(send.assetName() != null ? Tokens.quote(send.assetName()) : name(send.assetId(), names));
        }
        return line.append(" to ").append(name(link.target(), names)).toString();
    }

    private static String name(int id, Scene names) {
        String name = names.nameOf(id);
        return name != null ? Tokens.quote(name) : AssetId.hex(id);
    }

    /** The shortest decimal that reads back the same; the bits themselves if they do not look like an everyday float. */
    private static String number(int bits) {
        float value = Float.intBitsToFloat(bits);
        if (bits != 0 && !(Math.abs(value) >= 1e-6 && Math.abs(value) <= 1e9)) {
            return AssetId.hex(bits);
        }
        for (int digits = 1; ; digits++) {
            String text = new BigDecimal(value)
                    .round(new MathContext(digits))
                    .stripTrailingZeros()
                    .toPlainString();
            if (Float.parseFloat(text) == value) {
                return text;
            }
        }
    }

    /** Reads what follows {@code on}. */
    static Link read(Tokens line, Events events) {
        line.explainWith(FORM);
        int receive = event(line, events);
        int sender = line.accept("from") ? line.assetId("a sender") : 0;
        line.expect("send");
        int send = event(line, events);
        int[] bits = new int[Message.PARAMETERS];
        if (line.accept("(") && !line.accept(")")) {
            int count = 0;
            do {
                if (count == bits.length) {
                    throw line.error("an event has at most " + Message.PARAMETERS + " parameters");
                }
                bits[count++] = line.hasHex() ? line.integer("bits") : Float.floatToRawIntBits(line.real("a number"));
            } while (line.accept(","));
            line.expect(")");
        }
        Message message = Message.ofBits(send, bits);
        if (line.accept("with")) {
            message = line.hasHex() ? message.with(line.integer("an id")) : message.with(line.name("a name"));
        } else if (needsName(send)) {
            throw line.expected("'with' and the name of " + (send == Events.LAUNCH ? "a datablock" : "an effect"));
        }
        line.expect("to");
        return new Link(receive, message, line.assetId("a target"), sender);
    }

    private static boolean needsName(int event) {
        return event == Events.ADD_EFFECT || event == Events.REMOVE_EFFECT || event == Events.LAUNCH;
    }

    private static int event(Tokens line, Events events) {
        if (line.hasNumber()) {
            return line.integer("an event");
        }
        String name = line.name("an event");
        Integer id = events.id(name);
        if (id == null) {
            throw line.errorAtLast("there is no event " + name + "; name your own with: event " + name + " 1000");
        }
        return id;
    }
}
