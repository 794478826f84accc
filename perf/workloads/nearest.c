// Seekers that look for the nearest object, and move.
#strict 2
static const HEROES = 200, FRAMES = 15000;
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
global func Equip(t, i) { if (i % 4 == 0) AddEffect("Seek", t, 50, 2, t); }
global func Turn(frame) { for (var i = 0; i < 5; i++) SetPosition(20 + R(900), 20 + R(300), heroes[R(HEROES)]); }
global func FxSeekTimer(t, n) {
  var near = FindObject(HERO, 0, 0, -1, -1);
  Mix(ObjectDistance(t, near));
  near = FindObject2(Find_ID(HERO), Find_Exclude(t), Find_Distance(80), Sort_Distance());
  if (near) Mix(Angle(GetX(t), GetY(t), GetX(near), GetY(near)));
  Mix(ObjectCount(HERO, -30, -30, 60, 60));
}
