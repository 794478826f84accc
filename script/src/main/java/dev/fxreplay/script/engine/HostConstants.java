package dev.fxreplay.script.engine;

/** The script constants for what the host engine owns: menus, messages, players and the landscape. */
public final class HostConstants {
    public static final int C4X_Ver1 = 4;
    public static final int C4X_Ver2 = 9;
    public static final int C4X_Ver3 = 11;
    public static final int C4X_Ver4 = 2;
    public static final int C4X_VerBuild = 365;

    public static final int CON_CursorLeft = 0;
    public static final int CON_CursorToggle = 1;
    public static final int CON_CursorRight = 2;
    public static final int CON_Throw = 3;
    public static final int CON_Up = 4;
    public static final int CON_Dig = 5;
    public static final int CON_Left = 6;
    public static final int CON_Down = 7;
    public static final int CON_Right = 8;
    public static final int CON_Menu = 9;
    public static final int CON_Special = 10;
    public static final int CON_Special2 = 11;

    public static final int C4CMD_SilentSub = 0;
    public static final int C4CMD_Base = 1;
    public static final int C4CMD_SilentBase = 2;
    public static final int C4CMD_Sub = 3;
    public static final int C4CMD_MoveTo_NoPosAdjust = 1;
    public static final int C4CMD_MoveTo_PushTarget = 2;
    public static final int C4CMD_Enter_PushTarget = 2;

    public static final int C4MN_Style_Normal = 0;
    public static final int C4MN_Style_Context = 1;
    public static final int C4MN_Style_Info = 2;
    public static final int C4MN_Style_Dialog = 3;
    public static final int C4MN_Style_EqualItemHeight = 128;

    public static final int C4MN_Extra_None = 0;
    public static final int C4MN_Extra_Components = 1;
    public static final int C4MN_Extra_Value = 2;
    public static final int C4MN_Extra_MagicValue = 3;
    public static final int C4MN_Extra_Info = 4;
    public static final int C4MN_Extra_ComponentsMagic = 5;
    public static final int C4MN_Extra_LiveMagicValue = 6;
    public static final int C4MN_Extra_ComponentsLiveMagic = 7;

    public static final int C4MN_Add_ImgRank = 1;
    public static final int C4MN_Add_ImgIndexed = 2;
    public static final int C4MN_Add_ImgObjRank = 3;
    public static final int C4MN_Add_ImgObject = 4;
    public static final int C4MN_Add_ImgTextSpec = 5;
    public static final int C4MN_Add_ImgColor = 6;
    public static final int C4MN_Add_ImgIndexedColor = 7;
    public static final int C4MN_Add_PassValue = 1 << 7;
    public static final int C4MN_Add_ForceCount = 1 << 8;
    public static final int C4MN_Add_ForceNoDesc = 1 << 9;

    public static final int MSG_NoLinebreak = 1 << 0;
    public static final int MSG_Bottom = 1 << 1;
    public static final int MSG_Multiple = 1 << 2;
    public static final int MSG_Top = 1 << 3;
    public static final int MSG_Left = 1 << 4;
    public static final int MSG_Right = 1 << 5;
    public static final int MSG_HCenter = 1 << 6;
    public static final int MSG_VCenter = 1 << 7;
    public static final int MSG_DropSpeech = 1 << 8;
    public static final int MSG_WidthRel = 1 << 9;
    public static final int MSG_XRel = 1 << 10;
    public static final int MSG_YRel = 1 << 11;
    public static final int MSG_ALeft = 1 << 12;
    public static final int MSG_ACenter = 1 << 13;
    public static final int MSG_ARight = 1 << 14;

    public static final int C4MSGCMDR_Escaped = 0;
    public static final int C4MSGCMDR_Plain = 1;
    public static final int C4MSGCMDR_Identifier = 2;
    public static final int SBRD_Caption = -1;

    public static final int C4M_Background = 0;
    public static final int C4M_Liquid = 25;
    public static final int C4M_SemiSolid = 25;
    public static final int C4M_Solid = 50;
    public static final int C4M_Vehicle = 100;
    public static final int SkyPar_Keep = -163764;

    public static final int TEAM_Custom = 1;
    public static final int TEAM_Active = 2;
    public static final int TEAM_AllowHostilityChange = 3;
    public static final int TEAM_Dist = 4;
    public static final int TEAM_AllowTeamSwitch = 5;
    public static final int TEAM_AutoGenerateTeams = 6;
    public static final int TEAM_TeamColors = 7;
    public static final int TEAMID_New = -1;

    public static final int C4PT_User = 1;
    public static final int C4PT_Script = 2;
    public static final int C4PVM_Cursor = 0;
    public static final int C4PVM_Target = 1;
    public static final int C4PVM_Scrolling = 2;
    public static final int CSPF_FixedAttributes = 1 << 0;
    public static final int CSPF_NoScenarioInit = 1 << 1;
    public static final int CSPF_NoEliminationCheck = 1 << 2;
    public static final int CSPF_Invisible = 1 << 3;

    public static final int BASEFUNC_Default = 0xffff;
    public static final int BASEFUNC_AutoSellContents = 1 << 0;
    public static final int BASEFUNC_RegenerateEnergy = 1 << 1;
    public static final int BASEFUNC_Buy = 1 << 2;
    public static final int BASEFUNC_Sell = 1 << 3;
    public static final int BASEFUNC_RejectEntrance = 1 << 4;
    public static final int BASEFUNC_Extinguish = 1 << 5;

    public static final int C4SECT_SaveLandscape = 1 << 0;
    public static final int C4SECT_SaveObjects = 1 << 1;
    public static final int C4SECT_KeepEffects = 1 << 2;
    public static final int RESTORE_None = 0;
    public static final int RESTORE_ScriptPlayers = 1;
    public static final int RESTORE_PlayerTeams = 2;

    private HostConstants() {}
}
