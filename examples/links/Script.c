#strict 3

global func FxPoisonStart(object target, int number, int temporary, int doses)
{
  if (!temporary) EffectVar(0, target, number) = doses;
}

// An effect can send events too.
global func FxPoisonTimer(object target, int number)
{
  DoEnergy(-3, target);
  Log("Poison leaves %d energy", GetEnergy(target));
  if (--EffectVar(0, target, number) > 0) return FX_OK;
  SendEvent("spikes", "Enable");
  return FX_Execute_Kill;
}
