package dev.fxreplay.script.compile;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.runtime.Elements;
import dev.fxreplay.script.runtime.Frame;
import dev.fxreplay.script.runtime.Operators;
import dev.fxreplay.script.runtime.Pairs;
import dev.fxreplay.script.runtime.Variables;
import dev.fxreplay.script.syntax.Expression;
import dev.fxreplay.script.syntax.Operator;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Compiles the targets of assignments, and the assignments. */
final class PlaceCompiler {
    private final FunctionCompiler compiler;
    private final Emitter code;
    private final Scope scope;

    PlaceCompiler(FunctionCompiler compiler) {
        this.compiler = compiler;
        this.code = compiler.code;
        this.scope = compiler.scope;
    }

    /** The place that an expression stands for. A mere value gives one that refuses to be assigned. */
    Place place(Expression expression) {
        if (expression instanceof Expression.Element element) {
            return element(element);
        }
        Place place = variablePlace(expression);
        if (place != null) {
            return place;
        }
        boolean isCall = expression instanceof Expression.Call || expression instanceof Expression.Arrow;
        code.toReference(isCall ? compiler.calls.call(expression) : compiler.expressions.value(expression));
        return new Place.Referenced(code, code.saveObject());
    }

    /** The place of a variable of any sort, or of an assignment after running it; null for other expressions. */
    @Nullable
    Place variablePlace(Expression expression) {
        Variable variable = scope.variable(expression);
        Field field = scope.field(expression);
        if (variable != null) {
            return Place.of(code, variable);
        } else if (field != null) {
            return new Named(field, scope.function.local(((Expression.Name) expression).name()) != null);
        } else if (expression instanceof Expression.Assign assign) {
            return assign(assign);
        } else if (expression instanceof Expression.Increment increment && !increment.postfix()) {
            return increment(increment);
        } else if (expression instanceof Expression.Parameter parameter && scope.parametersInFrame) {
            compiler.pushFrame();
            code.toInt(compiler.expressions.value(parameter.index()), "the index of Par", true);
            code.call(Frame.class, "parameter");
            return new Place.Referenced(code, code.saveObject());
        }
        return scope.isNativeCall(expression, "EffectVar") ? new EffectVariable(expression) : null;
    }

    /** A {@code static} or {@code local}. */
    private final class Named extends Place.State {
        private final Field field;
        private final boolean local;

        Named(Field field, boolean local) {
            super(PlaceCompiler.this.code);
            this.field = field;
            this.local = local;
        }

        @Override
        void pushAddress() {
            code.context();
            code.call(Context.class, local ? "requireSelf" : "globals");
            code.constant(field);
        }
    }

    /** {@code EffectVar(index, target, number)} without the {@code Ref} that the native function would make. */
    private final class EffectVariable extends Place.State {
        private final int effectSlot;
        private final @Nullable Field field;
        private int indexSlot;

        EffectVariable(Expression call) {
            super(PlaceCompiler.this.code);
            Operands operands = new Operands(compiler, call.operands());
            field = operands.size() == 0 ? null : constantField(call.operands().get(0));
            if (field == null) {
                code.toInt(operands.push(0), "parameter 1 of EffectVar", true);
                indexSlot = code.newSlots(1);
                code.slot(ISTORE, indexSlot);
            }
            code.toPair(compiler.calls.asArgument(operands.push(1)));
            code.text("parameter 2 of EffectVar");
            code.call(Conversions.class, "toObject");
            code.toInt(operands.push(2), "parameter 3 of EffectVar", true);
            operands.skip(3);
            code.context();
            code.call(Variables.class, "effect");
            effectSlot = code.saveObject();
            operands.release();
        }

        private @Nullable Field constantField(Expression index) {
            return scope.isConstant(index)
                            && scope.constantValue(index) instanceof Integer number
                            && number >= 0
                            && number < Limits.ARRAY_LENGTH
                    ? Field.variable(number)
                    : null;
        }

        @Override
        void pushAddress() {
            code.slot(ALOAD, effectSlot);
            if (field != null) {
                code.constant(field);
            } else {
                code.slot(ILOAD, indexSlot);
                code.call(Variables.class, "effectField");
            }
        }
    }

    private Place.Element element(Expression.Element element) {
        Place container = place(element.container());
        Kind key;
        if (element.key() == null) {
            code.toPair(container.push());
            code.call(Elements.class, "end");
            key = Kind.INT;
        } else {
            key = compiler.expressions.kept(element.key());
        }
        return new Place.Element(container, code.save(key));
    }

    /** Makes an element exist, as naming it for writing does. */
    void grow(Place place) {
        if (place instanceof Place.Element element) {
            Label exists = new Label();
            element.pushAddress();
            code.call(Elements.class, "isPastEnd");
            code.jump(IFEQ, exists);
            element.store(code.nil());
            compiler.label(exists);
        }
    }

    private Place assign(Expression.Assign assign) {
        Place target = place(assign.target());
        Operator operator = assign.operator();
        Expression value = assign.value();
        if (operator == Operator.IF_NIL || (target instanceof Place.Element && couldSeeLength(assign))) {
            grow(target);
        }
        if (operator == null) {
            store(target, compiler.calls.asArgument(compiler.expressions.kept(value)), assign);
        } else if (operator == Operator.IF_NIL) {
            Label done = new Label();
            code.toPair(target.push());
            code.call(Pairs.class, "isNil");
            code.jump(IFEQ, done);
            store(target, compiler.calls.asArgument(compiler.expressions.kept(value)), assign);
            compiler.label(done);
        } else if (operator == Operator.CONCAT) {
            concatenate(target, assign);
        } else {
            store(target, combine(operator, target, assign), assign);
        }
        return target;
    }

    private boolean couldSeeLength(Expression.Assign assign) {
        Expression value = assign.value();
        Expression root = assign.target();
        while (root instanceof Expression.Element element) {
            root = element.container();
        }
        return scope.hasEffects(value) || seesWhole(value, root);
    }

    /** Whether an expression measures any array, or takes the variable {@code root} other than by index. */
    private boolean seesWhole(Expression value, Expression root) {
        if (value instanceof Expression.Name name) {
            return root instanceof Expression.Name rootName && name.name().equals(rootName.name());
        }
        for (Expression operand : value.operands()) {
            boolean indexed = value instanceof Expression.Element && operand instanceof Expression.Name;
            if (!indexed && seesWhole(operand, root)) {
                return true;
            }
        }
        return scope.isNativeCall(value, "GetLength");
    }

    private void store(Place target, Kind kind, Expression assignment) {
        compiler.at(assignment.at());
        target.store(kind);
    }

    private void concatenate(Place target, Expression.Assign assign) {
        Operand tail = code.save(compiler.calls.asArgument(compiler.expressions.value(assign.value())));
        Variable variable = scope.variable(assign.target());
        compiler.at(assign.at());
        if (variable != null && !variable.inCell) {
            code.toBoxed(target.push());
            code.toBoxed(tail.push());
            code.truth(true);
            code.context();
            code.call(Operators.class, "concatenate");
            target.store(Kind.BOXED);
        } else {
            target.pushReference();
            code.toBoxed(tail.push());
            code.context();
            code.call(Operators.class, "concatenateOnto");
        }
    }

    /** The target is read after the value has been computed. */
    private Kind combine(Operator operator, Place target, Expression.Assign assign) {
        Expression value = assign.value();
        Operand early = scope.hasEffects(value) ? code.save(compiler.expressions.value(value)) : null;
        String what = "operator " + operator.symbol() + "=";
        code.toInt(target.push(), what, scope.strictLevel < 3);
        code.toInt(early != null ? early.push() : compiler.expressions.value(value), what, scope.strictLevel < 3);
        if (operator == Operator.MULTIPLY && scope.strictLevel < 3) {
            code.call(Operators.class, "multiplyInPlace");
            return Kind.PRIMITIVE;
        }
        code.toInt(compiler.expressions.arithmetic(operator, value), what, true);
        return Kind.INT;
    }

    private Place increment(Expression.Increment increment) {
        Place target = place(increment.target());
        code.toInt(target.push(), describe(increment), true);
        add(target, increment);
        return target;
    }

    /** Runs {@code x++} or {@code x--} and leaves the old value. */
    Kind postfix(Expression.Increment increment) {
        Place target = place(increment.target());
        code.toInt(target.push(), describe(increment), true);
        Operand old = code.save(Kind.INT);
        old.push();
        add(target, increment);
        return old.push();
    }

    private static String describe(Expression.Increment increment) {
        return increment.amount() > 0 ? "operator ++" : "operator --";
    }

    private void add(Place target, Expression.Increment increment) {
        code.integer(increment.amount());
        code.op(IADD);
        store(target, Kind.INT, increment);
    }

    /** {@code SetLength(array, length)} without putting the array's variable in a cell. */
    Kind resize(Expression call) {
        Place target = place(call.operands().get(0));
        code.toInt(compiler.expressions.value(call.operands().get(1)), "parameter 2 of SetLength", true);
        compiler.at(call.at());
        target.storeElement(Kind.INT, List.of(new LengthKey()));
        return code.nil();
    }

    private final class LengthKey implements Operand {
        @Override
        public Kind push() {
            code.call(Elements.class, "lengthKey");
            return Kind.BOXED;
        }
    }
}
