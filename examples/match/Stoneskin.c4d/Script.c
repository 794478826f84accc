#strict 2

// Halves all harm for 100 frames.
func ActivateTarget(object caster, object target) {
  AddEffect("StoneskinPSpell", target, 160, 100, 0, GetID());
  RemoveObject();
  return true;
}

func FxStoneskinPSpellDamage(object target, int number, int change) {
  if (change < 0) return change / 2;
  return change;
}
