#strict 2

// Bites every interval, harder each time, and ends after five bites.
global func FxVenomTimer(target, number)
{
  var bites = ++EffectVar(0, target, number);
  DoEnergy(-2 * bites, target, false, FX_Call_EngCorrosion);
  if (bites == 5) return -1;
}

// Takes 15% off all harm.
global func FxWardDamage(target, number, change)
{
  if (change >= 0) return change;
  return change * 85 / 100;
}

global func FxMendTimer(target)
{
  DoEnergy(1, target);
}
