package dev.fxreplay.script.engine;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Symbol;
import org.jspecify.annotations.Nullable;

/** Output for the host engine. A cue is journalled and compared with its arguments, and changes no state. */
@Doc("Cues")
public final class CueFunctions {
    private CueFunctions() {}

    @Doc("Text above an object or on the screen, formatted as by `Format`.")
    public static boolean Message(
            Context context, @Nullable String format, @Nullable SimObject object, @Nullable Object... args) {
        return format != null && cue(context, "Message", Format.apply(context, format, args, 8), object);
    }

    @Doc("One more line of such text.")
    public static boolean AddMessage(
            Context context, @Nullable String format, @Nullable SimObject object, @Nullable Object... args) {
        return format != null && cue(context, "AddMessage", Format.apply(context, format, args, 8), object);
    }

    @Doc("Text for one player.")
    public static boolean PlayerMessage(
            Context context,
            int player,
            @Nullable String format,
            @Nullable SimObject object,
            @Nullable Object... args) {
        return format != null && cue(context, "PlayerMessage", player, Format.apply(context, format, args, 7), object);
    }

    @Doc("Text on one player's screen.")
    public static boolean PlrMessage(Context context, @Nullable String format, int player, @Nullable Object... args) {
        return format != null && cue(context, "PlrMessage", Format.apply(context, format, args, 8), player);
    }

    @Doc("A line for the debug log, which `run` does not print.")
    public static void DebugLog(Context context, @Nullable String format, @Nullable Object... args) {
        cue(context, "DebugLog", Format.apply(context, format, args, 9));
    }

    @Doc("The caller's last words.")
    public static boolean DeathAnnounce(Context context) {
        return context.self() != null && cue(context, "DeathAnnounce");
    }

    @Doc("A crew member's portrait. False, as for any object outside a crew.")
    public static boolean SetPortrait(Context context, @Nullable Object... args) {
        cue(context, "SetPortrait", args);
        return false;
    }

    @Doc("Text with a frame or a position.")
    public static boolean CustomMessage(Context context, @Nullable Object... args) {
        return cue(context, "CustomMessage", args);
    }

    @Doc("Text in a window.")
    public static boolean MessageWindow(Context context, @Nullable Object... args) {
        return cue(context, "MessageWindow", args);
    }

    @Doc("A sound.")
    public static boolean Sound(Context context, @Nullable Object... args) {
        return cue(context, "Sound", args);
    }

    @Doc("The volume of a sound.")
    public static void SoundLevel(Context context, @Nullable Object... args) {
        cue(context, "SoundLevel", args);
    }

    @Doc("A piece of music.")
    public static void Music(Context context, @Nullable Object... args) {
        cue(context, "Music", args);
    }

    @Doc("The volume of the music.")
    public static void MusicLevel(Context context, @Nullable Object... args) {
        cue(context, "MusicLevel", args);
    }

    @Doc("The music to choose from.")
    public static void SetPlayList(Context context, @Nullable Object... args) {
        cue(context, "SetPlayList", args);
    }

    @Doc("A particle. Any name counts as present.")
    public static boolean CreateParticle(Context context, @Nullable Object... args) {
        return cue(context, "CreateParticle", args);
    }

    @Doc("A burst of particles.")
    public static boolean CastParticles(Context context, @Nullable Object... args) {
        return cue(context, "CastParticles", args);
    }

    @Doc("A burst of particles behind an object.")
    public static boolean CastBackParticles(Context context, @Nullable Object... args) {
        return cue(context, "CastBackParticles", args);
    }

    @Doc("A row of particles.")
    public static boolean DrawParticleLine(Context context, @Nullable Object... args) {
        return cue(context, "DrawParticleLine", args);
    }

    @Doc("A push for particles.")
    public static boolean PushParticles(Context context, @Nullable Object... args) {
        return cue(context, "PushParticles", args);
    }

    @Doc("The end of some particles.")
    public static boolean ClearParticles(Context context, @Nullable Object... args) {
        return cue(context, "ClearParticles", args);
    }

    @Doc("Smoke.")
    public static void Smoke(Context context, @Nullable Object... args) {
        cue(context, "Smoke", args);
    }

    @Doc("A bubble.")
    public static void Bubble(Context context, @Nullable Object... args) {
        cue(context, "Bubble", args);
    }

    @Doc("How an object is stretched and turned on screen.")
    public static boolean SetObjDrawTransform(Context context, @Nullable Object... args) {
        return cue(context, "SetObjDrawTransform", args);
    }

    @Doc("A further such transformation.")
    public static boolean SetObjDrawTransform2(Context context, @Nullable Object... args) {
        return cue(context, "SetObjDrawTransform2", args);
    }

    @Doc("An object's picture in menus.")
    public static boolean SetPicture(Context context, @Nullable Object... args) {
        return cue(context, "SetPicture", args);
    }

    @Doc("A shift of a player's view.")
    public static boolean SetViewOffset(Context context, @Nullable Object... args) {
        return cue(context, "SetViewOffset", args);
    }

    @Doc("A shake of all views.")
    public static boolean ShakeViewPort(Context context, @Nullable Object... args) {
        return cue(context, "ShakeViewPort", args);
    }

    @Doc("The player whom a film follows.")
    public static boolean SetFilmView(Context context, @Nullable Object... args) {
        return cue(context, "SetFilmView", args);
    }

    @Doc("A colour ramp for the screen.")
    public static void SetGamma(Context context, @Nullable Object... args) {
        cue(context, "SetGamma", args);
    }

    @Doc("The end of a colour ramp.")
    public static void ResetGamma(Context context, @Nullable Object... args) {
        cue(context, "ResetGamma", args);
    }

    @Doc("How the sky scrolls.")
    public static void SetSkyParallax(Context context, @Nullable Object... args) {
        cue(context, "SetSkyParallax", args);
    }

    @Doc("An object's description.")
    public static boolean ShowInfo(Context context, @Nullable Object... args) {
        return cue(context, "ShowInfo", args);
    }

    @Doc("A hole blasted into the landscape.")
    public static void BlastFree(Context context, @Nullable Object... args) {
        cue(context, "BlastFree", args);
    }

    @Doc("A round hole in the landscape.")
    public static void DigFree(Context context, @Nullable Object... args) {
        cue(context, "DigFree", args);
    }

    @Doc("A rectangular hole dug into the landscape.")
    public static void DigFreeRect(Context context, @Nullable Object... args) {
        cue(context, "DigFreeRect", args);
    }

    @Doc("A rectangle cleared of landscape.")
    public static void FreeRect(Context context, @Nullable Object... args) {
        cue(context, "FreeRect", args);
    }

    @Doc("Landscape that crumbles.")
    public static void ShakeFree(Context context, @Nullable Object... args) {
        cue(context, "ShakeFree", args);
    }

    @Doc("Loose material.")
    public static void CastPXS(Context context, @Nullable Object... args) {
        cue(context, "CastPXS", args);
    }

    @Doc("One pixel of material.")
    public static boolean InsertMaterial(Context context, @Nullable Object... args) {
        return cue(context, "InsertMaterial", args);
    }

    @Doc("A quadrangle of material.")
    public static boolean DrawMaterialQuad(Context context, @Nullable Object... args) {
        return cue(context, "DrawMaterialQuad", args);
    }

    @Doc("Chunks of material.")
    public static boolean DrawMatChunks(Context context, @Nullable Object... args) {
        return cue(context, "DrawMatChunks", args);
    }

    @Doc("A generated piece of landscape.")
    public static boolean DrawMap(Context context, @Nullable Object... args) {
        return cue(context, "DrawMap", args);
    }

    @Doc("A predefined piece of landscape.")
    public static boolean DrawDefMap(Context context, @Nullable Object... args) {
        return cue(context, "DrawDefMap", args);
    }

    @Doc("A vein of material.")
    public static void DrawVolcanoBranch(Context context, @Nullable Object... args) {
        cue(context, "DrawVolcanoBranch", args);
    }

    @Doc("The colour of one pixel.")
    public static void SetLandscapePixel(Context context, @Nullable Object... args) {
        cue(context, "SetLandscapePixel", args);
    }

    @Doc("The part of an object that others stand on.")
    public static boolean SetSolidMask(Context context, @Nullable Object... args) {
        return cue(context, "SetSolidMask", args);
    }

    @Doc("The part of an object that paths lead through.")
    public static boolean SetTransferZone(Context context, @Nullable Object... args) {
        return cue(context, "SetTransferZone", args);
    }

    @Doc("A cell of the scoreboard.")
    public static void SetScoreboardData(Context context, @Nullable Object... args) {
        cue(context, "SetScoreboardData", args);
    }

    @Doc("The order of the scoreboard.")
    public static boolean SortScoreboard(Context context, @Nullable Object... args) {
        return cue(context, "SortScoreboard", args);
    }

    @Doc("Whether the scoreboard shows.")
    public static boolean DoScoreboardShow(Context context, @Nullable Object... args) {
        return cue(context, "DoScoreboardShow", args);
    }

    @Doc("A line for the results screen.")
    public static boolean AddEvaluationData(Context context, @Nullable Object... args) {
        return cue(context, "AddEvaluationData", args);
    }

    @Doc("Whether the results screen shows the score.")
    public static void HideSettlementScoreInEvaluation(Context context, @Nullable Object... args) {
        cue(context, "HideSettlementScoreInEvaluation", args);
    }

    @Doc("A mission that the player has unlocked.")
    public static boolean GainMissionAccess(Context context, @Nullable Object... args) {
        return cue(context, "GainMissionAccess", args);
    }

    @Doc("The mission that follows.")
    public static void SetNextMission(Context context, @Nullable Object... args) {
        cue(context, "SetNextMission", args);
    }

    @Doc("Frames a second.")
    public static boolean SetGameSpeed(Context context, @Nullable Object... args) {
        return cue(context, "SetGameSpeed", args);
    }

    @Doc("How far ahead a network game sends its inputs.")
    public static boolean SetPreSend(Context context, @Nullable Object... args) {
        return cue(context, "SetPreSend", args);
    }

    @Doc("A pause.")
    public static void PauseGame(Context context, @Nullable Object... args) {
        cue(context, "PauseGame", args);
    }

    @Doc("What a restart keeps.")
    public static void SetRestoreInfos(Context context, @Nullable Object... args) {
        cue(context, "SetRestoreInfos", args);
    }

    @Doc("A clean-up of the landscape's textures.")
    public static void RemoveUnusedTexMapEntries(Context context, @Nullable Object... args) {
        cue(context, "RemoveUnusedTexMapEntries", args);
    }

    @Doc("The start of a call trace.")
    public static void StartCallTrace(Context context, @Nullable Object... args) {
        cue(context, "StartCallTrace", args);
    }

    @Doc("The start of profiling.")
    public static boolean StartScriptProfiler(Context context, @Nullable Object... args) {
        return cue(context, "StartScriptProfiler", args);
    }

    @Doc("The end of profiling.")
    public static void StopScriptProfiler(Context context, @Nullable Object... args) {
        cue(context, "StopScriptProfiler", args);
    }

    /** Gives the cue from the caller, or else from the world. Always true, which is what most cues return. */
    static boolean cue(Context context, String name, @Nullable Object... args) {
        SimObject self = context.self();
        Host source = self == null ? context.world().globals() : self;
        source.cue(Symbol.of(name), Args.of(args));
        return true;
    }
}
