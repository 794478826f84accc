package dev.fxreplay.script.check;

import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.script.syntax.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the text of a call tells about its arguments. */
final class Literals {
    private Literals() {}

    /** The name in a call or arrow call; empty for any other expression. */
    static String calledName(Expression use) {
        if (use instanceof Expression.Arrow arrow) {
            return arrow.name();
        }
        return use instanceof Expression.Call call ? call.name() : "";
    }

    /** An argument, which is a literal nil if it was left out. */
    static Expression argument(Expression call, int index) {
        List<Expression> arguments = call instanceof Expression.Arrow arrow ? arrow.arguments() : call.operands();
        return index < arguments.size() ? arguments.get(index) : new Expression.Literal(call.at(), null);
    }

    /** The value of a literal or constant, with 0 for nil; null if it is computed. */
    static @Nullable Object valueOf(Expression expression, ScriptFunction function) {
        if (expression instanceof Expression.Literal literal) {
            return literal.value() == null ? (Object) 0 : literal.value();
        } else if (expression instanceof Expression.Unary unary && unary.symbol() == '-') {
            return valueOf(unary.operand(), function) instanceof Integer number ? (Object) (-number) : null;
        } else if (expression instanceof Expression.Name name && !function.declares(name.name())) {
            return function.owner().program().constant(name.name());
        }
        return null;
    }

    /** An argument that is known to be a certain string; null otherwise. */
    static @Nullable String text(Expression call, int index, ScriptFunction function) {
        return valueOf(argument(call, index), function) instanceof String text ? text : null;
    }

    static boolean isThis(Expression expression) {
        return expression instanceof Expression.Name name
                ? name.name().equals("this")
                : expression instanceof Expression.Call call && call.name().equals("this");
    }
}
