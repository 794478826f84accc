#strict 3

// Against a body like the fighter's own, a technique takes the place of the default harm.
func BattleDamage(object attacker, object defender, string location, int percent, int damage)
{
  if (GetID(defender) != GetID(attacker)) return 0;
  if (GetEffect("Floored", defender)) return 1;
  if (percent <= 50) Floor(defender, "knocks down", 16);
  else if (percent <= 100) Disarm(defender) || Floor(defender, "stuns", 32);
  else if (percent <= 150) Floor(defender, "knocks out", 160);
  else if (percent <= 200) Floor(defender, "freezes", 320);
  else Kill(defender);
  return 1;
}

func BattleBlock(object attacker, object defender, attackerWeapon)
{
  if (Disarm(attacker)) Enter(defender, attackerWeapon);
  else Floor(attacker, "throws", 16);
  return 1;
}

func Disarm(object foe)
{
  if (GetType(GetWeaponData(foe)[0]) != C4V_C4Object) return false;
  Log("The tiger disarms its foe.");
  WieldWeapon(foe, nil);
  return true;
}

func Floor(object foe, string how, int frames)
{
  Log("The tiger %s its foe.", how);
  AddEffect("Floored", foe, 100, frames);
}
