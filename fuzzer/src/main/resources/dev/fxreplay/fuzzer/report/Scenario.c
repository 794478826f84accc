// ${PURPOSE}
// Written by fxreplay fuzz. Start it with the spells' packs installed, and read the log.
#strict 2

static fuzz_hero, fuzz_rival;

func IntFuzzInputs(int frame)
{
${INPUTS}
}

func IntFuzzShow(int frame)
{
  Log("after frame %d:", frame);
  ${WATCH}
  IntFuzzEffects("world");
  if (fuzz_hero) IntFuzzEffects("hero", fuzz_hero);
  if (fuzz_rival) IntFuzzEffects("rival", fuzz_rival);
}

func Initialize()
{
  IntFuzzInputs(0);
  IntFuzzShow(0);
  // The topmost global effect runs last in a frame, which is just before the next frame's inputs.
  AddEffect("IntFuzzClock", 0, 1000000, 1);
  IntFuzzInputs(1);
}

func IntFuzzTick(int frame)
{
  if (frame < ${LAST_FRAME}) return IntFuzzInputs(frame + 1);
  if (frame > ${LAST_FRAME}) return;
  IntFuzzShow(frame);
  Log("END");
  GameOver();
}

global func FxIntFuzzClockTimer(object target, int number, int time) { GameCall("IntFuzzTick", time); }

global func FxIntNeutralProbeStart() {}

global func FxIntVetoProbeEffect(string name) { if (!WildcardMatch(name, "Int*")) return -1; }

func IntFuzzEffects(string label, object host)
{
  var number;
  for (var i = 0; number = GetEffect("*", host, i); i++)
    if (GetEffect(0, host, number, 1) != "IntFuzzClock")
      Log("  %s has %s (%d)", label, GetEffect(0, host, number, 1), GetEffect(0, host, number, 2));
}

func IntFuzzCast(object caster, id kind, aim)
{
  var spell = CreateObject(kind, GetX(caster), GetY(caster), GetOwner(caster));
  if (!aim) return PrivateCall(spell, "Activate", caster);
  if (GetType(aim) == C4V_Int) return PrivateCall(spell, "ActivateAngle", caster, aim);
  return PrivateCall(spell, "ActivateTarget", caster, aim);
}

func IntFuzzDrop(object wearer, id kind)
{
  var item = FindContents(kind, wearer);
  if (item) Exit(item);
}

func IntFuzzHit(object victim, id kind)
{
  var projectile = CreateObject(kind, GetX(victim), GetY(victim), GetOwner(victim));
  PrivateCall(projectile, "HitTarget", victim);
  if (projectile) RemoveObject(projectile);
}
