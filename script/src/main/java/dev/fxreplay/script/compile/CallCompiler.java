package dev.fxreplay.script.compile;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.DUP;

import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.script.link.Selector;
import dev.fxreplay.script.runtime.Calls;
import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Elements;
import dev.fxreplay.script.runtime.Function;
import dev.fxreplay.script.runtime.NativeFunction;
import dev.fxreplay.script.syntax.Expression;
import dev.fxreplay.script.syntax.FunctionSyntax;
import dev.fxreplay.script.syntax.ParameterType;
import java.util.List;
import java.util.Objects;

/** Compiles calls: straight to a static method wherever only one function can be meant. */
final class CallCompiler {
    private final FunctionCompiler compiler;
    private final Emitter code;
    private final Scope scope;

    CallCompiler(FunctionCompiler compiler) {
        this.compiler = compiler;
        this.code = compiler.code;
        this.scope = compiler.scope;
    }

    /** Below {@code #strict 3}, a zero or false that is passed or assigned becomes nil. */
    Kind asArgument(Kind kind) {
        return scope.strictLevel < 3 ? code.mapBits(kind, "zeroToNil") : kind;
    }

    /** Compiles a call, an arrow call, or a name that is neither variable nor constant. */
    Kind call(Expression call) {
        compiler.at(call.at());
        String problem = scope.function.problemWith(call);
        if (problem != null) {
            return code.fail(problem);
        } else if (call instanceof Expression.Name) {
            return call(new Expression.Call(call.at(), "this", List.of()));
        } else if (scope.isNativeCall(call, "this") && call.operands().isEmpty()) {
            code.context();
            code.call(Context.class, "self");
            return code.addBits("bitsOfFresh");
        } else if (scope.isNativeCall(call, "GetLength") && call.operands().size() == 1) {
            code.toPair(compiler.expressions.value(call.operands().get(0)));
            code.call(Elements.class, "length");
            return Kind.PRIMITIVE;
        } else if (scope.isResize(call)) {
            return compiler.places.resize(call);
        }
        Function callee = scope.callee(call);
        Selector selector = scope.selector(call);
        if (callee == null && selector == null) {
            return callNothing(call);
        }
        int first = call.operands().size() - Scope.arguments(call).size();
        Operands operands = operands(call, first, !(callee instanceof NativeFunction));
        Kind kind = callee != null
                ? callDirectly(call, callee, operands, first)
                : callSelected((Expression.Arrow) call, Objects.requireNonNull(selector), operands);
        operands.release();
        return kind;
    }

    /** A constant written as a call, or a failsafe call of a function that does not exist. */
    private Kind callNothing(Expression call) {
        for (Expression operand : call.operands()) {
            compiler.expressions.run(operand);
        }
        return compiler.expressions.literals.constant(
                call instanceof Expression.Call named ? scope.program.constant(named.name()) : null);
    }

    private Operands operands(Expression call, int first, boolean runsScript) {
        int referenceMask = 0;
        for (int i = 0; i < Math.min(call.operands().size() - first, FunctionSyntax.MAX_PARAMETERS); i++) {
            referenceMask |= scope.passesReference(call, i) ? 1 << (first + i) : 0;
        }
        return new Operands(compiler, call.operands(), referenceMask, runsScript);
    }

    private Kind callDirectly(Expression call, Function callee, Operands operands, int first) {
        int contextSlot = -1;
        if (call instanceof Expression.Arrow) {
            if (first == 1) {
                code.toPair(operands.push(0));
            }
            code.context();
            code.call(Calls.class, first == 1 ? "contextOf" : "globalContext");
            code.op(DUP);
            contextSlot = code.saveObject();
        } else {
            code.context();
        }
        if (callee instanceof NativeFunction function) {
            return callNative(call, function, operands, first);
        } else if (!(callee instanceof ScriptFunction function)) {
            code.discard(Kind.BOXED);
            operands.skip(first);
            compiler.at(call.at());
            code.text(callee.name());
            code.call(Calls.class, "unsupported");
            return code.nil();
        } else {
            callScript(call, function, operands, first);
        }
        if (contextSlot >= 0) {
            code.load(Kind.BOXED, contextSlot);
            code.resultRef();
        }
        Kind kind = contextSlot >= 0 ? Kind.PAIR : Kind.RESULT;
        return callee.returnsReference() ? code.toReference(kind) : kind;
    }

    private void callScript(Expression call, ScriptFunction callee, Operands operands, int first) {
        int arity = Scope.arity(callee);
        for (int i = 0; i < arity; i++) {
            Kind kind = operands.push(first + i);
            boolean converts = callee.parameterType(i) != ParameterType.REFERENCE && first + i < operands.size();
            kind = converts ? asArgument(kind) : kind;
            Arguments.forScript(code, kind, callee, i, scope.strictLevel < 3 && callee.distinguishesNil());
        }
        operands.skip(first + arity);
        compiler.at(call.at());
        code.callStatic(
                compiler.loader.classNameOf(callee), FunctionCompiler.METHOD, FunctionCompiler.descriptor(arity));
    }

    private Kind callNative(Expression call, NativeFunction callee, Operands operands, int first) {
        if (callee.takesFrame()) {
            compiler.pushFrame();
        }
        int count = callee.parameterCount();
        for (int i = 0; i < count; i++) {
            ParameterType type = callee.parameterType(i);
            Kind kind = type == ParameterType.ANY ? operands.pushShared(first + i) : operands.push(first + i);
            boolean nilMatters = !callee.javaType(i).isPrimitive() && type != ParameterType.REFERENCE;
            Arguments.forNative(code, nilMatters && first + i < operands.size() ? asArgument(kind) : kind, callee, i);
        }
        if (callee.takesRest()) {
            int rest = Math.max(0, Math.min(operands.size() - first, FunctionSyntax.MAX_PARAMETERS) - count);
            code.integer(rest);
            code.method.visitTypeInsn(ANEWARRAY, "java/lang/Object");
            for (int i = 0; i < rest; i++) {
                code.op(DUP);
                code.integer(i);
                code.toBoxed(asArgument(operands.pushShared(first + count + i)));
                code.op(AASTORE);
            }
            count += rest;
        }
        operands.skip(first + count);
        compiler.at(call.at());
        return Arguments.invoke(code, callee);
    }

    private Kind callSelected(Expression.Arrow arrow, Selector selector, Operands operands) {
        code.toPair(operands.push(0));
        int count = Math.min(arrow.arguments().size(), FunctionSyntax.MAX_PARAMETERS);
        for (int i = 0; i < count; i++) {
            Kind kind = operands.push(1 + i);
            if (kind == Kind.REFERENCE) {
                code.addBits("bitsOfReference");
            } else {
                code.toPair(kind);
            }
            code.integer(i);
            code.context();
            code.call(Calls.class, "pass");
        }
        operands.skip(1 + count);
        compiler.at(arrow.at());
        code.constant(selector);
        code.integer(count);
        code.truth(arrow.failsafe());
        code.truth(scope.strictLevel >= 3);
        code.context();
        code.call(Calls.class, "arrow");
        return selector.returnsReference() ? code.toReference(Kind.RESULT) : Kind.RESULT;
    }
}
