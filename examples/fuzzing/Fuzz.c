// What the fuzzer should know about this game.
#strict 2

global func FuzzCheckAtMostTwoSkins(object actor)
{
  if (GetEffectCount("StoneskinPSpell", actor) > 2) return "three skins make a caster all but invulnerable";
}

global func FuzzMoveCleanse(object actor)
{
  RemoveEffect("*PSpell", actor);
}
