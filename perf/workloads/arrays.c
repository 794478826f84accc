// Arrays in effect variables, statics and locals: ring buffers, a tally and a sort.
#strict 2
static const HEROES = 40, FRAMES = 4000;
static heroes, seed, sum, tally;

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
global func Equip(t, i) { tally = CreateArray(256); AddEffect("Log", t, 50, 2 + i % 3); }
global func Turn(frame) { for (var i = 0; i < 40; i++) tally[R(256)] += 1; if (frame % 50 == 0) for (var count in tally) Mix(count); }
global func FxLogStart(t, n) { EffectVar(0, t, n) = CreateArray(16); }
global func FxLogTimer(t, n, time) {
  EffectVar(0, t, n)[time % 16] = R(1000);
  Mix(Sorted(EffectVar(0, t, n))[8]);
}
global func Sorted(list) {
  for (var i = 1; i < GetLength(list); i++) {
    var value = list[i], k = i;
    for (; k > 0 && list[k - 1] > value; k--) list[k] = list[k - 1];
    list[k] = value;
  }
  return list;
}
