package dev.fxreplay.script.compile;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPGT;
import static org.objectweb.asm.Opcodes.IF_ICMPLE;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.IF_ICMPNE;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.INEG;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISHR;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IXOR;

import dev.fxreplay.script.runtime.Elements;
import dev.fxreplay.script.runtime.Equality;
import dev.fxreplay.script.runtime.Operators;
import dev.fxreplay.script.runtime.Pairs;
import dev.fxreplay.script.syntax.Expression;
import dev.fxreplay.script.syntax.FunctionSyntax;
import dev.fxreplay.script.syntax.Operator;
import dev.fxreplay.sim.value.Id;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Compiles expressions to values and to jumps. */
final class ExpressionCompiler {
    private static final int STACK_PER_OPERAND = 3;

    private final FunctionCompiler compiler;
    private final Emitter code;
    private final Scope scope;
    final LiteralCompiler literals;
    private @Nullable Operand subject;
    private int stackHeld;

    ExpressionCompiler(FunctionCompiler compiler) {
        this.compiler = compiler;
        this.code = compiler.code;
        this.scope = compiler.scope;
        this.literals = new LiteralCompiler(compiler);
    }

    /** Evaluates an expression and drops its value. */
    void run(Expression expression) {
        int slots = code.nextSlot;
        if (expression instanceof Expression.Increment increment) {
            compiler.places.place(
                    new Expression.Increment(increment.at(), increment.target(), increment.amount(), false));
        } else if (expression instanceof Expression.Assign) {
            compiler.places.place(expression);
        } else if (expression instanceof Expression.Return exit) {
            compiler.leave(exit.value());
        } else {
            code.discard(value(expression));
        }
        code.nextSlot = slots;
    }

    /** Pushes a value that is about to be held in a second place. */
    Kind kept(Expression expression) {
        Kind kind = value(expression);
        return scope.isBorrowed(expression) ? code.share(kind) : kind;
    }

    /** Pushes the container of a loop. */
    Kind walked(Expression container) {
        literals.willOnlyRead(container);
        return value(container);
    }

    /** Pushes an expression's value. An array or map may still belong to the variable that it came from. */
    Kind value(Expression expression) {
        int slots = code.nextSlot;
        int held = STACK_PER_OPERAND * Math.min(expression.operands().size(), FunctionSyntax.MAX_PARAMETERS);
        stackHeld += held;
        code.stackBound = Math.max(code.stackBound, stackHeld);
        Kind kind = compute(expression);
        stackHeld -= held;
        code.nextSlot = slots;
        if (kind == Kind.REFERENCE) {
            kind = code.toBoxed(kind);
        }
        return !kind.isPrimitive() && scope.isPrimitive(expression) ? code.toBits(kind) : kind;
    }

    private Kind compute(Expression expression) {
        Place place = compiler.places.variablePlace(expression);
        if (place != null) {
            return place.push();
        } else if (expression instanceof Expression.IdLiteral id) {
            return literals.constant(Id.of(id.text()));
        } else if (scope.isConstant(expression)) {
            return literals.constant(scope.constantValue(expression));
        } else if (expression instanceof Expression.Binary binary) {
            return binary(binary);
        } else if (expression instanceof Expression.Unary unary) {
            return unary(unary);
        } else if (expression instanceof Expression.Element element) {
            return element(element);
        } else if (expression instanceof Expression.Increment increment) {
            return compiler.places.postfix(increment);
        } else if (expression instanceof Expression.ArrayLiteral) {
            return literals.array(expression);
        } else if (expression instanceof Expression.MapLiteral) {
            return literals.map(expression.operands());
        } else if (expression instanceof Expression.IfPresent access) {
            return ifPresent(access);
        } else if (expression instanceof Expression.Subject) {
            return Objects.requireNonNull(subject).push();
        } else if (expression instanceof Expression.First) {
            return first(expression.operands());
        } else if (expression instanceof Expression.Return exit) {
            compiler.leave(exit.value());
            return code.nil();
        } else if (expression instanceof Expression.Parameter) {
            return code.nil();
        }
        return compiler.calls.call(expression);
    }

    private Kind unary(Expression.Unary unary) {
        if (unary.symbol() == '!') {
            return truthOf(unary);
        }
        code.toInt(value(unary.operand()), unary.symbol() == '-' ? "operator -" : "operator ~", true);
        if (unary.symbol() == '-') {
            code.op(INEG);
        } else {
            code.integer(-1);
            code.op(IXOR);
        }
        return Kind.INT;
    }

    private Kind binary(Expression.Binary binary) {
        Operator operator = binary.operator();
        if (scope.yieldsOperand(operator)) {
            return eitherOperand(binary);
        } else if (comparison(operator) != 0) {
            return truthOf(binary);
        }
        Operands operands = new Operands(compiler, binary.operands());
        Kind kind = Kind.BOOL;
        switch (operator) {
            case AND, OR -> {
                toBool(operands.push(0));
                toBool(operands.push(1));
                code.op(operator == Operator.AND ? IAND : IOR);
            }
            case TEXT_EQUAL, TEXT_NOT_EQUAL -> {
                code.toPair(operands.push(0));
                code.toPair(operands.push(1));
                code.call(Equality.class, "sameText");
                code.truth(operator == Operator.TEXT_NOT_EQUAL);
                code.op(IXOR);
            }
            case CONCAT -> {
                code.toBoxed(compiler.calls.asArgument(operands.push(0)));
                code.toBoxed(compiler.calls.asArgument(operands.push(1)));
                code.truth(false);
                code.context();
                code.call(Operators.class, "concatenate");
                kind = Kind.BOXED;
            }
            default -> {
                pushInts(operands, operator);
                kind = arithmetic(operator, binary.right());
            }
        }
        operands.release();
        return kind;
    }

    void toBool(Kind kind) {
        if (kind != Kind.BOOL) {
            code.toPair(kind);
            code.call(Pairs.class, "isTrue");
        }
    }

    private void pushInts(Operands operands, Operator operator) {
        String what = "operator ".concat(operator.symbol());
        code.toInt(operands.push(0), what, scope.strictLevel < 3);
        code.toInt(operands.push(1), what, scope.strictLevel < 3);
    }

    /** Combines the two ints on the stack, of which the upper is the value of {@code right}. */
    Kind arithmetic(Operator operator, Expression right) {
        boolean divides = operator == Operator.DIVIDE || operator == Operator.MODULO;
        if (divides && !(scope.isConstant(right) && scope.constantValue(right) instanceof Integer by && by != 0)) {
            code.call(Operators.class, operator == Operator.DIVIDE ? "divide" : "modulo");
            return Kind.PRIMITIVE;
        }
        switch (operator) {
            case POWER -> code.call(Operators.class, "power");
            case MULTIPLY -> code.op(IMUL);
            case DIVIDE -> code.op(IDIV);
            case MODULO -> code.op(IREM);
            case ADD -> code.op(IADD);
            case SUBTRACT -> code.op(ISUB);
            case SHIFT_LEFT -> code.op(ISHL);
            case SHIFT_RIGHT -> code.op(ISHR);
            case BIT_AND -> code.op(IAND);
            case BIT_XOR -> code.op(IXOR);
            case BIT_OR -> code.op(IOR);
            default -> throw new IllegalArgumentException(operator.name());
        }
        return Kind.INT;
    }

    private Kind eitherOperand(Expression.Binary binary) {
        Label decided = new Label();
        Label done = new Label();
        Operand left = code.save(value(binary.left()));
        if (binary.operator() == Operator.IF_NIL) {
            code.toPair(left.push());
            code.call(Pairs.class, "isNil");
        } else {
            code.toCondition(left.push());
        }
        code.jump(binary.operator() == Operator.OR ? IFNE : IFEQ, decided);
        compiler.probe(binary.at(), FunctionCompiler.RIGHT_SIDE);
        code.toPair(value(binary.right()));
        code.jump(GOTO, done);
        compiler.label(decided);
        code.toPair(left.push());
        compiler.label(done);
        return Kind.PAIR;
    }

    private Kind truthOf(Expression condition) {
        Label isFalse = new Label();
        Label done = new Label();
        jumpIf(false, condition, isFalse);
        code.truth(true);
        code.jump(GOTO, done);
        compiler.label(isFalse);
        code.truth(false);
        compiler.label(done);
        return Kind.BOOL;
    }

    /** Jumps to {@code target} if the condition's truth is {@code wanted}. */
    void jumpIf(boolean wanted, Expression condition, Label target) {
        int slots = code.nextSlot;
        Operator operator = condition instanceof Expression.Binary binary ? binary.operator() : null;
        if (condition instanceof Expression.Unary unary && unary.symbol() == '!') {
            jumpIf(!wanted, unary.operand(), target);
        } else if (operator != null && operator != Operator.IF_NIL && scope.yieldsOperand(operator)) {
            boolean decisive = operator == Operator.OR;
            Label past = new Label();
            jumpIf(decisive, condition.operands().get(0), decisive == wanted ? target : past);
            compiler.probe(condition.at(), FunctionCompiler.RIGHT_SIDE);
            jumpIf(wanted, condition.operands().get(1), target);
            compiler.label(past);
        } else if (operator != null && comparison(operator) != 0) {
            int opcode = compare(operator, condition.operands());
            // The JVM numbers each conditional jump next to its opposite.
            code.jump(wanted ? opcode : ((opcode + 1) ^ 1) - 1, target);
        } else {
            code.toCondition(value(condition));
            code.jump(wanted ? IFNE : IFEQ, target);
        }
        code.nextSlot = slots;
    }

    /** The jump that two ints take if they compare that way; 0 for other operators. */
    private static int comparison(Operator operator) {
        return switch (operator) {
            case LESS -> IF_ICMPLT;
            case LESS_OR_EQUAL -> IF_ICMPLE;
            case GREATER -> IF_ICMPGT;
            case GREATER_OR_EQUAL -> IF_ICMPGE;
            case EQUAL -> IF_ICMPEQ;
            case NOT_EQUAL -> IF_ICMPNE;
            default -> 0;
        };
    }

    /** Prepares a comparison and gives the jump that is taken if it holds. */
    private int compare(Operator operator, List<Expression> sides) {
        Operands operands = new Operands(compiler, sides);
        int opcode = comparison(operator);
        boolean ordering = operator != Operator.EQUAL && operator != Operator.NOT_EQUAL;
        if (ordering || (scope.strictLevel < 3 && scope.isPrimitive(sides.get(0)) && scope.isPrimitive(sides.get(1)))) {
            pushInts(operands, operator);
        } else {
            code.toPair(operands.push(0));
            code.toPair(operands.push(1));
            if (scope.strictLevel >= 2) {
                code.context();
            }
            code.call(Equality.class, scope.strictLevel < 2 ? "identical" : scope.strictLevel < 3 ? "equal" : "same");
            opcode = operator == Operator.EQUAL ? IFNE : IFEQ;
        }
        operands.release();
        return opcode;
    }

    private Kind element(Expression.Element element) {
        if (element.key() == null) {
            compiler.places.grow(compiler.places.place(element));
            return code.nil();
        }
        literals.willOnlyRead(element.container());
        Operands operands = new Operands(compiler, element.operands());
        code.toPair(operands.push(0));
        code.toPair(operands.push(1));
        code.context();
        code.call(Elements.class, "read");
        operands.release();
        return Kind.RESULT;
    }

    private Kind ifPresent(Expression.IfPresent access) {
        Label absent = new Label();
        Label done = new Label();
        Operand tested = code.save(value(access.subject()));
        code.toPair(tested.push());
        code.call(Pairs.class, "isNil");
        code.jump(IFNE, absent);
        Operand outer = subject;
        subject = tested;
        code.toPair(value(access.access()));
        subject = outer;
        code.jump(GOTO, done);
        compiler.label(absent);
        code.nil();
        code.op(ACONST_NULL);
        compiler.label(done);
        return Kind.PAIR;
    }

    private Kind first(List<Expression> items) {
        Expression head = items.get(0);
        // The first item stays a reference while the others run, so it shows what they assign.
        Place place = head instanceof Expression.Element ? null : compiler.places.variablePlace(head);
        Operand first = place != null ? place : code.save(kept(head));
        for (Expression item : items.subList(1, items.size())) {
            run(item);
        }
        return first.push();
    }
}
