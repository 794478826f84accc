// Effects looked up by name and pattern.
#strict 2
static const HEROES = 100, FRAMES = 5000;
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
global func Equip(t, i) {
  for (var name in ["HastePSpell", "SlowNSpell", "IntLife", "StonePSpell", "PoisonNSpell", "CurseOfAges", "IntReload", "BlessPSpell"])
    if (R(4)) AddEffect(name, t, 20 + R(200));
}
global func Turn(frame) {
  for (var i = 0; i < 200; i++) {
    var t = heroes[R(HEROES)];
    if (GetEffect("StonePSpell", t)) Mix(1);
    Mix(GetEffectCount("*NSpell", t));
    for (var k = 0, n; n = GetEffect("*PSpell", t, k); k++) Mix(GetEffect(0, t, n, 2));
    Mix(GetEffect("Int*", t, 0, 6));
  }
}
