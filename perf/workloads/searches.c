// Auras that search for their neighbours, among objects that come and go.
#strict 2
static const HEROES = 300, FRAMES = 12000;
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
global func Equip(t, i) { if (i % 3 == 0) AddEffect("Aura", t, 50, 3 + i % 5, t); }
global func Turn(frame) {
  AddEffect("Fade", CreateObject(CRAT, 20 + R(900), 20 + R(40), -1), 20, 30);
  Mix(ObjectCount(CRAT));
}
global func FxFadeTimer(t) { RemoveObject(t); }
global func FxAuraTimer(t, n) {
  for (var near in FindObjects(Find_Distance(25), Find_ID(HERO), Find_Exclude(t))) sum = (sum + GetX(near)) % 1000003;
  Mix(ObjectCount2(Find_InRect(-60, -20, 120, 40), Find_ID(CRAT)));
}
