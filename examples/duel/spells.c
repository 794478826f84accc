#strict 2

// Halves the harm of blows, and keeps fire away.
global func FxShieldPSpellDamage(target, number, change, cause)
{
  if (change < 0 && cause == FX_Call_EngObjHit) return change / 2;
  return change;
}

global func FxShieldPSpellEffect(newName)
{
  if (WildcardMatch(newName, "*Fire*")) return -1;
}

// Takes 3 energy a dose. A second poison adds its doses to the first.
global func FxPoisonNSpellStart(target, number, temporary, doses)
{
  if (!temporary) EffectVar(0, target, number) = doses;
}

global func FxPoisonNSpellTimer(target, number)
{
  DoEnergy(-3, target, false, FX_Call_EngCorrosion);
  if (--EffectVar(0, target, number) <= 0) return -1;
}

global func FxPoisonNSpellEffect(newName)
{
  if (newName == "PoisonNSpell") return -2;
}

global func FxPoisonNSpellAdd(target, number, newName, interval, doses)
{
  EffectVar(0, target, number) += doses;
}

// Tints its bearer red, and strikes the foe again and again.
global func FxRagePSpellStart(target, number, temporary, foe)
{
  if (!temporary) EffectVar(1, target, number) = foe;
  EffectVar(0, target, number) = GetClrModulation(target);
  SetClrModulation(RGB(255, 96, 96), target);
}

global func FxRagePSpellTimer(target, number, time)
{
  DoEnergy(-8 - Random(6), EffectVar(1, target, number), false, FX_Call_EngObjHit);
  if (time >= 150) return -1;
}

global func FxRagePSpellStop(target, number)
{
  SetClrModulation(EffectVar(0, target, number), target);
}

// Undoes one death.
global func FxPhoenixPSpellStop(target, number, reason)
{
  if (reason != FX_Call_RemoveDeath || GetAlive(target)) return;
  SetAlive(true, target);
  DoEnergy(40, target);
  Log("frame %d: a knight rises from the ashes", FrameCounter());
}

global func Report(name, knight)
{
  Log("frame %d: %s has %d energy and %d effects", FrameCounter(), name, GetEnergy(knight), GetEffectCount("*", knight));
}
