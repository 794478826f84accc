package dev.fxreplay.sim.links;

import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Values;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An event with its four 32-bit parameters and its parameter asset. The parameters keep their bits. */
public final class Message {
    public static final int PARAMETERS = 4;

    private final int event;
    private final int[] bits;
    private final int assetId;
    private final @Nullable String assetName;

    private Message(int event, int[] bits, int assetId, @Nullable String assetName) {
        if (bits.length > PARAMETERS) {
            throw new IllegalArgumentException("an event has at most " + PARAMETERS + " parameters");
        }
        this.event = Events.checkId(event);
        this.bits = Arrays.copyOf(bits, PARAMETERS);
        this.assetId = assetId;
        this.assetName = assetName;
    }

    public static Message of(int event, float... parameters) {
        int[] bits = new int[parameters.length];
        Arrays.setAll(bits, i -> Float.floatToRawIntBits(parameters[i]));
        return ofBits(event, bits);
    }

    public static Message ofBits(int event, int... parameterBits) {
        return new Message(event, parameterBits, 0, null);
    }

    /** With that asset, effect or datablock as the parameter asset. */
    public Message with(String name) {
        return new Message(event, bits, AssetId.of(name), name);
    }

    /** With a parameter asset of which only the id is known. */
    public Message with(int id) {
        return new Message(event, bits, id, null);
    }

    Message as(int otherEvent) {
        return new Message(otherEvent, bits, assetId, assetName);
    }

    public int event() {
        return event;
    }

    public int bits(int index) {
        return bits[index];
    }

    public float parameter(int index) {
        return Float.intBitsToFloat(bits[index]);
    }

    /** The parameter truncated toward zero. */
    public int whole(int index) {
        return (int) parameter(index);
    }

    /** The parameter asset's id, or 0. */
    public int assetId() {
        return assetId;
    }

    /** The parameter asset's name, where it is known. */
    public @Nullable String assetName() {
        return assetName;
    }

    /** The parameter as events show it: an integer, a real, or the bits in hexadecimal if it is not a number. */
    Object value(int index) {
        if (Float.floatToRawIntBits((float) whole(index)) == bits[index]) {
            return whole(index);
        }
        return Float.isFinite(parameter(index)) ? (Object) (double) parameter(index) : AssetId.hex(bits[index]);
    }

    /** The arguments of {@link LinkCommand#SEND}. */
    Args toArgs(Scene scene, @Nullable SimObject sender) {
        int given = PARAMETERS;
        while (given > 0 && bits[given - 1] == 0) {
            given--;
        }
        @Nullable Object[] args = new Object[1 + given + (assetId == 0 ? 0 : 1) + (sender == null ? 0 : 1)];
        args[0] = scene.events().label(event);
        for (int i = 0; i < given; i++) {
            args[1 + i] = value(i);
        }
        if (assetId != 0) {
            String name = assetName != null ? assetName : scene.nameOf(assetId);
            args[1 + given] = name != null ? name : "@" + AssetId.hex(assetId);
        }
        if (sender != null) {
            args[args.length - 1] = sender;
        }
        return Args.of(args);
    }

    /** Reads the arguments of {@link LinkCommand#SEND}, apart from the sender. */
    static Message of(Events events, Args args) {
        Integer event = args.get(0) instanceof String name ? events.id(name) : args.require(0, Integer.class);
        if (event == null || event < 0 || event > Events.HIGHEST_ID) {
            throw new ScriptError("there is no event " + Values.show(args.get(0)));
        }
        int[] bits = new int[PARAMETERS];
        int count = 0;
        String asset = null;
        for (int i = 1; i < args.size(); i++) {
            Object arg = args.get(i);
            if (arg instanceof String text && !isHex(text, 0)) {
                asset = text;
            } else if (!(arg instanceof SimObject) && (arg != null || count < PARAMETERS)) {
                if (count == PARAMETERS) {
                    throw new ScriptError("an event has at most " + PARAMETERS + " parameters");
                }
                bits[count++] = arg instanceof String text
                        ? HexFormat.fromHexDigits(text, 2, text.length())
                        : Float.floatToRawIntBits(arg instanceof Double real ? real.floatValue() : args.getInt(i));
            }
        }
        if (asset != null && asset.startsWith("@") && isHex(asset, 1)) {
            return new Message(event, bits, HexFormat.fromHexDigits(asset, 3, asset.length()), null);
        }
        return new Message(event, bits, asset == null ? 0 : AssetId.of(asset), asset);
    }

    private static boolean isHex(String text, int from) {
        return text.length() == from + 10
                && text.startsWith("0x", from)
                && text.chars().skip(from + 2L).allMatch(HexFormat::isHexDigit);
    }

    /** Messages are equal when their records are; a known name makes no difference. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Message that
                && event == that.event
                && assetId == that.assetId
                && Arrays.equals(bits, that.bits);
    }

    @Override
    public int hashCode() {
        return Objects.hash(event, assetId, Arrays.hashCode(bits));
    }

    @Override
    public String toString() {
        return toArgs(Scene.EMPTY, null).toString();
    }
}
