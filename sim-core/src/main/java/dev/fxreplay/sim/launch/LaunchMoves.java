package dev.fxreplay.sim.launch;

import dev.fxreplay.sim.Move;
import dev.fxreplay.sim.Playbook;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a fuzzer can launch: each datablock that is no other's child, as it is and with each number doubled or 0. */
final class LaunchMoves {
    private LaunchMoves() {}

    static Playbook of(List<Datablock> datablocks) {
        Set<String> children = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        datablocks.forEach(datablock -> children.addAll(datablock.childNames()));
        List<Move> moves = new ArrayList<>();
        for (Datablock datablock : datablocks) {
            if (children.contains(datablock.name())) {
                continue;
            }
            moves.add(launch(datablock, null, null));
            for (Object key : datablock.fields().keys()) {
                if (key instanceof String name
                        && Scalars.isDynamic(name)
                        && datablock.fields().get(name) instanceof Number value) {
                    double usual = value.doubleValue();
                    moves.add(launch(datablock, name, Scalars.normal(usual == 0 ? 1 : 2 * usual)));
                    moves.add(launch(datablock, name, usual == 0 ? -1 : 0));
                }
            }
        }
        return Playbook.EMPTY.offer(moves).busyWhile(world -> world.objectCount(Spell.DEFINITION.id()) > 0);
    }

    private static Move launch(Datablock datablock, @Nullable String parameter, @Nullable Object value) {
        return Move.of(datablock.name(), Spell.LAUNCH.name(), datablock.name(), Move.OTHER, parameter, value);
    }
}
