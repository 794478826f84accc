// Fires lit and put out, blasts and physicals.
#strict 2
static const HEROES = 200, FRAMES = 40000;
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
global func Equip(t, i) { AddEffect("Life", t, 20); }
global func Turn(frame) {
  for (var i = 0; i < 15; i++) {
    var t = heroes[R(HEROES)], op = R(6);
    if (op == 0) Incinerate(t);
    else if (op == 1) Extinguish(t);
    else if (op == 2) AddEffect("Haste", t, 100, 30);
    else if (op == 3) DoEnergy(30, t);
    else if (op == 4) Mix(OnFire(t) + GetPhysical("Walk", 0, t));
    else DoDamage(1, t);
  }
}
global func FxHasteStart(t, n, temp) { SetPhysical("Walk", GetPhysical("Walk", 0, t) + 1000, PHYS_StackTemporary, t); }
global func FxHasteStop(t, n) { ResetPhysical(t, "Walk"); }
global func FxLifeStop(t, n, reason) { if (reason != 4) return 0; SetAlive(true, t); DoEnergy(100, t); return -1; }
