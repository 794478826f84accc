#strict 3

local nameHidden;

// Movement input, which a lock makes the hero ignore.
func Walk(int direction)
{
  var speed = 100;
  if (HasEffect("Slow", this)) speed /= 2;
  if (Steer(speed * direction, 0)) Log("Walking at %d", speed);
  else Log("Cannot walk during %s", GetActiveEffect(this));
}

func Death()
{
  if (IsPlayerCharacter(this)) SetActiveEffect("Death", this);
  else SetActiveEffect("NpcDeath", this);
}
