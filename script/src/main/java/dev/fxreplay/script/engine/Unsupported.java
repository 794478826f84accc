package dev.fxreplay.script.engine;

import dev.fxreplay.sim.value.MatchAborted;

/** The game's functions that are neither modelled nor a cue. Reaching one stops the match. */
final class Unsupported {
    private static final String NAMES = """
            AddMsgBoardCmd AsyncRandom ComposeContents CreateScriptPlayer ExecuteCommand GetMissionAccess \
            GetNeededMatStr GetPath GetScoreboardData GetScoreboardString GetSkyColor LaunchEarthquake LaunchVolcano \
            LoadScenarioSection LocateFunc ReloadDef ReloadParticle ResortObject ResortObjects SetBridgeActionData \
            SetMaterialColor SetObjectStatus SetSkyColor SetSkyFade SetTextureIndex SetColor \
            GetMaxPlayer SetMaxPlayer""";

    private Unsupported() {}

    static String[] names() {
        return NAMES.split(" ", -1);
    }

    /** For a function that works only for some arguments. */
    static MatchAborted because(String what) {
        return new MatchAborted(MatchAborted.Reason.UNSUPPORTED, what + " is not supported");
    }
}
