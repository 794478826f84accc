package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.NO_OWNER;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.IntField;

@Doc("Gravity and weather")
public final class WeatherFunctions {
    static final IntField GRAVITY = IntField.named("gravity", 100);

    private static final IntField WIND = IntField.named("wind");
    private static final IntField TEMPERATURE = IntField.named("temperature");
    private static final IntField SEASON = IntField.named("season", 50);
    private static final IntField CLIMATE = IntField.named("climate");
    private static final IntField SKY_TINT = IntField.named("skyAdjust", 0xffffff);
    private static final IntField SKY_BACKGROUND = IntField.named("skyBackground");
    private static final IntField MATERIAL_TINT = IntField.named("materialAdjust");

    private WeatherFunctions() {}

    @Doc("Gravity in percent.")
    public static int GetGravity(Context context) {
        return get(context, GRAVITY);
    }

    @Doc("Sets gravity, from -300 to 300.")
    public static void SetGravity(Context context, int percent) {
        set(context, GRAVITY, MathFunctions.bound(percent, -300, 300));
    }

    @Doc("The wind. Like all weather, it changes only when a script sets it.")
    public static int GetWind(Context context) {
        return get(context, WIND);
    }

    @Doc("Sets the wind, from -100 to 100.")
    public static void SetWind(Context context, int wind) {
        set(context, WIND, MathFunctions.bound(wind, -100, 100));
    }

    @Doc("The temperature.")
    public static int GetTemperature(Context context) {
        return get(context, TEMPERATURE);
    }

    @Doc("Sets the temperature, from -100 to 100.")
    public static void SetTemperature(Context context, int temperature) {
        set(context, TEMPERATURE, MathFunctions.bound(temperature, -100, 100));
    }

    @Doc("The season.")
    public static int GetSeason(Context context) {
        return get(context, SEASON);
    }

    @Doc("Sets the season, from 0 to 100.")
    public static void SetSeason(Context context, int season) {
        set(context, SEASON, MathFunctions.bound(season, 0, 100));
    }

    @Doc("The climate.")
    public static int GetClimate(Context context) {
        return get(context, CLIMATE);
    }

    @Doc("Sets the climate, from -50 to 50.")
    public static void SetClimate(Context context, int climate) {
        set(context, CLIMATE, MathFunctions.bound(climate, -50, 50));
    }

    @Doc("The sky's tint or background colour.")
    public static int GetSkyAdjust(Context context, boolean background) {
        return get(context, background ? SKY_BACKGROUND : SKY_TINT);
    }

    @Doc("Sets both.")
    public static void SetSkyAdjust(Context context, int tint, int background) {
        set(context, SKY_TINT, tint);
        set(context, SKY_BACKGROUND, background);
    }

    @Doc("The landscape's tint.")
    public static int GetMatAdjust(Context context) {
        return get(context, MATERIAL_TINT);
    }

    @Doc("Tints the landscape.")
    public static void SetMatAdjust(Context context, int tint) {
        set(context, MATERIAL_TINT, tint);
    }

    @Doc("Creates the object `FXL1` and activates it.")
    public static int LaunchLightning(
            Context context, int x, int y, int xDir, int xRange, int yDir, int yRange, boolean gamma) {
        SimObject lightning = ObjectFunctions.create(context.world(), Id.of("FXL1"), 50, 50, NO_OWNER, null);
        if (lightning != null) {
            new Hook("Activate").call(lightning, x, y, xDir, xRange, yDir, yRange, gamma);
        }
        return 1;
    }

    private static int get(Context context, IntField field) {
        return context.world().globals().get(field);
    }

    private static void set(Context context, IntField field, int value) {
        context.world().globals().set(field, value);
    }
}
