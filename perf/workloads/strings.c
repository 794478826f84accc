// Names built, matched and taken apart, and callbacks made by name.
#strict 2
static const HEROES = 20, FRAMES = 5000;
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
global func Equip(t, i) { AddEffect("Scribe", t, 50); }
global func Turn(frame) {
  for (var i = 0; i < 60; i++) {
    var t = heroes[R(HEROES)], name = Format("%s%d%s", ["Frost", "Fire", "Storm"][R(3)], R(50), ["PSpell", "NSpell", "Curse"][R(3)]);
    if (WildcardMatch(name, "F*1?*Spell")) Mix(GetLength(name));
    Mix(GetChar(name, R(6)));
    Mix(EffectCall(t, 1, ["Note", "Read"][R(2)], name));
  }
}
global func FxScribeNote(t, n, name) { EffectVar(0, t, n) = Format("%s at %d", name, FrameCounter()); return 1; }
global func FxScribeRead(t, n, name) { var note = EffectVar(0, t, n); if (!note) return 0; return GetLength(note) + (note == name); }
