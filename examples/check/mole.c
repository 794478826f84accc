#strict 2

func Initialize() {
  AddEffect("MolePSpell", 0, 130, 10);
}

global func FxMolePSpellStart(target, number, temporary) {
  if (!temporary) LocateFunc("Initialize");
}

global func FxMolePSpellTimr(target, number, age) {
  if (age > 100) return FX_Execute_Kill;
}
