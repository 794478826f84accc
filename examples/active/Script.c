#strict 3

// Six common effects. Times are in milliseconds, and a unit of length is 100 pixels.
static const UnitLength = 100;

func Dash(object hero, int direction, int unitsPerSecond)
{
  SetXDir(direction * unitsPerSecond * UnitLength, hero, AP_TicksPerSecond);
}

// Move: glides to a point, and snaps onto it unless something interrupts.

func ApMoveStart(object hero, int number, int x, int y)
{
  FreezePlayer(number, hero);
  EffectVar(0, hero, number) = x;
  EffectVar(1, hero, number) = y;
}

func ApMoveUpdate(object hero, int number, int elapsed)
{
  var x = GetX(hero), y = GetY(hero);
  x += (EffectVar(0, hero, number) - x) * 20 / AP_TicksPerSecond;
  y += (EffectVar(1, hero, number) - y) * 20 / AP_TicksPerSecond;
  SetPosition(x, y, hero);
  if (elapsed > 1000) EndEffect(number, hero, false);
}

func ApMoveEnd(object hero, int number, bool interrupt)
{
  if (!interrupt) SetPosition(EffectVar(0, hero, number), EffectVar(1, hero, number), hero);
  Log("Move ends at %d, %d", GetX(hero), GetY(hero));
}

// Roll: half a second without friction or input.

func ApRollStart(object hero, int number, int direction)
{
  DisableMovementInputs(number, hero);
  SetEffectDuration(number, hero, 500);
  EffectVar(0, hero, number) = direction;
  EffectVar(1, hero, number) = GetFriction(hero);
  SetFriction(0, hero);
}

func ApRollUpdate(object hero, int number)
{
  Dash(hero, EffectVar(0, hero, number), 8);
}

func ApRollEnd(object hero, int number, bool interrupt)
{
  SetFriction(EffectVar(1, hero, number), hero);
  Log("Dash ends after %d ms, interrupt %v", GetEffectElapsed(number, hero), interrupt);
}

// Slash: a roll that hurts each enemy in reach once. It takes its start and end from Roll.

static const ApSlashBase = "Roll";

func ApSlashUpdate(object hero, int number, int elapsed)
{
  var alreadyHit = EffectVar(2, hero, number) ?? [];
  for (var other in FindObjects(Find_OCF(OCF_Alive), Find_Distance(UnitLength * 3 / 4, GetX(hero), GetY(hero))))
  {
    if (IsPlayerCharacter(other) == IsPlayerCharacter(hero) || GetIndexOf(other, alreadyHit) >= 0) continue;
    alreadyHit[GetLength(alreadyHit)] = other;
    EffectVar(2, hero, number) = alreadyHit;
    Log("Slash hits");
    DoEnergy(-1, other);
  }
  Dash(hero, EffectVar(0, hero, number), 10);
  if (elapsed > 300) EndEffect(number, hero, false);
}

// Slow: a passive that Walk looks for.

static const ApSlowPassive = true;

func ApSlowStart(object hero, int number)
{
  SetEffectDuration(number, hero, 4000);
}

// Death: five seconds, frozen and nameless. However it ends, the player is back.

func ApDeathStart(object hero, int number)
{
  FreezePlayer(number, hero);
  LocalN("nameHidden", hero) = true;
}

func ApDeathUpdate(object hero, int number, int elapsed)
{
  if (elapsed >= 5000) EndEffect(number, hero, false);
}

// A message is a cue, so the countdown changes no state.
func ApDeathLateUpdate(object hero, int number, int elapsed)
{
  if (elapsed % 1000 == 0) Message("Respawning in %d", hero, 5 - elapsed / 1000);
}

func ApDeathEnd(object hero, int number)
{
  LocalN("nameHidden", hero) = nil;
  SetAlive(true, hero);
  DoEnergy(100, hero);
  SetPosition(0, 0, hero);
  Log("Respawned with %d energy", GetEnergy(hero));
}

// NpcDeath: fades out within a second, fast at first, and is destroyed after five.

func ApNpcDeathUpdate(object npc, int number, int elapsed)
{
  var left = 1000 - Min(elapsed, 1000);
  SetClrModulation(RGBa(255, 255, 255, 255 - 255 * left * left / 1000000), npc);
  if (elapsed > 5000) DestroyLater(npc);
}

func ApNpcDeathEnd(object npc)
{
  SetClrModulation(0, npc);
  Log("The fading is over");
}
