package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.BuiltIn;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.Move;
import dev.fxreplay.sim.Playbook;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the fuzzer can find out about content without playing it. {@link ScriptRepertoire} adds what scripts tell. */
class Repertoire {
    /** Names of the simulator's own bookkeeping. */
    private static final List<String> BOOKKEEPING = List.of("object.", "world.", "alarm.");

    private static final List<Field> LASTING = List.of(
            CoreFields.ALIVE.field(),
            CoreFields.ENERGY.field(),
            CoreFields.DAMAGE.field(),
            CoreFields.ON_FIRE.field(),
            CoreFields.OBJECT_ID);

    private static final List<Field> BLAME = List.of(CoreFields.CONTROLLER.field(), CoreFields.KILLER.field());

    final Content content;
    private final Playbook playbook;

    Repertoire(Content content) {
        this.content = content;
        this.playbook = Playbook.of(content);
    }

    /** A fresh list of the spells, with all the casts that might work. */
    final List<Spell> spells() {
        Map<String, Spell> spells = new LinkedHashMap<>();
        discover(spells);
        return new ArrayList<>(spells.values());
    }

    void discover(Map<String, Spell> spells) {
        List<String> mundane = playbook.mundane();
        for (Move move : playbook.moves()) {
            offer(spells, move, mundane.contains(move.name()) ? Spell.Origin.MUNDANE : Spell.Origin.MAGIC);
        }
        for (EffectType type : content.effectTypes()) {
            if (!type.name().startsWith("Int") && !spells.containsKey(type.name())) {
                offer(spells, Move.adding(type), Spell.Origin.MAGIC);
            }
        }
    }

    static void offer(Map<String, Spell> spells, Move move, Spell.Origin origin) {
        Spell spell = spells.computeIfAbsent(move.name(), name -> new Spell(spells.size(), name, origin));
        spell.casts.add(new Cast(spell, move));
    }

    /** The kinds of object that might cast. */
    List<Id> actorCandidates() {
        return content.definitions().stream()
                .filter(definition -> (definition.category() & Definition.LIVING) != 0)
                .map(Definition::id)
                .toList();
    }

    Input spawn(Id actor, Slot slot) {
        return Input.of(0, BuiltIn.CREATE_OBJECT.command(), null, actor, slot.toString());
    }

    Facet facet(Field field) {
        for (Playbook.Restored restored : playbook.restored()) {
            if (restored.field().name().equals(field.name())) {
                Function<Host, @Nullable Object> reader =
                        host -> restored.normal().apply(Values.detach(host.get(field)));
                return new Facet(field, Facet.Kind.RESTORED, field.name(), field.name(), reader);
            }
        }
        if (LASTING.contains(field) || playbook.lasting().contains(field)) {
            return Facet.of(field, Facet.Kind.LASTING);
        }
        boolean ignored = BLAME.contains(field) || BOOKKEEPING.stream().anyMatch(field.name()::startsWith);
        return Facet.of(field, ignored ? Facet.Kind.IGNORED : Facet.Kind.UNDECLARED);
    }

    /** A value as a designer would write it. */
    String show(Facet facet, @Nullable Object value) {
        if (facet.field().equals(CoreFields.ENERGY.field()) && value instanceof Integer energy) {
            return BigDecimal.valueOf(energy, 3).stripTrailingZeros().toPlainString();
        }
        return Values.show(value);
    }

    List<Playbook.Check> checks() {
        return playbook.checks();
    }

    /** Why an error is the fault of the fuzzer's choice of actor, or null if it is not. */
    @Nullable
    String excuse(String error, Id actor) {
        return null;
    }

    /** The effects that have callbacks, so that a report can name those that never started. */
    Set<String> effectNames() {
        return content.effectTypes().stream().map(EffectType::name).collect(Collectors.toSet());
    }

    /** Where a spell is defined, for messages. */
    String title(Spell spell) {
        return spell.name;
    }
}
