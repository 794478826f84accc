// The match of "perf/run commands", which sets these constants for each shape of input.
#strict 2
static const HEROES = 0, ACTIONS = 0, AURAS = 0, LETTERS = 0;
static heroes, seed, saga, ranks;

func Initialize() {
  seed = 1;
  heroes = CreateArray(HEROES);
  for (var i = 0; i < HEROES; i++) {
    heroes[i] = CreateObject(HERO, 20 + i % 90 * 10, 20 + i / 90 * 10, -1);
    AddEffect("Life", heroes[i], 20);
    for (var j = 0; j < AURAS; j++) AddEffect(Format("Aura%d", j), heroes[i], 300 + j);
  }
  saga = "0123456789";
  while (GetLength(saga) < LETTERS) {
    var part = saga;
    for (var k = 1; k < 10; k++) saga = Format("%s%s", saga, part);
  }
  ranks = CreateArray(LETTERS / 10);
  AddEffect("Director", 0, 1, 1);
}
global func R(n) { seed = (seed * 75 + 74) % 65537; return seed / 7 % n; }
global func FxDirectorTimer(none, number, frame) {
  for (var i = 0; i < ACTIONS; i++) {
    var t = heroes[(R(9000) * 9000 + R(9000)) % HEROES], op = R(8);
    if (op == 0) AddEffect("HasteSpell", t, 160, 100 + R(200), 0, 0, R(255));
    else if (op == 1) AddEffect("PoisonSpell", t, 140, 10);
    else if (op == 2) AddEffect("ShieldSpell", t, 170, 150);
    else if (op == 3) RemoveEffect("*Spell", t, R(3));
    else DoEnergy(-R(30), t, false, 33 + R(8));
  }
  if (!LETTERS) return;
  EffectVar(0, none, number) = Format("%d: %s", frame, saga);
  ranks[R(LETTERS / 10)] = frame;
  EffectVar(1, none, number) = ranks;
}

global func FxHasteSpellStart(t, n, temp, shade) {
  if (!temp) EffectVar(1, t, n) = shade;
  EffectVar(0, t, n) = GetClrModulation(t);
  SetClrModulation((GetClrModulation(t) * 3 + EffectVar(1, t, n)) % 65521, t);
}
global func FxHasteSpellStop(t, n) { SetClrModulation(EffectVar(0, t, n), t); }
global func FxPoisonSpellTimer(t, n) { if (++EffectVar(0, t, n) > 5) return -1; DoEnergy(-2, t, false, FX_Call_EngCorrosion); }
global func FxPoisonSpellEffect(name) { if (name == "PoisonSpell") return -2; }
global func FxPoisonSpellAdd(t, n) { EffectVar(0, t, n) = 0; }
global func FxShieldSpellDamage(t, n, change) { if (change < 0) return change / 2; return change; }
global func FxLifeStop(t, n, reason) { if (reason != 4) return 0; SetAlive(true, t); DoEnergy(100, t); return -1; }

// Only the match's last inputs reach this, and the changed script has another factor.
global func FxWardDamage(t, n, change) { return change * 85 / 100; }
