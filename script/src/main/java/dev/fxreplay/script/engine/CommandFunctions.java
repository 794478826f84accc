package dev.fxreplay.script.engine;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.TypedField;
import dev.fxreplay.sim.value.ValueArray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc("Commands")
public final class CommandFunctions {
    /** The current command first; each is an array of what GetCommand gives. */
    static final TypedField<ValueArray> COMMANDS = TypedField.named("commands", ValueArray.class);

    private static final int MAX_COMMANDS = 35;
    private static final String NAMES =
            " Follow MoveTo Enter Exit Grab Build Throw Chop UnGrab Jump Wait Get Put Drop Dig Activate PushTo Construct Transfer Attack Context Buy Sell Acquire Energy Retry Home Call Take Take2 ";

    private CommandFunctions() {}

    @Doc("Replaces an object's commands. They are stored; carrying them out is the host engine's work.")
    public static boolean SetCommand(
            Context context,
            @Nullable SimObject object,
            @Nullable String name,
            @Nullable SimObject target,
            @Nullable Object x,
            int y,
            @Nullable SimObject secondTarget,
            @Nullable Object data) {
        return name != null
                && Subject.set(context, object, COMMANDS.field(), null)
                && insert(context.orSelf(object), true, name, target, x, y, secondTarget, data);
    }

    @Doc("Puts a command before the others.")
    public static boolean AddCommand(
            Context context,
            @Nullable SimObject object,
            @Nullable String name,
            @Nullable SimObject target,
            @Nullable Object x,
            int y,
            @Nullable SimObject secondTarget,
            int interval,
            @Nullable Object data) {
        return insert(context.orSelf(object), true, name, target, x, y, secondTarget, data);
    }

    @Doc("Puts a command after the others.")
    public static boolean AppendCommand(
            Context context,
            @Nullable SimObject object,
            @Nullable String name,
            @Nullable SimObject target,
            @Nullable Object x,
            int y,
            @Nullable SimObject secondTarget,
            int interval,
            @Nullable Object data) {
        return insert(context.orSelf(object), false, name, target, x, y, secondTarget, data);
    }

    @Doc("A command's name (0), target (1), x (2), y (3), second target (4) or data (5).")
    public static @Nullable Object GetCommand(Context context, @Nullable SimObject object, int element, int index) {
        ValueArray commands = Subject.get(context, object, COMMANDS);
        return commands != null && index >= 0 && element >= 0 && commands.get(index) instanceof ValueArray command
                ? command.get(element)
                : null;
    }

    @Doc("Removes a command.")
    public static boolean FinishCommand(Context context, @Nullable SimObject object, boolean success, int index) {
        SimObject subject = context.orSelf(object);
        List<@Nullable Object> commands = commands(subject);
        if (subject == null || index < 0 || index >= commands.size()) {
            return false;
        }
        commands.remove(index);
        subject.set(COMMANDS, commands.isEmpty() ? null : ValueArray.copyOf(commands));
        return true;
    }

    private static boolean insert(
            @Nullable SimObject object,
            boolean first,
            @Nullable String name,
            @Nullable SimObject target,
            @Nullable Object x,
            int y,
            @Nullable SimObject secondTarget,
            @Nullable Object data) {
        List<@Nullable Object> commands = commands(object);
        if (object == null
                || name == null
                || name.contains(" ")
                || !NAMES.contains(" " + name + " ")
                || commands.size() >= MAX_COMMANDS) {
            return false;
        }
        commands.add(first ? 0 : commands.size(), ValueArray.of(name, target, x, y, secondTarget, data));
        object.set(COMMANDS, ValueArray.copyOf(commands));
        return true;
    }

    private static List<@Nullable Object> commands(@Nullable SimObject object) {
        ValueArray commands = object == null ? null : object.get(COMMANDS);
        return new ArrayList<>(commands == null ? List.of() : Arrays.asList(Criteria.from(commands, 0)));
    }
}
