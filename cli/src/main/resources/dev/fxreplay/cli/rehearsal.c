// Does once what scripts often do, so that the launcher's class archive holds the code behind it.
#strict 2

func Initialize() {
  var other = FindObject(PRP0);
  AddEffect("Rehearsed", this, 10, 1, this, 0, other);
  AddEffect("Rehearsed", this, 20, 0, 0, GetID());
  AddEffect("Commanded", other, 1, 0, this);
  ScheduleCall(this, "Search", 1);
  Schedule("SetPosition(Random(9), 0)", 2);
  SetAction("Act");
  SetPhysical("Walk", GetPhysical("Walk") + 1, PHYS_StackTemporary);
  ResetPhysical(this, "Walk");
  Message("$Greeting$", this);
  Sound("Ding");
}

func Search() {
  var found = FindObjects(Find_Distance(50), Find_Or(Find_ID(PRP0), Find_OCF(OCF_Alive)), Find_Exclude(), Sort_Distance());
  for (var each in found) each->~Acted(ObjectCount(PRP0) + ObjectCount2(Find_InRect(-9, -9, 18, 18), Find_Func("Acted")));
  CreateContents(PRP0);
  DoEnergy(-1);
  DoDamage(1);
  Incinerate();
  Extinguish();
}

func Destruction() { Log("removed"); }
func Acted() { return Call("GetX") + Sin(30, Sqrt(81)); }

func FxRehearsedStart(target, number, temporary) { EffectVar(0, target, number) = [temporary]; }
func FxRehearsedEffect(name) { return -2 * WildcardMatch(name, "Nothing*"); }
func FxRehearsedDamage(target, number, change) { return change; }
func FxRehearsedNote(target, number, text) { Log("%s %v", text, EffectVar(0, target, number)); }
func FxRehearsedTimer(target, number, time) {
  EffectVar(0, target, number)[time] = GetEffect("*", target, 0, 1);
  EffectCall(target, number, "Note", Format("%d %i", GetEffectCount("*", target), GetID()));
  if (time == 20) RemoveEffect("Rehearsed", target, 1);
  if (time == 30) RemoveObject(target);
}
