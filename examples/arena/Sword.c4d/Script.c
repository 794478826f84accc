#strict 3

// Shatters the ice on a chilled foe, in place of the default harm.
func BattleDamage(object attacker, object defender, string location, int percent, int damage)
{
  if (!RemoveEffect("Chill", defender)) return 0;
  Log("The ice shatters: %d%% of the %s, for %d.", percent, location, 2 * damage);
  DoEnergy(-2 * damage, defender);
  return 1;
}
