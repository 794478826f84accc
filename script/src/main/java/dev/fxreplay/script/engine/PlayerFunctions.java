package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.NO_OWNER;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import org.jspecify.annotations.Nullable;

/** The host engine owns players, so these answer as the game does for a player who is not there. */
@Doc("Absent players")
public final class PlayerFunctions {
    /** The owner of objects created without one. It can own and be blamed, but has no crew, view or wealth. */
    static final int ONLY_OWNER = 0;

    private PlayerFunctions() {}

    @Doc("Nil.")
    public static void GetPlayerName(Context context) {}

    @Doc("Nil.")
    public static void GetTaggedPlayerName(Context context) {}

    @Doc("Nil.")
    public static void GetPlayerID(Context context) {}

    @Doc("Nil.")
    public static void GetPlayerType(Context context) {}

    @Doc("Nil.")
    public static void GetPlayerTeam(Context context) {}

    @Doc("Nil.")
    public static void GetPlayerVal(Context context) {}

    @Doc("Nil.")
    public static void GetPlayerInfoCoreVal(Context context) {}

    @Doc("Nil.")
    public static void GetPlrColorDw(Context context) {}

    @Doc("Nil.")
    public static void GetPlrDownDouble(Context context) {}

    @Doc("Nil.")
    public static void GetPlrView(Context context) {}

    @Doc("Nil.")
    public static void GetPlrKnowledge(Context context) {}

    @Doc("Nil.")
    public static void GetPlrMagic(Context context) {}

    @Doc("Nil.")
    public static void GetPlrExtraData(Context context) {}

    @Doc("Nil.")
    public static void SetPlrExtraData(Context context) {}

    @Doc("Nil.")
    public static void GetPlrValue(Context context) {}

    @Doc("Nil.")
    public static void GetPlrValueGain(Context context) {}

    @Doc("Nil.")
    public static void GetWealth(Context context) {}

    @Doc("Nil.")
    public static void GetScore(Context context) {}

    @Doc("Nil.")
    public static void GetHomebaseMaterial(Context context) {}

    @Doc("Nil.")
    public static void GetHomebaseProduction(Context context) {}

    @Doc("Nil.")
    public static void Buy(Context context) {}

    @Doc("Nil.")
    public static void FindBase(Context context) {}

    @Doc("Nil.")
    public static void GetCursor(Context context) {}

    @Doc("Nil.")
    public static void GetViewCursor(Context context) {}

    @Doc("Nil.")
    public static void GetCaptain(Context context) {}

    @Doc("Nil.")
    public static void GetHiRank(Context context) {}

    @Doc("Nil.")
    public static void GetCrew(Context context) {}

    @Doc("Nil.")
    public static void GetCrewCount(Context context) {}

    @Doc("Nil.")
    public static void GetSelectCount(Context context) {}

    @Doc("Nil.")
    public static void GetRank(Context context) {}

    @Doc("Nil.")
    public static void GetPortrait(Context context) {}

    @Doc("Nil.")
    public static void GetObjectInfoCoreVal(Context context) {}

    @Doc("Nil.")
    public static void GetCrewExtraData(Context context) {}

    @Doc("Nil.")
    public static void SetCrewExtraData(Context context) {}

    @Doc("Nil.")
    public static void GetTeamName(Context context) {}

    @Doc("Nil.")
    public static void GetTeamColor(Context context) {}

    @Doc("Nil.")
    public static void GetTeamByIndex(Context context) {}

    @Doc("Nil.")
    public static void GetLeagueScore(Context context) {}

    @Doc("Nil.")
    public static void GetLeagueProgressData(Context context) {}

    @Doc("Nil.")
    public static void TestMessageBoard(Context context) {}

    @Doc("False.")
    public static boolean Hostile(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean SetHostility(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean SetPlayerTeam(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean InitScenarioPlayer(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean SurrenderPlayer(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean SetWealth(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean DoWealth(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean Sell(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean DoHomebaseMaterial(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean DoHomebaseProduction(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean SetPlrKnowledge(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean MakeCrewMember(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean GrabObjectInfo(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean SetCrewStatus(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean SetCursor(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean SetViewCursor(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean SelectCrew(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean UnselectCrew(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean PlayerObjectCommand(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean ClearLastPlrCom(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean SetPlrView(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean SetPlrShowControl(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean SetPlrShowControlPos(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean SetPlrShowCommand(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean SetLeaguePerformance(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean SetLeagueProgressData(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean CallMessageBoard(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean AbortMessageBoard(Context context) {
        return false;
    }

    @Doc("False.")
    public static boolean OnMessageBoardAnswer(Context context) {
        return false;
    }

    @Doc("0.")
    public static int GetPlayerCount(Context context) {
        return 0;
    }

    @Doc("0.")
    public static int GetTeamCount(Context context) {
        return 0;
    }

    @Doc("0.")
    public static int GetTeamConfig(Context context) {
        return 0;
    }

    @Doc("0.")
    public static int DoScore(Context context) {
        return 0;
    }

    @Doc("0.")
    public static int SetPlrMagic(Context context) {
        return 0;
    }

    @Doc("0.")
    public static int EliminatePlayer(Context context) {
        return 0;
    }

    @Doc("0.")
    public static int SetFoW(Context context) {
        return 0;
    }

    @Doc("0.")
    public static int ActivateGameGoalMenu(Context context) {
        return 0;
    }

    @Doc("-1.")
    public static int GetPlayerByIndex(Context context) {
        return NO_OWNER;
    }

    @Doc("-1.")
    public static int GetBase(Context context) {
        return NO_OWNER;
    }

    @Doc("-1.")
    public static int GetPlrViewMode(Context context) {
        return -1;
    }

    @Doc("-1.")
    public static int GetPlrJumpAndRunControl(Context context) {
        return -1;
    }

    @Doc("An empty text.")
    public static String GetPlrControlName(Context context) {
        return "";
    }

    @Doc("True, and nothing else: objects outside a crew gain no experience.")
    public static boolean DoCrewExp(Context context, int change, @Nullable SimObject object) {
        return context.orSelf(object) != null;
    }

    /** As in the game, nobody has joined while the scenario's Initialize runs. */
    static boolean canOwn(World world, int player) {
        return player == NO_OWNER || (player == ONLY_OWNER && world.nextFrame() > 0);
    }
}
