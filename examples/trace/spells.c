#strict 2

// The spells of engine.c, in C4Script, for "fxreplay conform --content".

global func FxShieldStart() {}
global func FxShieldStop() {}
global func FxShieldDamage(target, number, change) { return change / 2; }

global func FxPoisonStart() {}
global func FxPoisonStop() {}
global func FxPoisonTimer(target) { DoEnergy(-1001, target, true); }

// Refuses to be removed twice.
global func FxCurseStart() {}
global func FxCurseStop(target, number, reason)
{
  if (reason == FX_Call_Normal && ++EffectVar(0, target, number) <= 2) return -1;
}

// Takes the lowest poison away when its time has come.
global func FxCureTimer(target)
{
  RemoveEffect("Poison", target, 0);
  return -1;
}
