package dev.fxreplay.script.compile;

import dev.fxreplay.script.runtime.Pairs;
import dev.fxreplay.script.syntax.Expression;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The operands of one operator or call. Scripts evaluate them all, left to right, before any is converted or any
 * reference among them is read. So those that a later one could affect go to temporaries here, and the rest are
 * evaluated when pushed. Each must be pushed once, in order, unless it is {@link #skip skipped}.
 */
final class Operands {
    private final FunctionCompiler compiler;
    private final Scope scope;
    private final List<Expression> expressions;
    private final List<@Nullable Operand> evaluated = new ArrayList<>();
    private final List<Operand> pinned = new ArrayList<>();

    Operands(FunctionCompiler compiler, List<Expression> expressions) {
        this(compiler, expressions, 0, false);
    }

    /**
     * @param referenceMask has a bit set for each operand that is passed by reference
     * @param heldDuringScript whether scripts run while the operands are in use
     */
    Operands(FunctionCompiler compiler, List<Expression> expressions, int referenceMask, boolean heldDuringScript) {
        this.compiler = compiler;
        this.scope = compiler.scope;
        this.expressions = expressions;
        int lastEffect = expressions.size() - 1;
        while (lastEffect >= 0 && !scope.hasEffects(expressions.get(lastEffect))) {
            lastEffect--;
        }
        int lastEarly = lastEffect > 0 ? lastEffect : -1;
        for (int i = lastEarly + 1; heldDuringScript && i < expressions.size(); i++) {
            lastEarly = isExposed(expressions.get(i)) ? i : lastEarly;
        }
        for (int i = 0; i < expressions.size(); i++) {
            if (i < Integer.SIZE && (referenceMask >> i & 1) != 0) {
                evaluated.add(i <= lastEarly ? save(pushReference(expressions.get(i))) : new LateReference(i));
            } else {
                evaluated.add(i <= lastEarly ? evaluate(i, i < lastEffect, heldDuringScript) : null);
            }
        }
    }

    private final class LateReference implements Operand {
        private final int index;

        LateReference(int index) {
            this.index = index;
        }

        @Override
        public Kind push() {
            return pushReference(expressions.get(index));
        }
    }

    private Kind pushReference(Expression expression) {
        compiler.places.place(expression).pushReference();
        return Kind.REFERENCE;
    }

    private @Nullable Operand evaluate(int index, boolean effectsFollow, boolean heldDuringScript) {
        Expression expression = expressions.get(index);
        Variable root = scope.rootVariable(expression);
        boolean overwritten = effectsFollow && root != null && (root.inCell || isAssignedAfter(index, root));
        if (scope.isConstant(expression)
                || (scope.variable(expression) != null && !overwritten && !isExposed(expression))) {
            return null;
        } else if (effectsFollow && scope.yieldsReference(expression)) {
            return new SharedOnRead(compiler.places.place(expression));
        }
        Operand saved = save(compiler.expressions.value(expression));
        if (isExposed(expression) ? effectsFollow || heldDuringScript : overwritten && scope.isBorrowed(expression)) {
            pin(saved);
        }
        return saved;
    }

    private final class SharedOnRead implements Operand {
        private final Place place;

        SharedOnRead(Place place) {
            this.place = place;
        }

        @Override
        public Kind push() {
            return compiler.code.share(place.push());
        }
    }

    /** Whether the value may be an array or map that other functions can write to. */
    private boolean isExposed(Expression expression) {
        Variable variable = scope.variable(expression);
        return (variable == null || variable.inCell) && scope.isBorrowed(expression);
    }

    private boolean isAssignedAfter(int index, Variable variable) {
        for (int i = index + 1; i < expressions.size(); i++) {
            if (scope.assigns(expressions.get(i), variable)) {
                return true;
            }
        }
        return false;
    }

    private Operand save(Kind kind) {
        return compiler.code.save(kind);
    }

    private void pin(Operand operand) {
        compiler.code.toPair(operand.push());
        compiler.code.call(Pairs.class, "pin");
        pinned.add(operand);
    }

    int size() {
        return expressions.size();
    }

    /** Pushes an operand; nil if there are not that many. */
    Kind push(int index) {
        if (index >= size()) {
            return compiler.code.nil();
        }
        Operand operand = evaluated.get(index);
        return operand != null ? operand.push() : compiler.expressions.value(expressions.get(index));
    }

    /** Pushes an operand that is about to be held in a second place. */
    Kind pushShared(int index) {
        Kind kind = push(index);
        return index < size() && scope.isBorrowed(expressions.get(index)) ? compiler.code.share(kind) : kind;
    }

    /** Evaluates the operands from {@code index} on, which nothing uses. */
    void skip(int index) {
        for (int i = index; i < size(); i++) {
            if (evaluated.get(i) == null) {
                compiler.code.discard(push(i));
            }
        }
    }

    /** Lets writers change the operands in place again. */
    void release() {
        for (Operand operand : pinned) {
            compiler.code.toPair(operand.push());
            compiler.code.call(Pairs.class, "unpin");
        }
    }
}
