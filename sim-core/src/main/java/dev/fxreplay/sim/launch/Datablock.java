package dev.fxreplay.sim.launch;

import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.value.ValueMap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A template that all its instances share and none changes. Each field has an ordinary value and may have a
 * substitution beside it, which is worked out for each instance. Names of datablocks and fields ignore case.
 */
public final class Datablock {
    /** What starts a substitution. */
    public static final String SUBSTITUTION = "$$";

    /** What a datablock does in a launch, which its class decides. */
    public enum Role {
        /** Owns a launch: {@code afxMagicSpellData}, {@code afxEffectronData} or {@code afxSelectronData}. */
        SPELL,
        /** {@code afxEffectGroupData}. */
        GROUP,
        /** {@code afxEffectWrapperData}. */
        WRAPPER,
        /** Any other class. */
        EFFECT;

        static Role of(String className) {
            return switch (className.toLowerCase(Locale.ROOT)) {
                case "afxmagicspelldata", "afxeffectrondata", "afxselectrondata" -> SPELL;
                case "afxeffectgroupdata" -> GROUP;
                case "afxeffectwrapperdata" -> WRAPPER;
                default -> EFFECT;
            };
        }
    }

    /** When the effects of a spell begin. */
    enum Phase {
        CASTING,
        DELIVERY,
        IMPACT
    }

    record Substitution(
            String field, Formula formula, @Nullable SourcePosition position) {}

    /** A field that names another datablock. */
    record Child(String name, Phase phase, @Nullable SourcePosition position) {}

    private static final String WRAPPED = "effect";

    private static final Map<String, Phase> CHILD_LISTS = Map.of(
            "addeffect", Phase.CASTING,
            "addcastingeffect", Phase.CASTING,
            "addmaineffect", Phase.CASTING,
            "addlauncheffect", Phase.DELIVERY,
            "adddeliveryeffect", Phase.DELIVERY,
            "addimpacteffect", Phase.IMPACT,
            "addlingereffect", Phase.IMPACT);

    private final String className;
    private final String name;
    private final Role role;
    private final ValueMap fields;

    final List<Substitution> substitutions;
    final List<Child> children;
    final Set<String> keepOrClearOnly;
    final @Nullable SourcePosition position;

    private Datablock(Builder builder) {
        className = builder.className;
        name = builder.name;
        role = builder.role;
        fields = new ValueMap();
        builder.fields.forEach(fields::put);
        fields.share();
        substitutions = List.copyOf(builder.substitutions.values());
        children = List.copyOf(builder.children);
        keepOrClearOnly = Set.copyOf(builder.keepOrClearOnly);
        position = builder.declared;
    }

    public static Builder builder(String className, String name) {
        return new Builder(className, name);
    }

    public String className() {
        return className;
    }

    public String name() {
        return name;
    }

    public Role role() {
        return role;
    }

    /** The ordinary values, by {@link Scalars#key}. */
    public ValueMap fields() {
        return fields;
    }

    /** The keys of the fields that have a substitution, in the order in which those run. */
    public List<String> substitutedFields() {
        return substitutions.stream().map(Substitution::field).toList();
    }

    /** The names of the datablocks that it starts, in order. */
    public List<String> childNames() {
        return children.stream().map(Child::name).toList();
    }

    @Override
    public String toString() {
        return name;
    }

    /** Collects assignments, in the order in which they are written. */
    public static final class Builder {
        private final String className;
        private final String name;
        private final Role role;

        /** Sorted, so that the order of ordinary assignments is no part of the state. */
        private final Map<String, Object> fields = new TreeMap<>();

        private final Map<String, Substitution> substitutions = new LinkedHashMap<>();
        private final List<Child> children = new ArrayList<>();
        private final Set<String> keepOrClearOnly = new HashSet<>();
        private @Nullable SourcePosition declared;
        private @Nullable SourcePosition position;

        private Builder(String className, String name) {
            this.className = className;
            this.name = name;
            this.role = Role.of(className);
        }

        /** Starts from another datablock's values, substitutions and children. */
        public Builder copy(Datablock parent) {
            if (!parent.className.equalsIgnoreCase(className)) {
                throw new DatablockException(
                        "the class of " + parent + " is " + parent.className + ", not " + className, position);
            }
            for (Object key : parent.fields.keys()) {
                fields.put((String) key, Objects.requireNonNull(parent.fields.get(key)));
            }
            parent.substitutions.forEach(substitution -> substitutions.put(substitution.field(), substitution));
            children.addAll(parent.children);
            keepOrClearOnly.addAll(parent.keepOrClearOnly);
            return this;
        }

        /** Where what follows is written, for events and errors. The first place given is the datablock's own. */
        public Builder at(SourcePosition place) {
            position = place;
            declared = declared == null ? place : declared;
            return this;
        }

        /**
         * Assigns a number, boolean or string. A string that starts with {@code $$} is a substitution, and replaces an
         * earlier one in its place; {@code $$} alone deletes it. Each {@code addEffect} adds one more child.
         */
        public Builder set(String field, Object value) {
            String key = Scalars.key(field);
            if (value instanceof String text && text.startsWith(SUBSTITUTION)) {
                substitute(field, text);
            } else if (isChild(key)) {
                addChild(field, Scalars.text(value));
            } else if (key.startsWith("add") && key.endsWith("effect") && role != Role.EFFECT) {
                throw new DatablockException("an " + className + " has no list " + field, position);
            } else if (value instanceof Number || value instanceof String || value instanceof Boolean) {
                fields.put(key, Scalars.normal(value));
            } else {
                throw new IllegalArgumentException("a field holds a number, boolean or string, not " + value);
            }
            return this;
        }

        /** Adds a child to a spell or group, or sets the one of a wrapper. */
        public Builder add(Datablock child) {
            return set(role == Role.WRAPPER ? WRAPPED : "addEffect", child.name);
        }

        /** Lets substitutions keep or clear the field, but not give it another value. */
        public Builder keepOrClearOnly(String field) {
            keepOrClearOnly.add(Scalars.key(field));
            return this;
        }

        private boolean isChild(String key) {
            return switch (role) {
                case SPELL -> CHILD_LISTS.containsKey(key);
                case GROUP -> key.equals("addeffect");
                case WRAPPER -> key.equals(WRAPPED);
                case EFFECT -> false;
            };
        }

        private void addChild(String field, String child) {
            if (role == Role.WRAPPER) {
                children.clear();
            }
            children.add(new Child(child, CHILD_LISTS.getOrDefault(Scalars.key(field), Phase.CASTING), position));
        }

        private void substitute(String field, String text) {
            String key = Scalars.key(field);
            String formula = text.substring(SUBSTITUTION.length());
            if (isChild(key)) {
                throw new DatablockException(
                        field + " cannot be substituted; substitute effectEnabled or groupEnabled instead", position);
            } else if (formula.isBlank()) {
                substitutions.remove(key);
                return;
            }
            try {
                substitutions.put(key, new Substitution(key, Formula.parse(formula), position));
            } catch (DatablockException e) {
                throw new DatablockException(e.reason(), SUBSTITUTION.length() + e.offset(), position);
            }
        }

        public Datablock build() {
            return new Datablock(this);
        }
    }
}
