// Calls by name, scheduled calls and evaluated text.
#strict 2
static const HEROES = 50, FRAMES = 4000;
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
    var t = heroes[R(HEROES)];
    ScheduleCall(t, "Ping", 1 + R(10), 1 + R(2), R(100));
    Schedule(Format("Mix(%d)", R(1000)), 1 + R(5), 1, t);
    Mix(GameCall("Twice", R(50)));
    Mix(t->Ping(3) + eval("seed % 7"));
  }
}
global func Ping(value) { Mix(value + GetX()); return 2; }
func Twice(value) { return 2 * value; }
