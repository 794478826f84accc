package dev.fxreplay.script.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A step of a function. */
public sealed interface Statement {
    /** Statements in order. */
    record Block(List<Statement> statements) implements Statement {}

    /** An expression that runs for its side effects. */
    record Evaluate(Expression expression) implements Statement {}

    /** {@code var name = value}. Unlike an assignment, it means the variable even if a parameter has that name. */
    record Initialize(String name, Expression value) implements Statement {}

    /** A chain of {@code if} and {@code else if}: the first true condition picks the body at the same index. */
    record If(List<Expression> conditions, List<Statement> bodies, Statement otherwise) implements Statement {}

    /** A {@code while} loop, or a {@code for} loop after its initialisation. */
    record Loop(int at, @Nullable Expression condition, Statement body, Statement step) implements Statement {}

    /** {@code for (name in array)} or {@code for (keyName, name in map)}. */
    record ForEach(@Nullable String keyName, String name, Expression container, Statement body) implements Statement {}

    /** {@code break} or {@code continue}. */
    record Jump(boolean leavesLoop) implements Statement {}

    /** Raises a script error: in place of text that did not parse, and at the end of an old-style function. */
    record Fail(int at, String message) implements Statement {}
}
