package dev.fxreplay.script.compile;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2_X1;
import static org.objectweb.asm.Opcodes.DUP_X2;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.SIPUSH;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.runtime.Pairs;
import dev.fxreplay.script.runtime.Ref;
import dev.fxreplay.sim.value.Id;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Writes one JVM method, and moves values between their {@link Kind kinds}. */
final class Emitter {
    static final String CONTEXT = Type.getInternalName(Context.class);
    static final String OBJECT_DESCRIPTOR = "Ljava/lang/Object;";
    private static final int MAX_INSTRUCTIONS = 65_535;
    private static final int MAX_SLOTS = 6_000;

    final MethodVisitor method;
    private final ClassWriter writer;
    private final String className;
    private final List<Object> constants;
    private final int contextSlot;
    /** The first free JVM local. Whoever is done with its temporaries sets it back. */
    int nextSlot;

    int slotsUsed;
    /** No less than the slots that the operand stack holds for the expressions around the innermost. */
    int stackBound;

    private int instructions;

    Emitter(MethodVisitor method, ClassWriter writer, String className, List<Object> constants, int contextSlot) {
        this.method = method;
        this.writer = writer;
        this.className = className;
        this.constants = constants;
        this.contextSlot = contextSlot;
        this.nextSlot = contextSlot + 1;
    }

    private void count() {
        if (++instructions > MAX_INSTRUCTIONS || slotsUsed > MAX_SLOTS) {
            throw new FunctionTooLarge();
        }
    }

    void op(int opcode) {
        count();
        method.visitInsn(opcode);
    }

    void slot(int opcode, int slot) {
        count();
        method.visitVarInsn(opcode, slot);
    }

    void jump(int opcode, Label target) {
        count();
        method.visitJumpInsn(opcode, target);
    }

    void label(Label label) {
        method.visitLabel(label);
    }

    /** Calls the only public method of that name. */
    void call(Class<?> owner, String name) {
        count();
        Helpers.find(owner, name).emit(method);
    }

    void callStatic(String owner, String name, String descriptor) {
        method.visitMethodInsn(INVOKESTATIC, owner, name, descriptor, false);
    }

    void cast(Class<?> type) {
        method.visitTypeInsn(CHECKCAST, Type.getInternalName(type));
    }

    void context() {
        slot(ALOAD, contextSlot);
    }

    /** Replaces the context on the stack with the ref of its latest result. */
    void resultRef() {
        method.visitFieldInsn(GETFIELD, CONTEXT, "result", OBJECT_DESCRIPTOR);
    }

    void integer(int value) {
        if (value >= -1 && value <= 5) {
            op(ICONST_0 + value);
        } else if (value == (short) value) {
            method.visitIntInsn(value == (byte) value ? BIPUSH : SIPUSH, value);
        } else {
            method.visitLdcInsn(value);
        }
    }

    void truth(boolean value) {
        integer(value ? 1 : 0);
    }

    void bits(long bits) {
        if (bits == 0) {
            op(LCONST_0);
        } else {
            method.visitLdcInsn(bits);
        }
    }

    void text(String text) {
        method.visitLdcInsn(text);
    }

    Kind nil() {
        op(LCONST_0);
        return Kind.PRIMITIVE;
    }

    /** Pushes an object from a static final field, which the JIT treats as a constant. */
    void constant(Object value) {
        int index = 0;
        while (index < constants.size() && !isSame(constants.get(index), value)) {
            index++;
        }
        String descriptor = Type.getDescriptor(value.getClass());
        if (index == constants.size()) {
            constants.add(value);
            writer.visitField(ACC_PRIVATE | ACC_STATIC | ACC_FINAL, constantName(index), descriptor, null, null);
        }
        method.visitFieldInsn(GETSTATIC, className, constantName(index), descriptor);
    }

    @SuppressWarnings("ReferenceEquality") // Equality of records is slow to start up.
    private static boolean isSame(Object one, Object other) {
        return one == other || (one instanceof Id && one.equals(other));
    }

    static String constantName(int index) {
        return "k".concat(Integer.toString(index));
    }

    int newSlots(int count) {
        int first = nextSlot;
        nextSlot += count;
        slotsUsed = Math.max(slotsUsed, nextSlot);
        return first;
    }

    /** Moves the object on the stack to a new temporary. */
    int saveObject() {
        int slot = newSlots(1);
        slot(ASTORE, slot);
        return slot;
    }

    /** Moves the value on the stack to new temporaries. */
    Operand save(Kind kind) {
        Kind kept = kind == Kind.RESULT ? toPair(kind) : kind;
        int slot = newSlots(kept == Kind.PAIR ? 3 : kept == Kind.PRIMITIVE ? 2 : 1);
        store(kept, slot);
        return new Saved(kept, slot);
    }

    private final class Saved implements Operand {
        private final Kind kind;
        private final int slot;

        Saved(Kind kind, int slot) {
            this.kind = kind;
            this.slot = slot;
        }

        @Override
        public Kind push() {
            return load(kind, slot);
        }
    }

    Kind load(Kind kind, int slot) {
        switch (kind) {
            case INT, BOOL -> slot(ILOAD, slot);
            case BOXED, REFERENCE -> slot(ALOAD, slot);
            default -> slot(LLOAD, slot);
        }
        if (kind == Kind.PAIR) {
            slot(ALOAD, slot + 2);
        }
        return kind;
    }

    void store(Kind kind, int slot) {
        if (kind == Kind.PAIR) {
            slot(ASTORE, slot + 2);
        }
        switch (kind) {
            case INT, BOOL -> slot(ISTORE, slot);
            case BOXED, REFERENCE -> slot(ASTORE, slot);
            default -> slot(LSTORE, slot);
        }
    }

    void discard(Kind kind) {
        if (kind == Kind.PAIR) {
            op(POP);
        }
        op(kind == Kind.PAIR || kind == Kind.PRIMITIVE || kind == Kind.RESULT ? POP2 : POP);
    }

    /** Leaves only the bits, which are the whole value if it is known to be primitive. */
    Kind toBits(Kind kind) {
        switch (kind) {
            case INT -> call(Pairs.class, "ofInt");
            case BOOL -> call(Pairs.class, "ofBool");
            case PRIMITIVE, RESULT -> {}
            default -> {
                toPair(kind);
                op(POP);
            }
        }
        return Kind.PRIMITIVE;
    }

    Kind toPair(Kind kind) {
        switch (kind) {
            case PAIR -> {}
            case RESULT -> {
                context();
                resultRef();
            }
            case BOXED, REFERENCE -> {
                toBoxed(kind);
                addBits("bitsOf");
            }
            default -> {
                toBits(kind);
                op(ACONST_NULL);
            }
        }
        return Kind.PAIR;
    }

    /** Makes a pair of the object on the stack, with bits from that method of {@link Pairs}. */
    Kind addBits(String method) {
        op(DUP);
        call(Pairs.class, method);
        op(DUP2_X1);
        op(POP2);
        return Kind.PAIR;
    }

    /** Puts a value's bits through that method of {@link Pairs}. */
    Kind mapBits(Kind kind, String method) {
        if (kind.isPrimitive() || kind == Kind.RESULT) {
            toBits(kind);
            call(Pairs.class, method);
            return kind == Kind.RESULT ? kind : Kind.PRIMITIVE;
        }
        toPair(kind);
        op(DUP_X2);
        op(POP);
        call(Pairs.class, method);
        op(DUP2_X1);
        op(POP2);
        return Kind.PAIR;
    }

    Kind toBoxed(Kind kind) {
        if (kind == Kind.REFERENCE) {
            call(Ref.class, "peek");
        } else if (kind != Kind.BOXED) {
            toPair(kind);
            call(Pairs.class, "box");
        }
        return Kind.BOXED;
    }

    /** Leaves what a function returns. A reference stays one. */
    void toResult(Kind kind) {
        if (kind.isPrimitive() || kind == Kind.RESULT) {
            toBits(kind);
            return;
        }
        if (kind == Kind.REFERENCE) {
            addBits("bitsOfReference");
        } else {
            toPair(kind);
        }
        context();
        call(Pairs.class, "asResult");
    }

    /** Leaves a {@code Ref}, which for a mere value refuses to be assigned. */
    Kind toReference(Kind kind) {
        if (kind != Kind.REFERENCE) {
            toPair(kind);
            call(Ref.class, "from");
        }
        return Kind.REFERENCE;
    }

    /** Leaves an int; {@code what} names the place in the error for any value that is no number. */
    void toInt(Kind kind, String what, boolean acceptsNil) {
        if (kind == Kind.PRIMITIVE && acceptsNil) {
            op(L2I);
        } else if (kind != Kind.INT && kind != Kind.BOOL) {
            toPair(kind);
            text(what);
            call(Conversions.class, acceptsNil ? "toInt" : "toIntNotNil");
        }
    }

    /** Leaves an int that is zero exactly if the value is false. */
    void toCondition(Kind kind) {
        if (kind == Kind.PRIMITIVE) {
            op(L2I);
        } else if (!kind.isPrimitive()) {
            toPair(kind);
            call(Pairs.class, "isTrue");
        }
    }

    /** Marks an array or map on the stack as held in a second place. */
    Kind share(Kind kind) {
        if (kind.isPrimitive()) {
            return kind;
        }
        toPair(kind);
        op(DUP_X2);
        call(Pairs.class, "share");
        op(DUP2_X1);
        op(POP2);
        return Kind.PAIR;
    }

    /** Raises a script error, in place of a value. */
    Kind fail(String message) {
        text(message);
        call(Conversions.class, "fail");
        return nil();
    }
}
