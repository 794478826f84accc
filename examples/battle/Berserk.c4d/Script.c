#strict 3

func BattleDamage(object attacker, object defender, string location, int percent, int damage)
{
  Log("A berserk charge!");
  return 0; // The default harm follows.
}

func BattleMiss(object attacker, object defender)
{
  Log("The berserker storms past.");
  return 1;
}
