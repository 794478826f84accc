package dev.fxreplay.sim.launch;

import dev.fxreplay.sim.Move;
import dev.fxreplay.sim.Playbook;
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
        Playbook playbook = Playbook.EMPTY.busyWhile(world -> world.objectCount(Spell.DEFINITION.id()) > 0);
        for (Datablock datablock : datablocks) {
            if (children.contains(datablock.name())) {
                continue;
            }
            playbook = playbook.offer(launch(datablock, null, null));
            for (Object key : datablock.fields().keys()) {
                if (key instanceof String name
                        && Scalars.isDynamic(name)
                        && datablock.fields().get(name) instanceof Number value) {
                    double usual = value.doubleValue();
                    playbook = playbook.offer(launch(datablock, name, Scalars.normal(usual == 0 ? 1 : 2 * usual)))
                            .offer(launch(datablock, name, usual == 0 ? -1 : 0));
                }
            }
        }
        return playbook;
    }

    private static Move launch(Datablock datablock, @Nullable String parameter, @Nullable Object value) {
        return Move.of(datablock.name(), Spell.LAUNCH.name(), datablock.name(), Move.OTHER, parameter, value);
    }
}
