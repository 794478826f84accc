// Short-lived objects that carry effects.
#strict 2
static const HEROES = 50, FRAMES = 8000;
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
global func Equip(t, i) {}
global func Turn(frame) {
  for (var i = 0; i < 10; i++) {
    var t = heroes[R(HEROES)], bolt = CreateObject(CRAT, GetX(t), GetY(t), -1);
    AddEffect("Bolt", bolt, 30, 1 + R(5), bolt, 0, t);
  }
}
global func FxBoltStart(t, n, temp, victim) { if (!temp) EffectVar(0, t, n) = victim; }
global func FxBoltTimer(t, n, time) { if (time > 6) RemoveObject(t); }
global func FxBoltStop(t, n, reason, temp) { if (!temp) Mix(GetX(EffectVar(0, t, n)) + reason); }
