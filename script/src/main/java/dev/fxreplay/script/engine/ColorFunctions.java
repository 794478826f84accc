package dev.fxreplay.script.engine;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.script.runtime.Ref;
import org.jspecify.annotations.Nullable;

@Doc("Colours")
public final class ColorFunctions {
    private static final int FULL = 255;
    private static final int THIRD = FULL / 3;

    // Channels as scripts number them.
    private static final int ALPHA = 0;
    private static final int RED = 1;
    private static final int GREEN = 2;
    private static final int BLUE = 3;

    private ColorFunctions() {}

    @Doc("A colour from three channels of 0 to 255.")
    public static int RGB(Context context, int red, int green, int blue) {
        return color(red, green, blue, 0);
    }

    @Doc("A colour with transparency.")
    public static int RGBa(Context context, int red, int green, int blue, int alpha) {
        return color(red, green, blue, alpha);
    }

    @Doc("One channel: 0 is transparency, 1 red, 2 green, 3 blue.")
    public static int GetRGBaValue(Context context, int color, int channel) {
        return channel(color, channel);
    }

    @Doc("The same as `GetRGBaValue`.")
    public static int GetRGBValue(Context context, int color, int channel) {
        return channel(color, channel);
    }

    @Doc("The colour with one channel replaced.")
    public static int SetRGBaValue(Context context, int color, int value, int channel) {
        return (color & ~(FULL << shift(channel))) | (value << shift(channel));
    }

    @Doc("The colour with a number added to one channel.")
    public static int DoRGBaValue(Context context, int color, int change, int channel) {
        return color + (change << shift(channel));
    }

    @Doc("Puts the channels into four variables.")
    public static void SplitRGBaValue(Context context, int color, Ref red, Ref green, Ref blue, Ref alpha) {
        red.set(channel(color, RED));
        green.set(channel(color, GREEN));
        blue.set(channel(color, BLUE));
        alpha.set(channel(color, ALPHA));
    }

    @Doc("Multiplies two colours. A missing first one is white.")
    public static int ModulateColor(Context context, @Nullable Integer first, int second) {
        int a = first == null ? color(FULL, FULL, FULL, 0) : first;
        int alpha = channel(a, ALPHA) + channel(second, ALPHA) - product(a, second, ALPHA);
        return color(
                product(a, second, RED), product(a, second, GREEN), product(a, second, BLUE), Math.min(alpha, FULL));
    }

    @Doc("A colour from hue, saturation and lightness of 0 to 255.")
    public static int HSL(Context context, int hue, int saturation, int lightness) {
        return HSL2RGB(context, color(hue, saturation, lightness, 0));
    }

    @Doc("As `HSL`, with transparency.")
    public static int HSLa(Context context, int hue, int saturation, int lightness, int alpha) {
        return HSL(context, hue, saturation, lightness) | color(0, 0, 0, alpha);
    }

    @Doc("The colour for hue, saturation and lightness packed as by `RGB`.")
    public static int HSL2RGB(Context context, int hsl) {
        int hue = channel(hsl, RED);
        int saturation = channel(hsl, GREEN);
        int lightness = channel(hsl, BLUE);
        int spread = lightness * saturation / FULL;
        int high = lightness + (lightness < 128 ? spread : saturation - spread);
        int low = 2 * lightness - high;
        return color(ramp(low, high, hue + THIRD), ramp(low, high, hue), ramp(low, high, hue - THIRD), 0);
    }

    @Doc("Hue, saturation and lightness, packed as by `RGB`.")
    public static int RGB2HSL(Context context, int color) {
        int red = channel(color, RED);
        int green = channel(color, GREEN);
        int blue = channel(color, BLUE);
        int high = Math.max(red, Math.max(green, blue));
        int low = Math.min(red, Math.min(green, blue));
        int lightness = (high + low) / 2;
        if (high == low) {
            return color(0, 0, lightness, 0);
        }
        int saturation = FULL * (high - low) / (lightness < 128 ? high + low : 2 * FULL - high - low);
        int[] cycle = {red, green, blue};
        int peak = red == high ? 0 : green == high ? 1 : 2;
        int hue = peak * THIRD + pull(cycle[(peak + 2) % 3], high, low) - pull(cycle[(peak + 1) % 3], high, low);
        return color(wrap(hue), saturation, lightness, 0);
    }

    /** How far a channel lies below the strongest, as a share of the hue circle. */
    private static int pull(int channel, int high, int low) {
        return (FULL * (high - channel) / 6 + FULL * (high - low) / 2) / (high - low);
    }

    /** A channel around the hue circle: it rises for a sixth, stays, falls for a sixth and stays. */
    private static int ramp(int low, int high, int hue) {
        int rise = Math.min(6 * wrap(hue), 6 * (2 * THIRD - wrap(hue)));
        return low + (high - low) * MathFunctions.bound(rise, 0, FULL) / FULL;
    }

    private static int wrap(int hue) {
        return hue < 0 ? hue + FULL : hue > FULL ? hue - FULL : hue;
    }

    private static int product(int a, int b, int channel) {
        return channel(a, channel) * channel(b, channel) / 256;
    }

    private static int shift(int channel) {
        return (BLUE - channel) * 8;
    }

    private static int channel(int color, int channel) {
        return (color >> shift(channel)) & FULL;
    }

    private static int color(int red, int green, int blue, int alpha) {
        return (alpha & FULL) << 24 | (red & FULL) << 16 | (green & FULL) << 8 | (blue & FULL);
    }
}
