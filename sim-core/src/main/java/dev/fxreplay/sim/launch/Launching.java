package dev.fxreplay.sim.launch;

import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.Ticks;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.ValueMap;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One launch, from its parameters to the list of effects that it expands to. */
final class Launching implements Formula.Scope {
    private static final Symbol PREACTIVATE = Symbol.of("Preactivate");
    private static final Symbol SUBSTITUTE = Symbol.of("Substitute");

    /** Bounds groups that repeat much and start little. */
    private static final int MAX_VISITS = 10 * Spell.MAX_EFFECTS;

    private static final int INDEX_MASK = 0xFF;

    /**
     * What wrappers and groups hand down to their children.
     *
     * @param lifetime in seconds; 0 for no end
     * @param constraint who carries the effect; empty for the default
     */
    private record Placement(int index, double delay, double lifetime, String constraint) {
        Placement within(Instance parent) {
            String own = parent.text("constraint");
            return new Placement(
                    index,
                    delay + Math.max(0, parent.number("delay")),
                    parent.number("lifetime", lifetime),
                    own.isEmpty() ? constraint : own);
        }

        Placement indexed(int other) {
            return new Placement(other, delay, lifetime, constraint);
        }
    }

    private record Leaf(Datablock template, Placement placement) {}

    private final World world;
    private final Datablocks datablocks;
    private final Spell spell;
    private final List<Leaf> leaves = new ArrayList<>();
    private int visits;
    private int index;

    private Launching(Datablocks datablocks, Spell spell) {
        this.world = spell.object().world();
        this.datablocks = datablocks;
        this.spell = spell;
    }

    static @Nullable SimObject run(Host caster, Args args) {
        Datablocks datablocks = Datablocks.of(caster.world().content());
        Datablock template = datablocks.require(args.require(0, String.class));
        boolean aimed = !(args.get(1) instanceof String) && !(args.get(1) instanceof ValueMap);
        SimObject target = aimed ? args.get(1, SimObject.class) : null;
        ValueMap parameters = parameters(template, args.from(aimed ? 2 : 1));

        SimObject object = Objects.requireNonNull(caster.world().spawn(Spell.DEFINITION.id(), null, Args.NONE));
        object.set(Spell.CASTER, caster instanceof SimObject given ? given : null);
        object.set(Spell.TARGET, target);
        object.set(Spell.PARAMETERS, parameters);
        boolean launched;
        try {
            launched = new Launching(datablocks, new Spell(object)).launch(template);
        } catch (ScriptError error) {
            object.delete();
            throw error;
        }
        if (!launched && !object.isDeleted()) {
            object.delete();
        }
        return launched ? object : null;
    }

    private static ValueMap parameters(Datablock template, Args given) {
        ValueMap parameters = new ValueMap();
        for (Object key : template.fields().keys()) {
            if (key instanceof String name && Scalars.isDynamic(name)) {
                parameters.put(name, template.fields().get(name));
            }
        }
        if (given.get(0) instanceof ValueMap map) {
            map.keys()
                    .forEach(name ->
                            parameters.put(Spell.parameterKey(name), Spell.parameterValue(name, map.get(name))));
        } else {
            for (int i = 0; i < given.size(); i += 2) {
                parameters.put(Spell.parameterKey(given.get(i)), Spell.parameterValue(given.get(i), given.get(i + 1)));
            }
        }
        return parameters;
    }

    private boolean launch(Datablock template) {
        Datablocks.Preactivate hook = datablocks.hookOf(template);
        if (hook != null) {
            Object goOn = spell.object()
                    .callback(
                            PREACTIVATE,
                            hook.site(),
                            Args.of(template.name()),
                            (self, args) -> hook.preactivate(spell));
            if (!Boolean.TRUE.equals(goOn) || spell.object().isDeleted()) {
                return false;
            }
        }
        double duration = 0;
        if (template.role() == Datablock.Role.SPELL) {
            duration = expandSpell(instantiate(template, 0));
        } else {
            expand(template, new Placement(0, 0, 0, ""));
        }
        Agenda agenda = new Agenda(spell.object(), Ticks.ofSeconds(duration));
        for (Leaf leaf : leaves) {
            Placement placement = leaf.placement();
            Instance effect = instantiate(leaf.template(), placement.index());
            agenda.add(
                    effect,
                    carrier(effect, placement.constraint()),
                    Ticks.ofSeconds(placement.delay()),
                    Ticks.ofSeconds(placement.lifetime()));
        }
        agenda.begin();
        return true;
    }

    /** Returns the spell's duration in seconds, or 0 if it has none. */
    private double expandSpell(Instance own) {
        own.storeIn(spell.object());
        double casting = Math.max(0, own.number("castingDur"));
        double impact = casting + Math.max(0, own.number("deliveryDur"));
        for (Datablock.Child child : own.template().children) {
            double delay = switch (child.phase()) {
                case CASTING -> 0;
                case DELIVERY -> casting;
                case IMPACT -> impact;
            };
            expand(datablocks.require(child.name()), new Placement(0, delay, 0, ""));
        }
        double linger = own.number("lingerDur");
        return own.number("duration", linger > 0 ? impact + linger : 0);
    }

    private void expand(Datablock template, Placement placement) {
        if (++visits > MAX_VISITS || (leaves.size() == Spell.MAX_EFFECTS && template.role() == Datablock.Role.EFFECT)) {
            throw ScriptError.overBudget("a launch expands to at most " + Spell.MAX_EFFECTS + " effects and "
                    + MAX_VISITS + " datablocks; " + template + " is one too many");
        } else if (template.role() == Datablock.Role.EFFECT) {
            leaves.add(new Leaf(template, placement));
            return;
        }
        Instance parent = instantiate(template, placement.index());
        boolean group = template.role() == Datablock.Role.GROUP;
        if (parent.number(group ? "groupEnabled" : "effectEnabled", 1) == 0 || template.children.isEmpty()) {
            return;
        }
        Placement inner = placement.within(parent);
        int count = group ? (int) parent.number("count", 1) : 1;
        boolean assigns = group && parent.number("assignIndices") != 0;
        int offset = (int) parent.number("indexOffset") & INDEX_MASK;
        for (int repetition = 0; repetition < count; repetition++) {
            for (Datablock.Child child : template.children) {
                expand(datablocks.require(child.name()), assigns ? inner.indexed(repetition + offset) : inner);
            }
        }
    }

    private Host carrier(Instance effect, String inherited) {
        String constraint = effect.get("constraint") == null ? inherited : effect.text("constraint");
        SimObject caster = spell.caster();
        SimObject target = spell.target();
        return switch (constraint.toLowerCase(Locale.ROOT)) {
            case "" -> Agenda.isVisual(effect) ? spell.object() : orWorld(target != null ? target : caster);
            case "target" -> orWorld(target != null ? target : caster);
            case "caster" -> orWorld(caster);
            case "spell" -> spell.object();
            case "world" -> world.globals();
            default ->
                throw new ScriptError("the constraint of " + effect.template()
                        + " must be target, caster, spell or world, not " + Values.show(constraint));
        };
    }

    private Host orWorld(@Nullable SimObject object) {
        return object == null ? world.globals() : object;
    }

    /** Runs the substitutions on a clone. A template without any is its own instance. */
    private Instance instantiate(Datablock template, int groupIndex) {
        ValueMap values = template.substitutions.isEmpty()
                ? template.fields()
                : template.fields().writable();
        index = groupIndex;
        for (Datablock.Substitution substitution : template.substitutions) {
            String field = substitution.field();
            Object result = report(template, substitution, (self, args) -> evaluate(template, substitution));
            if (result == null) {
                break;
            } else if (result.equals(Formula.CLEAR)) {
                values.remove(field);
            } else if (!result.equals(Formula.KEEP) && !template.keepOrClearOnly.contains(field)) {
                values.put(field, result);
            } else if (!result.equals(Formula.KEEP)) {
                report(template, substitution, (self, args) -> {
                    throw new ScriptError(template + "." + field + " can only be kept (~~) or cleared (~0), not set to "
                            + Values.show(result));
                });
            }
        }
        values.share();
        return new Instance(template, values);
    }

    /** Runs a step as an event at the substitution's line. Null after an error, which is reported. */
    private @Nullable Object report(Datablock template, Datablock.Substitution substitution, Command.Handler step) {
        Args args = Args.of(template.name(), substitution.field(), index);
        return spell.object().callback(SUBSTITUTE, datablocks.site(world, substitution.position()), args, step);
    }

    private Object evaluate(Datablock template, Datablock.Substitution substitution) {
        Object result = Scalars.normal(substitution.formula().evaluate(this));
        if (result.equals("")) {
            throw new ScriptError("the substitution of " + template + "." + substitution.field()
                    + " gave nothing, so it and those after it are left out");
        }
        return result;
    }

    @Override
    public int owner() {
        return spell.object().number();
    }

    @Override
    public @Nullable Object field(String key) {
        return switch (key) {
            case "caster" -> spell.caster();
            case "target" -> spell.target();
            default -> spell.parameter(key);
        };
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public long random(long bound) {
        return world.randomBelow(bound);
    }
}
