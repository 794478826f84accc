// Effects that keep their state in maps.
#strict 3
static const HEROES = 50, FRAMES = 20000;
static heroes, seed, sum;

func Initialize() {
  seed = 1; sum = 0;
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
global func Equip(t, i) { AddEffect("Ledger", t, 50, 2); }
global func Turn(frame) {
  for (var i = 0; i < 20; i++) Mix(EffectCall(heroes[R(HEROES)], 1, "Book", {kind = ["fire", "ice", "steel", "poison"][R(4)], amount = R(20)}));
}
global func FxLedgerStart(t, n, temp) { if (!temp) EffectVar(0, t, n) = {fire = 0, ice = 0, steel = 0, poison = 0}; }
global func FxLedgerBook(t, n, hit) { EffectVar(0, t, n)[hit.kind] += hit.amount; return EffectVar(0, t, n)[hit.kind]; }
global func FxLedgerTimer(t, n) {
  var total = 0, ledger = EffectVar(0, t, n);
  for (var kind, amount in ledger) total += amount * GetLength(kind);
  if (total > 400) EffectVar(0, t, n) = {fire = 0, ice = 0, steel = 0, poison = 0};
  Mix(total);
}
