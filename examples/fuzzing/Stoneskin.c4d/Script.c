// For ten seconds the caster is grey and takes half damage.
#strict 2

func Activate(object caster)
{
  AddEffect("StoneskinPSpell", caster, 160, 350, 0, GetID());
  return RemoveObject();
}

func FxStoneskinPSpellStart(object target, int number, int temp)
{
  if (temp) return;
  EffectVar(0, target, number) = GetClrModulation(target);
  SetClrModulation(RGB(128, 128, 128), target);
}

func FxStoneskinPSpellStop(object target, int number, int reason, bool temp)
{
  if (temp) return;
  SetClrModulation(EffectVar(0, target, number), target);
}

func FxStoneskinPSpellDamage(object target, int number, int change)
{
  if (change < 0) return change / 2;
  return change;
}
