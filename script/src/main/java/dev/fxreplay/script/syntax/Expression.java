package dev.fxreplay.script.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of script that has a value. */
public sealed interface Expression {
    /** The character offset that messages point at. */
    int at();

    /** The expressions directly inside this one, in the order in which they run. */
    default List<Expression> operands() {
        return List.of();
    }

    /** Nil ({@code null}), an {@link Integer}, a {@link Boolean} or a {@link String}. */
    record Literal(int at, @Nullable Object value) implements Expression {}

    /** Four characters that name a definition. */
    record IdLiteral(int at, String text) implements Expression {}

    /** A variable or constant, or {@code this}. */
    record Name(int at, String name) implements Expression {}

    /** {@code Par(index)}, and each argument that {@code ...} stands for. */
    record Parameter(int at, Expression index) implements Expression {
        @Override
        public List<Expression> operands() {
            return List.of(index);
        }
    }

    /** {@code name(operands)}. */
    record Call(int at, String name, List<Expression> operands) implements Expression {}

    /** {@code target->qualifier::name(arguments)}; without a target, {@code global->name(arguments)}. */
    record Arrow(
            int at,
            @Nullable Expression target,
            @Nullable String qualifier,
            String name,
            boolean failsafe,
            List<Expression> arguments)
            implements Expression {
        @Override
        public List<Expression> operands() {
            List<Expression> all = new ArrayList<>(arguments);
            if (target != null) {
                all.add(0, target);
            }
            return all;
        }
    }

    /** {@code container[key]} or {@code container.key}; without a key, {@code container[]}. */
    record Element(int at, Expression container, @Nullable Expression key) implements Expression {
        @Override
        public List<Expression> operands() {
            return key == null ? List.of(container) : List.of(container, key);
        }
    }

    /** {@code subject?...}: nil if the subject is, else {@code access}, which starts from a {@link Subject}. */
    record IfPresent(int at, Expression subject, Expression access) implements Expression {
        @Override
        public List<Expression> operands() {
            return List.of(subject, access);
        }
    }

    /** The value that the enclosing {@link IfPresent} tested. */
    record Subject(int at) implements Expression {}

    /** {@code -operand}, {@code ~operand} or {@code !operand}. */
    record Unary(int at, char symbol, Expression operand) implements Expression {
        @Override
        public List<Expression> operands() {
            return List.of(operand);
        }
    }

    /** {@code left operator right}. */
    record Binary(int at, Operator operator, Expression left, Expression right) implements Expression {
        @Override
        public List<Expression> operands() {
            return List.of(left, right);
        }
    }

    /** {@code target = value}, or {@code target operator= value}. */
    record Assign(int at, @Nullable Operator operator, Expression target, Expression value) implements Expression {
        @Override
        public List<Expression> operands() {
            return List.of(target, value);
        }
    }

    /** {@code ++} or {@code --}, before or after its target. */
    record Increment(int at, Expression target, int amount, boolean postfix) implements Expression {
        @Override
        public List<Expression> operands() {
            return List.of(target);
        }
    }

    /** {@code [operands]}. */
    record ArrayLiteral(int at, List<Expression> operands) implements Expression {}

    /** <code>{key = value}</code>; the operands are keys and values in turn. */
    record MapLiteral(int at, List<Expression> operands) implements Expression {}

    /** The old {@code if (a, b)} and {@code return(a, b)}: all operands run, the first gives the value. */
    record First(int at, List<Expression> operands) implements Expression {}

    /** Leaves the function. Below {@code #strict 2} this may stand inside another expression. */
    record Return(int at, Expression value) implements Expression {
        @Override
        public List<Expression> operands() {
            return List.of(value);
        }
    }
}
