static s;
func Three(a, b, c) { return [a, b, c]; }
func Shrink() { SetLength(s, 1); s[0] = 7; return 2; }
func Look(a) { s[0] = 9; return a; }
func LookInner(a) { s[0][0] = 9; return a; }
func Bump() { s += 10; return 100; }
func BumpGlobal() { Global(0) += 10; return 100; }
func Change(a) { a[0] = 2; }
func Same(a) { return a; }
func GetS() { return s; }
func Inc2(&a) { a++; return a; }
func TInt(int a) { return [a]; }
func TBool(bool a) { return [a]; }
func TId(id a) { return [a]; }
func TString(string a) { return [a]; }
func TObject(object a) { return [a]; }
func &RefValue() { return 4; }
func Dup(int x, int x, y) { return [x, y, Par(2)]; }
func Dots(a) { return Three(...); }
func Deep(n) { if (n < 1) return 0 + 0; return Deep(n - 1) + 1; }
global func Glob() { return [GetID(), !!this()]; }
global func GlobInc(&v) { v++; }
global func FxEchoStart(t, n, temp, a, b, c, d) { s = [t, temp, a, b, c, d]; }
global func FxEchoStop(t, n, reason, temp) { s = [reason, temp]; }
global func FxEchoAsk(t, n, int a, bool b, c, int d) { return [a, b, c, d]; }
global func FxLowStart() { }
