// packs: Objects.c4d Hazard.c4d
// Haste, berserker and invisibility from the official packs, cast again and again.
#strict 2
static const HEROES = 100, FRAMES = 10000;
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
  for (var i = 0; i < 3; i++) {
    var t = heroes[R(HEROES)], spell = CreateObject([HSTB, BSKB, MINV][R(3)], GetX(t), GetY(t), -1);
    Mix(!!spell->Activate(t));
    if (spell) RemoveObject(spell);
    if (!R(4)) RemoveEffect("*", t, R(2));
    Mix(GetPhysical("Walk", 0, t) + GetEffectCount("*", t));
  }
}
