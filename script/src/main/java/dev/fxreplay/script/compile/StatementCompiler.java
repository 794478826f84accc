package dev.fxreplay.script.compile;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Elements;
import dev.fxreplay.script.syntax.Expression;
import dev.fxreplay.script.syntax.Statement;
import java.util.Objects;
import org.objectweb.asm.Label;

/** Compiles statements. */
final class StatementCompiler {
    private final FunctionCompiler compiler;
    private final Emitter code;
    private Label breakTarget = new Label();
    private Label continueTarget = new Label();

    StatementCompiler(FunctionCompiler compiler) {
        this.compiler = compiler;
        this.code = compiler.code;
    }

    void compile(Statement statement) {
        int slots = code.nextSlot;
        if (statement instanceof Statement.Block block) {
            for (Statement inner : block.statements()) {
                compile(inner);
            }
        } else if (statement instanceof Statement.Evaluate evaluate) {
            compiler.at(evaluate.expression().at());
            compiler.expressions.run(evaluate.expression());
        } else if (statement instanceof Statement.Initialize initialize) {
            compiler.at(initialize.value().at());
            variable(initialize.name()).store(compiler.expressions.kept(initialize.value()));
        } else if (statement instanceof Statement.If chain) {
            ifChain(chain);
        } else if (statement instanceof Statement.Loop loop) {
            loop(loop);
        } else if (statement instanceof Statement.ForEach loop) {
            forEach(loop);
        } else if (statement instanceof Statement.Jump jump) {
            code.jump(GOTO, jump.leavesLoop() ? breakTarget : continueTarget);
        } else if (statement instanceof Statement.Fail fail) {
            compiler.at(fail.at());
            code.discard(code.fail(fail.message()));
        }
        code.nextSlot = slots;
    }

    private Place variable(String name) {
        return Place.of(code, Objects.requireNonNull(compiler.scope.named.get(name)));
    }

    private void ifChain(Statement.If chain) {
        Label done = new Label();
        for (int i = 0; i < chain.conditions().size(); i++) {
            Expression condition = chain.conditions().get(i);
            Label next = new Label();
            compiler.at(condition.at());
            compiler.expressions.jumpIf(false, condition, next);
            compiler.probe(condition.at(), FunctionCompiler.BODY);
            compile(chain.bodies().get(i));
            code.jump(GOTO, done);
            compiler.label(next);
            compiler.probe(condition.at(), FunctionCompiler.OTHERWISE);
        }
        compile(chain.otherwise());
        compiler.label(done);
    }

    private void loop(Statement.Loop loop) {
        Label start = new Label();
        Label done = new Label();
        startRound(start, loop.at());
        if (loop.condition() != null) {
            compiler.expressions.jumpIf(false, loop.condition(), done);
        }
        body(loop.body(), loop.at(), done);
        compile(loop.step());
        code.jump(GOTO, start);
        compiler.label(done);
    }

    private void forEach(Statement.ForEach loop) {
        int at = loop.container().at();
        compiler.at(at);
        code.toPair(compiler.expressions.walked(loop.container()));
        if (loop.keyName() != null) {
            code.context();
        }
        code.call(Elements.class, loop.keyName() == null ? "beginArray" : "beginMap");
        int array = code.saveObject();
        int index = code.newSlots(1);
        code.integer(0);
        code.slot(ISTORE, index);
        Label start = new Label();
        Label done = new Label();
        startRound(start, at);
        code.slot(ILOAD, index);
        code.slot(ALOAD, array);
        code.call(Elements.class, "size");
        code.jump(IF_ICMPGE, done);
        if (loop.keyName() != null) {
            takeNext(array, index, loop.keyName());
        }
        takeNext(array, index, loop.name());
        body(loop.body(), at, done);
        code.jump(GOTO, start);
        compiler.label(done);
        code.slot(ALOAD, array);
        code.call(Elements.class, "finish");
    }

    private void takeNext(int array, int index, String name) {
        code.slot(ALOAD, array);
        code.slot(ILOAD, index);
        code.context();
        code.call(Elements.class, "take");
        variable(name).store(Kind.RESULT);
        code.method.visitIincInsn(index, 1);
    }

    private void startRound(Label start, int at) {
        compiler.label(start);
        compiler.at(at);
        code.context();
        code.call(Context.class, "step");
    }

    private void body(Statement body, int at, Label done) {
        Label outerBreak = breakTarget;
        Label outerContinue = continueTarget;
        breakTarget = done;
        continueTarget = new Label();
        compiler.probe(at, FunctionCompiler.BODY);
        compile(body);
        compiler.label(continueTarget);
        breakTarget = outerBreak;
        continueTarget = outerContinue;
    }
}
