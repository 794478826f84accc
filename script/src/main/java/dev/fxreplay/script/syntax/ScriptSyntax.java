package dev.fxreplay.script.syntax;

import java.util.List;

/**
 * A parsed script. What did not parse is left out and explained in {@code diagnostics}.
 *
 * @param strictLevel 0 without {@code #strict}, else 1 to 3
 */
public record ScriptSyntax(
        Source source,
        int strictLevel,
        List<Target> includes,
        List<Target> appends,
        List<Expression.Name> locals,
        List<Expression.Name> statics,
        List<Constant> constants,
        List<FunctionSyntax> functions,
        List<Diagnostic> diagnostics) {

    /** The definition named by {@code #include} or {@code #appendto}; {@code *} is all of them. */
    public record Target(int at, String id, boolean optional) {}

    /** A {@code static const}, whose value is a literal or the name of another constant. */
    public record Constant(int at, String name, Expression value) {}
}
