#strict 3

// Runs before any substitution. It may change parameters, and cancels unless it returns true.
func VolleyPreactivate(object spell, object caster, object target)
{
  if (!GetAlive(caster)) return false;
  if (GetLaunchParameter("_embers", spell) > 5) SetLaunchParameter("_embers", spell, 5);
  return true;
}

global func FxEmberTimer(object target, int number)
{
  var damage = GetLaunchField("damage", target, number);
  Log("%s burns for %d", GetLaunchField("label", target, number), damage);
  DoEnergy(-damage, target);
}
