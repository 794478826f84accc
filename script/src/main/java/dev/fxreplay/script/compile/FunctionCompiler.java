package dev.fxreplay.script.compile;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LRETURN;

import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Frame;
import dev.fxreplay.script.runtime.Ref;
import dev.fxreplay.script.syntax.Expression;
import dev.fxreplay.script.syntax.ParameterType;
import java.util.Map;
import org.objectweb.asm.Label;

/**
 * Compiles a script function to {@code static long run(Context, long, Object, long, Object, ...)}. Each argument is a
 * {@link Kind#PAIR}, and what it returns is a {@link Kind#RESULT}.
 */
final class FunctionCompiler {
    static final String METHOD = "run";
    // The ways that coverage tells apart at one offset.
    static final int BODY = 0;
    static final int OTHERWISE = 1;
    static final int RIGHT_SIDE = 2;
    private static final int WAYS = 3;

    final CodeLoader loader;
    final Emitter code;
    final Scope scope;
    final ExpressionCompiler expressions;
    final PlaceCompiler places;
    final CallCompiler calls;
    private final Operand levels;
    private int callerSiteSlot;
    private int frameSlot;
    /** The site that the world is known to be at here, or 0. */
    private int site;

    FunctionCompiler(CodeLoader loader, ScriptFunction function, Emitter code, Operand levels) {
        this.loader = loader;
        this.code = code;
        this.levels = levels;
        this.scope = new Scope(function);
        this.expressions = new ExpressionCompiler(this);
        this.places = new PlaceCompiler(this);
        this.calls = new CallCompiler(this);
    }

    static String descriptor(int arity) {
        return ("(L" + Emitter.CONTEXT + ";")
                .concat(("J" + Emitter.OBJECT_DESCRIPTOR).repeat(arity))
                .concat(")J");
    }

    /** Writes all but the final return of nil. */
    void compile() {
        Storage.decide(scope);
        for (Variable parameter : scope.parameters) {
            parameter.slot = code.newSlots(3);
        }
        callerSiteSlot = code.newSlots(1);
        code.context();
        levels.push();
        code.call(Context.class, "enter");
        code.slot(ISTORE, callerSiteSlot);
        prepareParameters();
        for (Variable variable : scope.named.values()) {
            declare(variable);
        }
        for (Variable variable : scope.numbered.values()) {
            declare(variable);
        }
        if (scope.hasFrame) {
            createFrame();
        }
        probe(scope.function.syntax().at(), BODY);
        new StatementCompiler(this).compile(scope.function.syntax().body());
        restoreCaller();
    }

    private void prepareParameters() {
        for (int i = 0; i < scope.parameters.size(); i++) {
            Variable parameter = scope.parameters.get(i);
            if (scope.function.parameterType(i) == ParameterType.REFERENCE) {
                code.slot(ALOAD, parameter.slot + 2);
                code.cast(Ref.class);
                code.slot(ASTORE, parameter.slot);
            } else if (parameter.inCell) {
                code.toBoxed(code.load(Kind.PAIR, parameter.slot));
                code.call(Ref.class, "cell");
                code.slot(ASTORE, parameter.slot);
            } else if (parameter.changedInPlace) {
                code.discard(code.share(code.load(Kind.PAIR, parameter.slot)));
            }
        }
    }

    private void declare(Variable variable) {
        Kind kind = variable.kind();
        variable.slot = code.newSlots(kind == Kind.PAIR ? 3 : kind == Kind.PRIMITIVE ? 2 : 1);
        code.nil();
        if (kind == Kind.REFERENCE) {
            code.toBoxed(Kind.PRIMITIVE);
            code.call(Ref.class, "cell");
        } else if (kind == Kind.PAIR) {
            code.toPair(Kind.PRIMITIVE);
        }
        code.store(kind, variable.slot);
    }

    private void createFrame() {
        code.call(Frame.class, "create");
        for (int i = 0; scope.parametersInFrame && i < scope.parameters.size(); i++) {
            code.slot(ALOAD, scope.parameters.get(i).slot);
            code.call(Frame.class, "withParameter");
        }
        if (scope.namedInFrame) {
            for (Map.Entry<String, Variable> entry : scope.named.entrySet()) {
                code.text(entry.getKey());
                code.slot(ALOAD, entry.getValue().slot);
                code.call(Frame.class, "withNamed");
            }
        }
        frameSlot = code.saveObject();
    }

    void pushFrame() {
        if (scope.hasFrame) {
            code.slot(ALOAD, frameSlot);
        } else {
            code.call(Frame.class, "create");
        }
    }

    /** Returns a value. A variable's array leaves with it, since nothing else is left to write to that. */
    void leave(Expression value) {
        Variable variable = scope.variable(value);
        if (scope.function.returnsReference()) {
            places.place(value).pushReference();
            code.toResult(Kind.REFERENCE);
        } else if (variable != null && !variable.parameter && !variable.inCell) {
            code.toResult(expressions.value(value));
        } else {
            code.toResult(expressions.kept(value));
        }
        restoreCaller();
        code.op(LRETURN);
    }

    private void restoreCaller() {
        code.context();
        code.slot(ILOAD, callerSiteSlot);
        levels.push();
        code.call(Context.class, "leave");
    }

    /** Tells the world which line is running, unless it knows. Calls leave that as they found it. */
    void at(int offset) {
        int wanted = scope.function.isEvaluated() ? 0 : scope.function.siteOf(offset);
        if (wanted != site) {
            site = wanted;
            code.context();
            code.integer(site);
            code.call(Context.class, "at");
        }
    }

    /** Marks a place that jumps lead to. */
    void label(Label label) {
        code.label(label);
        site = 0;
    }

    /** Reports that a way through the construct at that offset was taken, if the program was linked for that. */
    void probe(int offset, int way) {
        if (scope.program.hasCoverage() && !scope.function.isEvaluated()) {
            code.context();
            code.integer(WAYS * (scope.program.sites().charactersBefore(scope.function.site()) + offset) + way);
            code.call(Context.class, "probe");
        }
    }
}
