package dev.fxreplay.replayer.trace;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.replayer.report.EventText;
import dev.fxreplay.replayer.trace.rules.Violation;
import java.util.List;

/**
 * What came of holding a trace to the effect rules.
 *
 * @param callbacks how many callbacks of the engine to effects were there to judge
 * @param violations the first of each stack, earliest first
 * @param gaps the stacks that could not be followed to the end
 */
public record RuleReport(String name, int frames, long callbacks, List<Violation> violations, List<String> gaps) {
    private static final int SHOWN = 10;

    public RuleReport {
        violations = List.copyOf(violations);
        gaps = List.copyOf(gaps);
    }

    /** The whole report for people, ending in a line feed. */
    public String text() {
        StringBuilder text = new StringBuilder();
        violations.stream().limit(SHOWN).forEach(violation -> describe(violation, text));
        gaps.stream().limit(SHOWN).forEach(gap -> text.append("Not judged: " + gap + ".\n"));
        int broken = violations.size();
        String verdict = broken == 0
                ? "no effect rule is broken"
                : broken + (broken == 1 ? " stack breaks" : " stacks break") + " the effect rules";
        text.append(name + ": " + verdict + " (" + frames + " frames, " + callbacks + " callbacks");
        return text.append(gaps.isEmpty() ? ")\n" : "; stacks not judged to the end: " + gaps.size() + ")\n")
                .toString();
    }

    private void describe(Violation violation, StringBuilder text) {
        text.append(name + (violation.line() == 0 ? "" : ":" + violation.line()) + ": frame " + violation.frame());
        text.append(", " + (violation.object() == 0 ? "global effects" : "object #" + violation.object()));
        text.append(": " + EventText.plain(violation.problem()) + "\n");
        if (violation.within() != null) {
            text.append("  in:    " + EventText.plain(violation.within().toString()) + "\n");
        }
        List<String> stack = violation.stack();
        for (int i = stack.size() - 1; i >= Math.max(0, stack.size() - SHOWN); i--) {
            text.append((i == stack.size() - 1 ? "  stack: " : "         ") + EventText.plain(stack.get(i)) + "\n");
        }
        if (stack.size() > SHOWN) {
            text.append("         and " + (stack.size() - SHOWN) + " below\n");
        }
        text.append("  rule (" + violation.rule() + "): " + violation.rule().statement() + "\n\n");
    }

    /** The whole report for programs. */
    public ObjectNode json() {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.put("trace", name).put("frames", frames).put("callbacks", callbacks);
        ArrayNode list = json.putArray("violations");
        for (Violation violation : violations) {
            ObjectNode entry = list.addObject()
                    .put("rule", violation.rule().toString())
                    .put("frame", violation.frame())
                    .put("object", violation.object())
                    .put("line", violation.line())
                    .put("problem", violation.problem())
                    .put(
                            "within",
                            violation.within() == null
                                    ? null
                                    : violation.within().toString());
            violation.stack().forEach(entry.putArray("stack")::add);
        }
        gaps.forEach(json.putArray("notJudged")::add);
        return json;
    }
}
