#strict 3

// Runs after the harm is done. A quarter of it comes back to the wielder.
func BattleAttacked(object attacker, object defender, string location, int percent, int damage)
{
  DoEnergy(damage / 4, attacker);
}

func BattleBlock(object attacker, object defender)
{
  Log("The leech sword hisses as it parries.");
  return 1; // No default message.
}
