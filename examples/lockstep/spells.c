#strict 2

// Burns its bearer four times. The Ward effect, which is written in Java, may soften the burns.
global func FxFlameTimer(target, number, time)
{
  DoEnergy(-6 - Random(4), target, false, FX_Call_EngFire);
  if (time >= 40) return -1;
}

global func FxFrostTimer(target, number, time)
{
  DoEnergy(-2, target, false, FX_Call_EngCorrosion);
  if (time >= 60) return -1;
}
