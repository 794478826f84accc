// The actor that the fuzzer brings along for content that has none.
#strict 2

protected func Initialize() { SetAction("Walk"); }
