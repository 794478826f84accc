package dev.fxreplay.script.runtime;

import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.link.Script;
import dev.fxreplay.script.link.Sites;
import dev.fxreplay.script.syntax.FunctionSyntax;
import dev.fxreplay.script.syntax.Template;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ScriptError;
import org.jspecify.annotations.Nullable;

/** Where a function runs: the world, and the object or definition that it was called on. Plain calls pass it on. */
public final class Context {
    /** Copying this many array elements is one step. */
    private static final int ELEMENTS_PER_STEP = 4;
    /** Evaluating text may have to compile it. Whether it does depends on other worlds, so every time costs the same. */
    private static final int EVALUATION_STEPS = 10_000;

    /** For compiled code: the ref of the latest result. See {@link Pairs}. */
    public @Nullable Object result;

    /** The arguments on their way into a function that was chosen while running. All of a world's contexts share it. */
    final Passing passing;

    private final Program program;
    private final World world;
    private final Context root;
    private final @Nullable SimObject self;
    private final @Nullable Id definitionId;

    static final class Passing {
        final long[] bits = new long[FunctionSyntax.MAX_PARAMETERS];
        final @Nullable Object[] refs = new Object[FunctionSyntax.MAX_PARAMETERS];
        int count;

        void set(int index, long valueBits, @Nullable Object ref) {
            bits[index] = valueBits;
            if (valueBits < 0) {
                refs[index] = ref;
            }
        }

        void setValue(int index, @Nullable Object value) {
            set(index, Pairs.bitsOf(value), value);
        }
    }

    private Context(Program program, World world) {
        this.program = program;
        this.world = world;
        this.passing = new Passing();
        this.root = this;
        this.self = null;
        this.definitionId = null;
    }

    private Context(Context root, @Nullable SimObject self, @Nullable Id definitionId) {
        this.program = root.program;
        this.world = root.world;
        this.passing = root.passing;
        this.root = root;
        this.self = self;
        this.definitionId = definitionId;
    }

    /** The world's context without object or definition. */
    public static Context root(Program program, World world) {
        if (world.attachment() instanceof Context context && context.program == program) {
            return context;
        }
        Context context = new Context(program, world);
        world.attach(context);
        return context;
    }

    /** The context of a call on an object, or without one on a definition, or else on neither. */
    public Context on(@Nullable SimObject object, @Nullable Id definition) {
        if (object != null) {
            return new Context(root, object, object.id());
        }
        return definition == null ? root : new Context(root, null, definition);
    }

    public World world() {
        return world;
    }

    public Program program() {
        return program;
    }

    /** The script's {@code this}. It may have been deleted while the function ran. */
    public @Nullable SimObject self() {
        return self;
    }

    /** The object that an optional parameter means. */
    public @Nullable SimObject orSelf(@Nullable SimObject object) {
        return object != null ? object : self;
    }

    /** The definition that the running call started in, even if the object has changed it since. */
    public @Nullable Id definitionId() {
        return definitionId;
    }

    /** The strict level of the calling script, 0 to 3. */
    public int strictLevel() {
        return program.sites().strictLevel(world.site());
    }

    /** Evaluates an expression here, at the caller's strict level. */
    public @Nullable Object eval(String text) {
        return evalAtLevel(text, strictLevel());
    }

    /** Evaluates an expression here. */
    public @Nullable Object evalAtLevel(String text, int strictLevel) {
        world.charge(EVALUATION_STEPS + text.length());
        // Without an object there are no locals, but a definition's functions are still in reach.
        Script script =
                self != null ? program.scriptOf(self) : definitionId != null ? program.script(definitionId) : null;
        Template template = Template.of(text, strictLevel);
        Function function;
        try {
            function = program.evaluation(template.text(), script != null ? script : program.scenario(), strictLevel);
        } catch (ScriptError unparsed) {
            // As in the engine, the caller goes on.
            world.report(unparsed);
            return null;
        }
        int site = world.site();
        if (strictLevel() != strictLevel) {
            world.setSite(Sites.nowhere(strictLevel));
        }
        Object value = function.callIn(
                on(self, null), Function.Leniency.NONE, template.arguments().toArray());
        world.setSite(site);
        return value;
    }

    /** Counts work on that many elements against the frame's budget. */
    public void chargeFor(int elements) {
        world.charge(elements / ELEMENTS_PER_STEP);
    }

    // The rest is for compiled code.

    /** Begins a function that counts as that many levels of depth, and gives the site to return to. */
    public int enter(int levels) {
        world.enterFunction(levels);
        return world.site();
    }

    public void leave(int site, int levels) {
        world.leaveFunction(levels);
        world.setSite(site);
    }

    public void at(int site) {
        world.setSite(site);
    }

    public void step() {
        world.charge(1);
    }

    public void probe(int branch) {
        world.reach(branch);
    }

    /** Holds the statics. */
    public Host globals() {
        return world.globals();
    }

    /** Holds the locals. */
    public SimObject requireSelf() {
        if (self == null) {
            throw new ScriptError("a local variable needs an object, and this call has none");
        }
        return self;
    }

    public long argumentBits(int index) {
        return passing.bits[index];
    }

    public @Nullable Object argumentRef(int index) {
        return passing.refs[index];
    }
}
