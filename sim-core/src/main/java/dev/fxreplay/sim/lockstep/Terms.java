package dev.fxreplay.sim.lockstep;

import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Digests;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What all peers must have in common. Each brings its own copy, so that nobody runs anything on another's word.
 *
 * @param fingerprints of each content file by its name, in load order
 * @param sharedInputs those that belong to the match itself; in their frame they run before any peer's
 */
public record Terms(
        Settings settings, Map<String, String> fingerprints, List<Input> sharedInputs, Permissions permissions) {

    private static final String FILE = "file ";
    private static final String LOAD_ORDER = "load order";
    private static final int DIFFERENCES_NAMED = 10;

    public Terms {
        fingerprints = Collections.unmodifiableMap(new LinkedHashMap<>(fingerprints));
        sharedInputs = sharedInputs.stream()
                .sorted(Comparator.comparingInt(Input::frame))
                .toList();
    }

    /** The terms as named texts, for a {@link Message.Hello}. */
    Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("rules", settings.rules().toString());
        facts.put("seed", Long.toString(settings.seed()));
        facts.put("steps a frame", Integer.toString(settings.stepsPerFrame()));
        facts.put("allowed inputs", permissions.toString());
        long digest = 0;
        for (Input input : sharedInputs) {
            Tuple head = new Tuple().addInt(input.frame()).add(input.command()).add(input.target());
            digest = head.addAll(input.args()).digest(digest);
        }
        facts.put("inputs of the match", sharedInputs.size() + " with the digest " + hex(digest));
        fingerprints.forEach((file, fingerprint) -> facts.put(FILE + file, fingerprint));
        facts.put(LOAD_ORDER, hex(Digests.text(String.join("\n", fingerprints.keySet()))));
        return facts;
    }

    /** How a newcomer's facts differ from these, which are the host's. Empty if they do not. */
    List<String> differences(Map<String, String> theirs, String newcomer) {
        Map<String, String> ours = facts();
        List<String> differences = new ArrayList<>();
        ours.forEach((fact, value) -> {
            String other = theirs.get(fact);
            if (other == null) {
                differences.add(fact + ": " + newcomer + " lacks it");
            } else if (!other.equals(value) && !fact.equals(LOAD_ORDER)) {
                differences.add(fact + ": the host has " + value + ", " + newcomer + " has " + other);
            }
        });
        for (String fact : theirs.keySet()) {
            if (!ours.containsKey(fact)) {
                differences.add(fact + ": only " + newcomer + " has it");
            }
        }
        if (differences.isEmpty() && !ours.equals(theirs)) {
            differences.add("the same files are loaded in another order");
        }
        if (differences.size() > DIFFERENCES_NAMED) {
            int more = differences.size() - DIFFERENCES_NAMED;
            differences.subList(DIFFERENCES_NAMED, differences.size()).clear();
            differences.add("and " + more + " more");
        }
        return differences;
    }

    private static String hex(long digest) {
        return HexFormat.of().toHexDigits(digest);
    }
}
