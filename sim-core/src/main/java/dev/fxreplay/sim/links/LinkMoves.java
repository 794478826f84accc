package dev.fxreplay.sim.links;

import dev.fxreplay.sim.Move;
import dev.fxreplay.sim.Playbook;
import dev.fxreplay.sim.value.ObjectName;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What a fuzzer can do to a scene: send each asset the events that its links or its kind answer. */
final class LinkMoves {
    private LinkMoves() {}

    static Playbook of(List<Asset> assets, Events events) {
        List<Move> moves = new ArrayList<>();
        for (Asset asset : assets) {
            Set<Integer> answered = new TreeSet<>(drivers(asset.kind()));
            asset.links().forEach(link -> answered.add(link.receive()));
            answered.removeAll(toldByItself(asset.kind()));
            for (int event : answered) {
                Object label = events.label(event);
                moves.add(Move.of(
                                asset.name() + "." + label,
                                LinkCommand.SEND.command().name(),
                                label)
                        .on(new ObjectName(asset.name())));
            }
        }
        return Playbook.EMPTY.offerMundane(moves);
    }

    private static List<Integer> drivers(AssetKind kind) {
        if (kind instanceof Counter) {
            return List.of(Events.INCREMENT, Events.DECREMENT, Events.RESET);
        } else if (kind instanceof Timer) {
            return List.of(Events.RUN, Events.STOP, Events.RESET);
        }
        return kind instanceof Conditional ? List.of(Events.EVALUATE) : List.of();
    }

    /** A conditional's answers follow from its variable, so sending them would make up states that no match has. */
    private static List<Integer> toldByItself(AssetKind kind) {
        return kind instanceof Conditional ? List.of(Events.TRUE, Events.FALSE) : List.of();
    }
}
