// Stacks two hundred deep: every newcomer is judged, and suspends most of the stack.
#strict 2
static const HEROES = 5, FRAMES = 3000;
static heroes, seed, sum;

func Initialize() {
  seed = 1;
  heroes = CreateArray(HEROES);
  for (var i = 0; i < HEROES; i++) Equip(heroes[i] = CreateObject(HERO, 20 + i % 90 * 10, 20 + i / 90 * 10, -1), i);
  AddEffect("Director", CreateObject(CRAT, 10, 10, -1), 1, 1);
}
global func R(n) { seed = (seed * 75 + 74) % 65537; return seed / 7 % n; }
global func Mix(value) { sum = (sum * 31 + value) % 1000003; }
global func FxDirectorTimer(director, number, frame) {
  Turn(frame);
  if (frame < FRAMES) return;
  for (var hero in heroes) { Mix(GetEnergy(hero)); Mix(GetClrModulation(hero)); Mix(GetEffectCount("*", hero)); }
  Log("checksum %d", sum);
  Log("END");
  GameOver();
}
global func Equip(t, i) { for (var k = 0; k < 200; k++) AddEffect("Layer", t, 20 + R(500), 0, 0, 0, R(99)); }
global func Turn(frame) {
  for (var i = 0; i < 5; i++) {
    var t = heroes[R(HEROES)];
    if (AddEffect("Layer", t, 20 + R(500), 0, 0, 0, R(99))) RemoveEffect("Layer", t, R(200));
    DoEnergy(R(9) - 4, t);
  }
}
global func FxLayerStart(t, n, temp, weight) { if (!temp) EffectVar(0, t, n) = weight; SetClrModulation(GetClrModulation(t) + EffectVar(0, t, n), t); }
global func FxLayerStop(t, n) { SetClrModulation(GetClrModulation(t) - EffectVar(0, t, n), t); }
global func FxLayerEffect(name, t, n, newNumber, weight) { if (weight == EffectVar(0, t, n) && weight < 9) return -1; }
global func FxLayerDamage(t, n, change) { return change + EffectVar(0, t, n) % 3 - 1; }
