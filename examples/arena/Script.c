#strict 3

// All five systems: the hero rolls onto a trigger, whose link launches a spell. Its effect on the
// stack interrupts the roll and lowers the hero's dodge, which the ogre's weapon hook then sees.

func Initialize()
{
  SetBattleScores(GetAsset("hero"), 0, 80);
  SetHitLocation(GetAsset("hero"), "chest", 40, 2);
  SetBattleScores(GetAsset("ogre"), 100);
  WieldWeapon(GetAsset("ogre"), SWRD, "cut", 25);
}

func ApRollStart(object hero, int number)
{
  DisableMovementInputs(number, hero);
  SetEffectDuration(number, hero, 500);
  EffectVar(0, hero, number) = GetFriction(hero);
  SetFriction(0, hero);
}

func ApRollUpdate(object hero)
{
  SetPosition(GetX(hero) + 25, GetY(hero), hero);
}

func ApRollEnd(object hero, int number, bool interrupt)
{
  SetFriction(EffectVar(0, hero, number), hero);
  Log("The roll ends at %d, interrupt %v.", GetX(hero), interrupt);
}

func ApStunStart(object hero, int number)
{
  FreezePlayer(number, hero);
}

global func FxChillStart(object target, int number, int temporary)
{
  if (temporary) return;
  SetActiveEffect("Stun", target, GetLaunchField("stun", target, number, 1000));
  ChangeDodge(target, -GetLaunchField("dodgeLoss", target, number));
}

global func FxChillStop(object target, int number, int reason, bool temporary)
{
  if (temporary) return;
  ChangeDodge(target, GetLaunchField("dodgeLoss", target, number));
  SendEvent("shatters", "Decrement");
}

global func ChangeDodge(object fighter, int change)
{
  var scores = GetBattleScores(fighter);
  SetBattleScores(fighter, scores[0], scores[1] + change, scores[2], scores[3], scores[4]);
}
