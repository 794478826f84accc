package dev.fxreplay.script.engine;

/** The script constants that describe objects. */
public final class ObjectConstants {
    public static final int NO_OWNER = -1;

    public static final int C4D_All = -1;
    public static final int C4D_StaticBack = 1 << 0;
    public static final int C4D_Structure = 1 << 1;
    public static final int C4D_Vehicle = 1 << 2;
    public static final int C4D_Living = 1 << 3;
    public static final int C4D_Object = 1 << 4;
    public static final int C4D_Goal = 1 << 5;
    public static final int C4D_Environment = 1 << 6;
    public static final int C4D_Knowledge = 1 << 10;
    public static final int C4D_Magic = 1 << 17;
    public static final int C4D_Rule = 1 << 19;
    public static final int C4D_Background = 1 << 20;
    public static final int C4D_Parallax = 1 << 21;
    public static final int C4D_MouseSelect = 1 << 22;
    public static final int C4D_Foreground = 1 << 23;
    public static final int C4D_MouseIgnore = 1 << 24;
    public static final int C4D_IgnoreFoW = 1 << 25;

    public static final int C4D_GrabPut = 1;
    public static final int C4D_GrabGet = 2;

    public static final int C4D_LinePower = 1;
    public static final int C4D_LineSource = 2;
    public static final int C4D_LineDrain = 3;
    public static final int C4D_LineLightning = 4;
    public static final int C4D_LineVolcano = 5;
    public static final int C4D_LineRope = 6;
    public static final int C4D_LineColored = 7;
    public static final int C4D_LineVertex = 8;

    public static final int C4D_PowerInput = 1 << 0;
    public static final int C4D_PowerOutput = 1 << 1;
    public static final int C4D_LiquidInput = 1 << 2;
    public static final int C4D_LiquidOutput = 1 << 3;
    public static final int C4D_PowerGenerator = 1 << 4;
    public static final int C4D_PowerConsumer = 1 << 5;
    public static final int C4D_LiquidPump = 1 << 6;
    public static final int C4D_EnergyHolder = 1 << 8;

    public static final int OCF_Construct = 1 << 1;
    public static final int OCF_Grab = 1 << 2;
    public static final int OCF_Collectible = 1 << 3;
    public static final int OCF_OnFire = 1 << 4;
    public static final int OCF_HitSpeed1 = 1 << 5;
    public static final int OCF_Fullcon = 1 << 6;
    public static final int OCF_Inflammable = 1 << 7;
    public static final int OCF_Chop = 1 << 8;
    public static final int OCF_Rotate = 1 << 9;
    public static final int OCF_Exclusive = 1 << 10;
    public static final int OCF_Entrance = 1 << 11;
    public static final int OCF_HitSpeed2 = 1 << 12;
    public static final int OCF_HitSpeed3 = 1 << 13;
    public static final int OCF_Collection = 1 << 14;
    public static final int OCF_Living = 1 << 15;
    public static final int OCF_HitSpeed4 = 1 << 16;
    public static final int OCF_FightReady = 1 << 17;
    public static final int OCF_LineConstruct = 1 << 18;
    public static final int OCF_Prey = 1 << 19;
    public static final int OCF_AttractLightning = 1 << 20;
    public static final int OCF_NotContained = 1 << 21;
    public static final int OCF_CrewMember = 1 << 22;
    public static final int OCF_Edible = 1 << 23;
    public static final int OCF_InLiquid = 1 << 24;
    public static final int OCF_InSolid = 1 << 25;
    public static final int OCF_InFree = 1 << 26;
    public static final int OCF_Available = 1 << 27;
    public static final int OCF_PowerConsumer = 1 << 28;
    public static final int OCF_PowerSupply = 1 << 29;
    public static final int OCF_Container = 1 << 30;
    public static final int OCF_Alive = 1 << 31;

    public static final int COMD_None = 0;
    public static final int COMD_Stop = 0;
    public static final int COMD_Up = 1;
    public static final int COMD_UpRight = 2;
    public static final int COMD_Right = 3;
    public static final int COMD_DownRight = 4;
    public static final int COMD_Down = 5;
    public static final int COMD_DownLeft = 6;
    public static final int COMD_Left = 7;
    public static final int COMD_UpLeft = 8;

    public static final int DIR_Left = 0;
    public static final int DIR_Right = 1;

    public static final int CNAT_None = 0;
    public static final int CNAT_Left = 1 << 0;
    public static final int CNAT_Right = 1 << 1;
    public static final int CNAT_Top = 1 << 2;
    public static final int CNAT_Bottom = 1 << 3;
    public static final int CNAT_Center = 1 << 4;
    public static final int CNAT_MultiAttach = 1 << 5;
    public static final int CNAT_NoCollision = 1 << 6;

    public static final int VTX_X = 0;
    public static final int VTX_Y = 1;
    public static final int VTX_CNAT = 2;
    public static final int VTX_Friction = 3;
    public static final int VTX_SetPermanent = 1;
    public static final int VTX_SetPermanentUpd = 2;

    public static final int PHYS_Current = 0;
    public static final int PHYS_Permanent = 1;
    public static final int PHYS_Temporary = 2;
    public static final int PHYS_StackTemporary = 3;

    public static final int VIS_All = 0;
    public static final int VIS_None = 1 << 0;
    public static final int VIS_Owner = 1 << 1;
    public static final int VIS_Allies = 1 << 2;
    public static final int VIS_Enemies = 1 << 3;
    public static final int VIS_Local = 1 << 4;
    public static final int VIS_God = 1 << 5;
    public static final int VIS_LayerToggle = 1 << 6;
    public static final int VIS_OverlayOnly = 1 << 7;

    public static final int C4OS_DELETED = 0;
    public static final int C4OS_NORMAL = 1;
    public static final int C4OS_INACTIVE = 2;

    public static final int GFXOV_MODE_None = 0;
    public static final int GFXOV_MODE_Base = 1;
    public static final int GFXOV_MODE_Action = 2;
    public static final int GFXOV_MODE_Picture = 3;
    public static final int GFXOV_MODE_IngamePicture = 4;
    public static final int GFXOV_MODE_Object = 5;
    public static final int GFXOV_MODE_ExtraGraphics = 6;

    public static final int GFX_Overlay = 1;
    public static final int GFXOV_Clothing = 1000;
    public static final int GFXOV_Tools = 2000;
    public static final int GFXOV_ProcessTarget = 3000;
    public static final int GFXOV_Misc = 5000;
    public static final int GFXOV_UI = 6000;

    public static final int GFX_BLIT_Additive = 1 << 0;
    public static final int GFX_BLIT_Mod2 = 1 << 1;
    public static final int GFX_BLIT_ClrSfc_OwnClr = 1 << 2;
    public static final int GFX_BLIT_ClrSfc_Mod2 = 1 << 3;
    public static final int GFX_BLIT_Custom = 1 << 7;
    public static final int GFX_BLIT_Parent = 1 << 8;

    public static final int C4FO_Not = 1;
    public static final int C4FO_And = 2;
    public static final int C4FO_Or = 3;
    public static final int C4FO_Exclude = 5;
    public static final int C4FO_InRect = 10;
    public static final int C4FO_AtPoint = 11;
    public static final int C4FO_AtRect = 12;
    public static final int C4FO_OnLine = 13;
    public static final int C4FO_Distance = 14;
    public static final int C4FO_ID = 20;
    public static final int C4FO_OCF = 21;
    public static final int C4FO_Category = 22;
    public static final int C4FO_Action = 30;
    public static final int C4FO_ActionTarget = 31;
    public static final int C4FO_Container = 40;
    public static final int C4FO_AnyContainer = 41;
    public static final int C4FO_Owner = 50;
    public static final int C4FO_Controller = 51;
    public static final int C4FO_Func = 60;
    public static final int C4FO_Layer = 70;

    public static final int C4SO_Reverse = 101;
    public static final int C4SO_Multiple = 102;
    public static final int C4SO_Distance = 110;
    public static final int C4SO_Random = 120;
    public static final int C4SO_Speed = 130;
    public static final int C4SO_Mass = 140;
    public static final int C4SO_Value = 150;
    public static final int C4SO_Func = 160;

    private ObjectConstants() {}
}
