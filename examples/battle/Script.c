#strict 3

// Default harm passes through the stack like any other.
global func FxStoneSkinDamage(object target, int number, int change)
{
  if (change >= 0) return change;
  Log("Stone skin takes half of %d.", -change / 1000);
  return change / 2;
}

global func FxFlooredInfo() { return "On the ground."; }
