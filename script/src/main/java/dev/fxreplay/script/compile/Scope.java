package dev.fxreplay.script.compile;

import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.script.link.Selector;
import dev.fxreplay.script.runtime.Function;
import dev.fxreplay.script.runtime.NativeFunction;
import dev.fxreplay.script.syntax.Expression;
import dev.fxreplay.script.syntax.FunctionSyntax;
import dev.fxreplay.script.syntax.Operator;
import dev.fxreplay.script.syntax.ParameterType;
import dev.fxreplay.sim.value.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables of one function, and what can be said about its expressions without running them. */
final class Scope {
    final ScriptFunction function;
    final Program program;
    final int strictLevel;
    final List<Variable> parameters = new ArrayList<>();
    final Map<String, Variable> named = new LinkedHashMap<>();
    /** The variables behind {@code Var(0)} and the like; empty if the function has a frame. */
    final Map<Integer, Variable> numbered = new LinkedHashMap<>();
    /** Whether variables are reached by a computed number or name, which takes a {@code Frame}. */
    final boolean hasFrame;

    final boolean parametersInFrame;
    final boolean namedInFrame;

    Scope(ScriptFunction function) {
        this.function = function;
        this.program = function.owner().program();
        this.strictLevel = function.strictLevel();
        for (int i = arity(function); i > 0; i--) {
            parameters.add(new Variable(true));
        }
        for (String name : function.syntax().variables()) {
            named.put(name, new Variable(false));
        }
        boolean computedParameter = false;
        boolean computedName = false;
        boolean frameNative = false;
        for (Expression use : function.syntax().uses()) {
            computedParameter |= use instanceof Expression.Parameter parameter && numberOf(parameter.index()) < 0;
            if (callee(use) instanceof NativeFunction callee && callee.takesFrame()) {
                computedName |= callee.name().equals("VarN");
                int number = varNumber(use);
                frameNative |= number < 0;
                numbered.putIfAbsent(number, new Variable(false));
            }
        }
        this.parametersInFrame = computedParameter;
        this.namedInFrame = computedName;
        this.hasFrame = computedParameter || frameNative;
        if (hasFrame) {
            numbered.clear();
        }
    }

    /** How many arguments the function's JVM method takes: as many as it can look at. */
    static int arity(ScriptFunction function) {
        int arity = function.syntax().parameterTypes().size();
        for (Expression use : function.syntax().uses()) {
            if (use instanceof Expression.Parameter parameter) {
                int number = numberOf(parameter.index());
                arity = Math.max(arity, number < 0 ? Integer.MAX_VALUE : Math.min(number, 10) + 1);
            }
        }
        return Math.min(arity, FunctionSyntax.MAX_PARAMETERS);
    }

    /** The value of a literal index; negative if it is computed. */
    private static int numberOf(Expression index) {
        if (index instanceof Expression.Literal literal) {
            return literal.value() == null ? 0 : literal.value() instanceof Integer number ? number : -1;
        }
        return -1;
    }

    private int varNumber(Expression expression) {
        if (!isNativeCall(expression, "Var") || expression.operands().size() > 1) {
            return -1;
        }
        return expression.operands().isEmpty()
                ? 0
                : numberOf(expression.operands().get(0));
    }

    /** The variable that an expression is, if it is one. */
    @Nullable
    Variable variable(Expression expression) {
        if (expression instanceof Expression.Name name) {
            int index = function.syntax().parameters().indexOf(name.name());
            return index >= 0 ? parameters.get(index) : named.get(name.name());
        } else if (expression instanceof Expression.Parameter parameter) {
            int index = numberOf(parameter.index());
            return index >= 0 && index < parameters.size() ? parameters.get(index) : null;
        }
        return numbered.isEmpty() ? null : numbered.get(varNumber(expression));
    }

    /** The variable in which an assignment to the expression ends up, be it to an element of it. */
    @Nullable
    Variable rootVariable(Expression expression) {
        if (expression instanceof Expression.Element element) {
            return rootVariable(element.container());
        } else if (expression instanceof Expression.Assign assign) {
            return rootVariable(assign.target());
        } else if (expression instanceof Expression.Increment increment && !increment.postfix()) {
            return rootVariable(increment.target());
        }
        return variable(expression);
    }

    /** The local or static that an expression is, if it is one. */
    @Nullable
    Field field(Expression expression) {
        if (expression instanceof Expression.Name name && variable(name) == null) {
            Field local = function.local(name.name());
            return local != null ? local : program.staticField(name.name());
        }
        return null;
    }

    /** Whether an expression is a literal or names a constant. */
    boolean isConstant(Expression expression) {
        if (expression instanceof Expression.Name name) {
            return variable(name) == null && field(name) == null && program.hasConstant(name.name());
        }
        return expression instanceof Expression.Literal || expression instanceof Expression.IdLiteral;
    }

    /** The value of a literal other than an id, or of a constant. */
    @Nullable
    Object constantValue(Expression expression) {
        if (expression instanceof Expression.Literal literal) {
            return literal.value();
        }
        return expression instanceof Expression.Name name ? program.constant(name.name()) : null;
    }

    /** The function that a call is certain to reach. */
    @Nullable
    Function callee(Expression expression) {
        if (expression instanceof Expression.Call call) {
            return function.callee(call.name());
        } else if (expression instanceof Expression.Arrow arrow) {
            Selector selector = selector(arrow);
            return selector == null ? program.global(arrow.name()) : null;
        }
        return null;
    }

    /** The functions between which a call chooses as it runs, if it has to choose. */
    @Nullable
    Selector selector(Expression expression) {
        if (expression instanceof Expression.Arrow arrow && arrow.target() != null) {
            Selector selector = program.selector(arrow.name());
            boolean chooses = selector != null
                    && (selector.global() == null || !selector.inDefinitions().isEmpty());
            return chooses ? selector : null;
        }
        return null;
    }

    /** Whether the expression is a plain call of that native function, which no script has overloaded. */
    boolean isNativeCall(Expression expression, String name) {
        return expression instanceof Expression.Call call
                && call.name().equals(name)
                && callee(call) instanceof NativeFunction;
    }

    static List<Expression> arguments(Expression call) {
        return call instanceof Expression.Arrow arrow ? arrow.arguments() : call.operands();
    }

    /** Whether a call passes that argument as a reference. */
    boolean passesReference(Expression call, int index) {
        Function callee = callee(call);
        if (callee != null) {
            return callee.parameterType(index) == ParameterType.REFERENCE;
        }
        Selector selector = selector(call);
        return selector != null && selector.takesReference(index);
    }

    /** Whether an expression stands for a variable that it computes, and so sees what later operands write there. */
    boolean yieldsReference(Expression expression) {
        if (expression instanceof Expression.Increment increment) {
            return !increment.postfix();
        }
        Function callee = callee(expression);
        if (callee != null) {
            return callee.returnsReference() && variable(expression) == null;
        }
        Selector selector = selector(expression);
        return selector != null ? selector.returnsReference() : expression instanceof Expression.Assign;
    }

    /** Whether an expression can only be nil, an integer or a boolean. */
    boolean isPrimitive(Expression expression) {
        Variable variable = variable(expression);
        if (variable != null) {
            return variable.primitive && !variable.inCell;
        } else if (isConstant(expression)) {
            Object value = constantValue(expression);
            return !(expression instanceof Expression.IdLiteral)
                    && (value == null || value instanceof Integer || value instanceof Boolean);
        } else if (expression instanceof Expression.Binary binary) {
            return givesPrimitive(binary.operator(), binary.left(), binary.right());
        } else if (expression instanceof Expression.Assign assign) {
            return assign.operator() == null
                    ? isPrimitive(assign.value())
                    : givesPrimitive(assign.operator(), assign.target(), assign.value());
        } else if (callee(expression) instanceof NativeFunction callee) {
            return callee.method().getReturnType().isPrimitive();
        }
        return expression instanceof Expression.Unary || expression instanceof Expression.Increment;
    }

    private boolean givesPrimitive(Operator operator, Expression left, Expression right) {
        return yieldsOperand(operator) ? isPrimitive(left) && isPrimitive(right) : operator != Operator.CONCAT;
    }

    /** Whether an operator stops at its left operand if that decides the result. */
    boolean yieldsOperand(Operator operator) {
        return operator == Operator.IF_NIL
                || (strictLevel >= 2 && (operator == Operator.AND || operator == Operator.OR));
    }

    /** Whether an expression may give an array or map that a variable or element still owns. */
    boolean isBorrowed(Expression expression) {
        if (expression instanceof Expression.Binary binary) {
            return yieldsOperand(binary.operator()) && (isBorrowed(binary.left()) || isBorrowed(binary.right()));
        } else if (expression instanceof Expression.Call || expression instanceof Expression.Arrow) {
            return yieldsReference(expression) || variable(expression) != null;
        }
        return !(expression instanceof Expression.ArrayLiteral
                || expression instanceof Expression.MapLiteral
                || isConstant(expression)
                || isPrimitive(expression));
    }

    /** Whether running an expression can change any variable. */
    boolean hasEffects(Expression expression) {
        if (expression instanceof Expression.Assign
                || expression instanceof Expression.Increment
                || expression instanceof Expression.Arrow
                || expression instanceof Expression.Return
                || (expression instanceof Expression.Call && !onlyReads(expression))) {
            return true;
        }
        for (Expression operand : expression.operands()) {
            if (hasEffects(operand)) {
                return true;
            }
        }
        return false;
    }

    private boolean onlyReads(Expression call) {
        return isNativeCall(call, "EffectVar")
                || isNativeCall(call, "GetLength")
                || isNativeCall(call, "this")
                || variable(call) != null;
    }

    /** What an expression itself assigns to, if anything. */
    @Nullable
    Expression assignedBy(Expression expression) {
        boolean assigns = expression instanceof Expression.Assign
                || expression instanceof Expression.Increment
                || isResize(expression);
        return assigns ? expression.operands().get(0) : null;
    }

    boolean isResize(Expression expression) {
        return isNativeCall(expression, "SetLength") && expression.operands().size() == 2;
    }

    /** Whether running an expression can change a variable that is not in a cell. */
    boolean assigns(Expression expression, Variable variable) {
        Expression target = assignedBy(expression);
        if (target != null && variable.equals(rootVariable(target))) {
            return true;
        }
        for (Expression operand : expression.operands()) {
            if (assigns(operand, variable)) {
                return true;
            }
        }
        return false;
    }
}
