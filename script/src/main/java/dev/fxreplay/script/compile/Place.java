package dev.fxreplay.script.compile;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.SWAP;

import dev.fxreplay.script.runtime.Elements;
import dev.fxreplay.script.runtime.Ref;
import dev.fxreplay.script.runtime.Variables;
import dev.fxreplay.sim.value.Field;
import java.util.ArrayList;
import java.util.List;

/** Somewhere that a value can be written to. Whatever picks the place has been computed, once, into temporaries. */
abstract class Place implements Operand {
    final Emitter code;

    Place(Emitter code) {
        this.code = code;
    }

    /** Pushes a {@code Ref} to this place. */
    abstract void pushReference();

    /** Takes the value off the stack and writes it here. An array or map must be its to keep. */
    void store(Kind kind) {
        code.toBoxed(kind);
        pushReference();
        code.op(SWAP);
        code.call(Ref.class, "adopt");
    }

    /** Takes the value off the stack and writes it to {@code this[keys[0]][keys[1]]...}. */
    void storeElement(Kind kind, List<Operand> keys) {
        code.toBoxed(kind);
        pushReference();
        code.op(SWAP);
        pushPath(keys);
        code.context();
        code.call(Ref.class, "setElement");
    }

    final void pushPath(List<Operand> keys) {
        code.integer(keys.size());
        code.method.visitTypeInsn(ANEWARRAY, "java/lang/Object");
        for (int i = 0; i < keys.size(); i++) {
            code.op(DUP);
            code.integer(i);
            code.toBoxed(keys.get(i).push());
            code.op(AASTORE);
        }
    }

    static Place of(Emitter code, Variable variable) {
        return variable.inCell ? new Referenced(code, variable.slot) : new Local(code, variable);
    }

    /** A variable in JVM locals. */
    private static final class Local extends Place {
        private final Variable variable;

        Local(Emitter code, Variable variable) {
            super(code);
            this.variable = variable;
        }

        @Override
        public Kind push() {
            return code.load(variable.kind(), variable.slot);
        }

        @Override
        void pushReference() {
            throw new IllegalStateException("a reference is taken to a variable that is not in a cell");
        }

        @Override
        void store(Kind kind) {
            code.store(variable.primitive ? code.toBits(kind) : code.toPair(kind), variable.slot);
        }

        @Override
        void storeElement(Kind kind, List<Operand> keys) {
            code.toPair(kind);
            push();
            if (keys.size() == 1) {
                code.toPair(keys.get(0).push());
            } else {
                pushPath(keys);
            }
            code.context();
            code.call(Elements.class, keys.size() == 1 ? "write" : "writeNested");
            code.slot(ASTORE, variable.slot + 2);
        }
    }

    /** Whatever the {@code Ref} in a JVM local stands for. */
    static final class Referenced extends Place {
        private final int slot;

        Referenced(Emitter code, int slot) {
            super(code);
            this.slot = slot;
        }

        @Override
        public Kind push() {
            pushReference();
            return code.toBoxed(Kind.REFERENCE);
        }

        @Override
        void pushReference() {
            code.slot(ALOAD, slot);
        }
    }

    /** A field of the world, an object or an effect. */
    abstract static class State extends Place {
        State(Emitter code) {
            super(code);
        }

        /** Pushes the entity, which is null for an effect that does not exist, and the {@link Field}. */
        abstract void pushAddress();

        @Override
        public Kind push() {
            pushAddress();
            code.context();
            code.call(Variables.class, "read");
            return Kind.RESULT;
        }

        @Override
        void pushReference() {
            pushAddress();
            code.call(Variables.class, "reference");
        }

        @Override
        void store(Kind kind) {
            code.toPair(kind);
            pushAddress();
            code.call(Variables.class, "write");
        }
    }

    /** An element of what is in another place. */
    static final class Element extends Place {
        private final Place container;
        private final Operand key;

        Element(Place container, Operand key) {
            super(container.code);
            this.container = container;
            this.key = key;
        }

        /** Pushes the container and the key. */
        void pushAddress() {
            code.toPair(container.push());
            code.toPair(key.push());
        }

        @Override
        public Kind push() {
            pushAddress();
            code.context();
            code.call(Elements.class, "read");
            return Kind.RESULT;
        }

        @Override
        void pushReference() {
            container.pushReference();
            code.toBoxed(key.push());
            code.context();
            code.call(Ref.class, "element");
        }

        @Override
        void store(Kind kind) {
            container.storeElement(kind, List.of(key));
        }

        @Override
        void storeElement(Kind kind, List<Operand> keys) {
            List<Operand> path = new ArrayList<>(keys);
            path.add(0, key);
            container.storeElement(kind, path);
        }
    }
}
