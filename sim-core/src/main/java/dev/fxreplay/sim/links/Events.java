package dev.fxreplay.sim.links;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The ids of the built-in events, and a table of event names, which ignores their case. */
public final class Events {
    public static final int ENABLE = 1;
    public static final int DISABLE = 2;
    public static final int VISIBLE = 3;
    public static final int INVISIBLE = 4;
    public static final int ENTER_PLAYER = 5;
    public static final int EXIT_PLAYER = 6;
    public static final int RESET = 10;
    public static final int INCREMENT = 11;
    public static final int DECREMENT = 12;
    public static final int RUN = 18;
    public static final int STOP = 19;
    public static final int EXPIRED = 20;
    public static final int GIVE_SHINY_OBJECTS = 53;
    public static final int EVALUATE = 60;
    public static final int TRUE = 61;
    public static final int FALSE = 62;
    public static final int SCENE_PREPARE = 87;
    public static final int DISABLE_GROUP_CONTENTS = 262;
    public static final int TIMER_SET = 524;
    public static final int TIMER_ADD = 525;

    // The original game has no event in this range.

    /** Priority, interval and two parameters; the parameter asset names the effect. */
    public static final int ADD_EFFECT = 0xF001;

    /** The parameter asset names the effect. */
    public static final int REMOVE_EFFECT = 0xF002;

    /** Points of energy, or of damage to what is not alive. */
    public static final int DAMAGE = 0xF003;

    /** The parameter asset names a datablock, which gets the parameters that are not 0 as {@code _p1} to {@code _p4}. */
    public static final int LAUNCH = 0xF004;

    public static final int HIGHEST_ID = 0xFFFF;

    /** The highest count that has an event. */
    public static final int HIGHEST_COUNT = 20;

    private static final int COUNT_ZERO = 401;

    private final Map<Integer, String> names = new TreeMap<>();
    private final Map<String, Integer> ids = new HashMap<>();

    Events() {
        define(ENABLE, "Enable", "Disable", "Visible", "Invisible", "EnterPlayer", "ExitPlayer");
        define(RESET, "Reset", "Increment", "Decrement");
        define(RUN, "Run", "Stop", "Expired");
        define(GIVE_SHINY_OBJECTS, "GiveShinyObjects");
        define(EVALUATE, "Evaluate", "True", "False");
        define(SCENE_PREPARE, "ScenePrepare");
        define(DISABLE_GROUP_CONTENTS, "DisableGroupContents");
        define(TIMER_SET, "TimerSet", "TimerAdd");
        define(ADD_EFFECT, "AddEffect", "RemoveEffect", "Damage", "Launch");
        for (int count = 1; count <= HIGHEST_COUNT; count++) {
            define(count(count), "Count" + count);
        }
    }

    /** {@code Count1} to {@code Count20}. */
    public static int count(int count) {
        if (count < 1 || count > HIGHEST_COUNT) {
            throw new IllegalArgumentException("there are events for counts 1 to " + HIGHEST_COUNT + ", not " + count);
        }
        return COUNT_ZERO + count;
    }

    /** The count that an event stands for, or 0. */
    static int countOf(int event) {
        return event > COUNT_ZERO && event <= COUNT_ZERO + HIGHEST_COUNT ? event - COUNT_ZERO : 0;
    }

    static int checkId(int id) {
        if (id < 0 || id > HIGHEST_ID) {
            throw new IllegalArgumentException("an event id is 0 to " + HIGHEST_ID + ", not " + id);
        }
        return id;
    }

    /** Names consecutive ids. */
    void define(int firstId, String... consecutive) {
        int id = checkId(firstId);
        for (String name : consecutive) {
            Integer taken = id(name);
            if (taken != null && taken != id) {
                throw new IllegalArgumentException(name + " is already the name of event " + taken);
            } else if (taken == null && names.containsKey(id)) {
                throw new IllegalArgumentException("event " + id + " is already named " + names.get(id));
            }
            names.putIfAbsent(id, name);
            ids.put(name, id);
            ids.put(name.toLowerCase(Locale.ROOT), id++);
        }
    }

    public @Nullable Integer id(String name) {
        Integer id = ids.get(name);
        return id != null ? id : ids.get(name.toLowerCase(Locale.ROOT));
    }

    /** The event's name, or its id as an integer if it has none. */
    public Object label(int id) {
        String name = names.get(id);
        return name != null ? name : id;
    }

    /** By id. */
    public List<String> names() {
        return List.copyOf(names.values());
    }
}
