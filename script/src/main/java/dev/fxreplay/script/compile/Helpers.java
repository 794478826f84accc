package dev.fxreplay.script.compile;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Finds the runtime's methods by name, so that no descriptor is written by hand. */
final class Helpers extends ClassValue<Map<String, Helpers.Helper>> {
    private static final Helpers BY_CLASS = new Helpers();

    record Helper(int opcode, String owner, String name, String descriptor) {
        void emit(MethodVisitor method) {
            method.visitMethodInsn(opcode, owner, name, descriptor, false);
        }
    }

    private Helpers() {}

    static Helper find(Class<?> owner, String name) {
        return Objects.requireNonNull(BY_CLASS.get(owner).get(name), name);
    }

    @Override
    protected Map<String, Helper> computeValue(Class<?> owner) {
        Map<String, Helper> helpers = new HashMap<>();
        String ownerName = Type.getInternalName(owner);
        for (Method method : owner.getDeclaredMethods()) {
            if (Modifier.isPublic(method.getModifiers())) {
                int opcode = Modifier.isStatic(method.getModifiers()) ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
                Helper helper = new Helper(opcode, ownerName, method.getName(), Type.getMethodDescriptor(method));
                if (helpers.put(method.getName(), helper) != null) {
                    throw new IllegalStateException(method + " is overloaded");
                }
            }
        }
        return helpers;
    }
}
