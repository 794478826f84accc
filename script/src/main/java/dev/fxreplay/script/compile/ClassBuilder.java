package dev.fxreplay.script.compile;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.script.runtime.Calls;
import dev.fxreplay.script.runtime.Code;
import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Frame;
import dev.fxreplay.script.runtime.Function;
import dev.fxreplay.script.runtime.NativeFunction;
import dev.fxreplay.script.syntax.FunctionSyntax;
import dev.fxreplay.script.syntax.ParameterType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Type;

/** Writes the class of one function: its static method, and the ways into it that {@link Code} declares. */
final class ClassBuilder {
    private static final String CODE = Type.getInternalName(Code.class);
    private static final String INVOKE = "(L" + Emitter.CONTEXT + ";)J";
    private static final String CALLBACK = "(L" + Emitter.CONTEXT + ";Ldev/fxreplay/sim/SimObject;JJJJ)J";
    private static final int CALLBACK_ARGUMENTS = 5;
    private static final String LEVELS = "levels";
    /** A JVM frame of this many slots, with the frames that lead to it, stays below 2 KB in the interpreter. */
    private static final int SLOTS_PER_LEVEL = 80;

    private final CodeLoader loader;
    private final String className;
    private final Function function;
    private final List<Object> constants = new ArrayList<>();
    private ClassWriter writer = new Writer();
    private @Nullable String sizeProblem;

    ClassBuilder(CodeLoader loader, String className, Function function) {
        this.loader = loader;
        this.className = className;
        this.function = function;
    }

    /** Where two paths meet, compiled code needs no more of a value than that it is an object. */
    private static final class Writer extends ClassWriter {
        Writer() {
            super(COMPUTE_FRAMES);
        }

        @Override
        protected String getCommonSuperClass(String one, String other) {
            return "java/lang/Object";
        }
    }

    /** A function that is too large gets a class all the same, which stops the match when it is called. */
    byte[] build() {
        try {
            return write();
        } catch (MethodTooLargeException | ClassTooLargeException | FunctionTooLarge tooLarge) {
            sizeProblem = "the function " + function.name()
                    + " is too large: it compiles to more than the JVM's 64 KB, so split it up";
            writer = new Writer();
            constants.clear();
            return write();
        }
    }

    @Nullable
    String sizeProblem() {
        return sizeProblem;
    }

    Object[] constants() {
        return constants.toArray();
    }

    private byte[] write() {
        writer.visit(V17, ACC_PUBLIC | ACC_FINAL, className, null, CODE, null);
        if (function instanceof ScriptFunction script) {
            int arity = Scope.arity(script);
            writeBody(script, arity);
            writeInvoke(arity);
            if (script.name().startsWith("Fx") && takesPlainValues(arity)) {
                writeCallback(arity);
            }
            writeConstructor(arity);
        } else {
            NativeFunction callee = (NativeFunction) function;
            writeNativeInvoke(callee);
            writeConstructor(callee.takesRest() ? FunctionSyntax.MAX_PARAMETERS : callee.parameterCount());
        }
        if (!constants.isEmpty()) {
            writeInitializer();
        }
        return writer.toByteArray();
    }

    private Emitter begin(int access, String name, String descriptor) {
        int contextSlot = (access & ACC_STATIC) != 0 ? 0 : 1;
        return new Emitter(
                writer.visitMethod(access, name, descriptor, null, null), writer, className, constants, contextSlot);
    }

    private static void end(Emitter code, int opcode) {
        code.op(opcode);
        code.method.visitMaxs(0, 0);
    }

    private void writeBody(ScriptFunction script, int arity) {
        Emitter code = begin(ACC_PUBLIC | ACC_STATIC, FunctionCompiler.METHOD, FunctionCompiler.descriptor(arity));
        if (sizeProblem == null) {
            new FunctionCompiler(loader, script, code, new Levels(code)).compile();
        } else {
            code.text(sizeProblem);
            code.call(Calls.class, "stop");
        }
        code.nil();
        end(code, LRETURN);
        // The frame's size is known only now, so the code reads it from a constant.
        int levels = 1 + (code.slotsUsed + code.stackBound) / SLOTS_PER_LEVEL;
        writer.visitField(ACC_STATIC | ACC_FINAL, LEVELS, "I", null, levels);
    }

    /** How many levels of the call depth the function counts as. */
    private final class Levels implements Operand {
        private final Emitter code;

        Levels(Emitter code) {
            this.code = code;
        }

        @Override
        public Kind push() {
            code.method.visitFieldInsn(GETSTATIC, className, LEVELS, "I");
            return Kind.INT;
        }
    }

    private void writeInvoke(int arity) {
        Emitter code = begin(ACC_PUBLIC, "invoke", INVOKE);
        code.context();
        for (int i = 0; i < arity; i++) {
            pushArgument(code, i);
        }
        code.callStatic(className, FunctionCompiler.METHOD, FunctionCompiler.descriptor(arity));
        end(code, LRETURN);
    }

    private static Kind pushArgument(Emitter code, int index) {
        code.context();
        code.integer(index);
        code.call(Context.class, "argumentBits");
        code.context();
        code.integer(index);
        code.call(Context.class, "argumentRef");
        return Kind.PAIR;
    }

    /** Whether a callback's arguments reach the function with no conversion but that of zero and nil. */
    private boolean takesPlainValues(int arity) {
        for (int i = 0; i < arity; i++) {
            ParameterType type = function.parameterType(i);
            if (type == ParameterType.ID || type == ParameterType.REFERENCE) {
                return false;
            }
        }
        return !function.returnsReference();
    }

    private void writeCallback(int arity) {
        Emitter code = begin(ACC_PUBLIC, "callback", CALLBACK);
        code.context();
        for (int i = 0; i < arity; i++) {
            Kind kind;
            if (i == 0) {
                code.slot(ALOAD, 2);
                kind = code.addBits("bitsOfFresh");
            } else {
                kind = i < CALLBACK_ARGUMENTS ? code.load(Kind.PRIMITIVE, 1 + 2 * i) : code.nil();
            }
            if (function.distinguishesNil()) {
                Arguments.forScript(code, kind, function, i, true);
            } else {
                code.toPair(i == 0 || i >= CALLBACK_ARGUMENTS ? kind : code.mapBits(kind, "zeroToNil"));
            }
        }
        code.callStatic(className, FunctionCompiler.METHOD, FunctionCompiler.descriptor(arity));
        end(code, LRETURN);
    }

    private void writeNativeInvoke(NativeFunction callee) {
        Emitter code = begin(ACC_PUBLIC, "invoke", INVOKE);
        code.context();
        if (callee.takesFrame()) {
            code.call(Frame.class, "create");
        }
        for (int i = 0; i < callee.parameterCount(); i++) {
            Kind kind = pushArgument(code, i);
            Arguments.forNative(
                    code, callee.parameterType(i) == ParameterType.ANY ? code.share(kind) : kind, callee, i);
        }
        if (callee.takesRest()) {
            code.integer(callee.parameterCount());
            code.context();
            code.call(Calls.class, "rest");
        }
        code.toResult(Arguments.invoke(code, callee));
        end(code, LRETURN);
    }

    private void writeConstructor(int arity) {
        Emitter code = begin(ACC_PUBLIC, "<init>", "()V");
        code.slot(ALOAD, 0);
        code.integer(arity);
        code.method.visitMethodInsn(INVOKESPECIAL, CODE, "<init>", "(I)V", false);
        end(code, RETURN);
    }

    private void writeInitializer() {
        Emitter code = begin(ACC_STATIC, "<clinit>", "()V");
        code.method.visitLdcInsn(Type.getObjectType(className));
        code.call(CodeLoader.class, "constantsOf");
        for (int i = 0; i < constants.size(); i++) {
            Class<?> type = constants.get(i).getClass();
            code.op(DUP);
            code.integer(i);
            code.op(AALOAD);
            code.cast(type);
            code.method.visitFieldInsn(PUTSTATIC, className, Emitter.constantName(i), Type.getDescriptor(type));
        }
        end(code, RETURN);
    }
}
