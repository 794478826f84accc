package dev.fxreplay.replayer.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.replayer.state.Names;
import dev.fxreplay.replayer.state.ObjectState;
import dev.fxreplay.sim.event.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a report for programs. */
final class ReportJson {
    private static final int FIELDS_LISTED = 1000;

    private ReportJson() {}

    static ObjectNode of(Report report) {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("verdict", report.verdict().toString())
                .put("passed", report.passed())
                .put("headline", report.headline());
        side(json.putObject("first"), report.first());
        side(json.putObject("second"), report.second());
        Divergence divergence = report.divergence();
        if (divergence == null) {
            json.putNull("divergence");
        } else {
            divergence(json.putObject("divergence"), report, divergence);
        }
        ArrayNode changes = json.putArray("changes");
        for (Change change : report.changes()) {
            changes.addObject()
                    .put("subject", Codes.word(change.subject()))
                    .put("name", change.name())
                    .put("first", change.first())
                    .put("second", change.second());
        }
        report.notes().forEach(json.putArray("notes")::add);
        return json;
    }

    private static void side(ObjectNode json, Side side) {
        json.put("label", side.label())
                .put("source", side.source())
                .put("firstFrame", side.firstFrame())
                .put("lastFrame", side.lastFrame())
                .put("complete", side.complete());
    }

    private static void divergence(ObjectNode json, Report report, Divergence divergence) {
        Names names = divergence.names();
        json.put("frame", divergence.frame())
                .put("event", divergence.index() == Divergence.UNKNOWN_INDEX ? null : divergence.index())
                .put("signature", report.signature());
        ArrayNode causes = json.putArray("causes");
        for (Explanation cause : report.causes()) {
            causes.addObject().put("kind", Codes.word(cause.cause())).put("evidence", cause.evidence());
        }
        json.set("call", event(divergence.call(), names));
        json.set("field", divergence.field() == null ? null : field(divergence.field(), names));
        ArrayNode origin = json.putArray("origin");
        report.context().origin().forEach(chain -> origin.add(EventJson.events(chain, names)));
        ScriptExcerpt scripts = report.context().scripts();
        ArrayNode edits = json.put("editCount", scripts.editCount()).putArray("edits");
        for (ScriptExcerpt.Edit edit : scripts.edits()) {
            ObjectNode item = edits.addObject();
            lines(item.putArray("first"), edit.first());
            lines(item.putArray("second"), edit.second());
        }
        branch(json.putObject("first"), divergence, divergence.first(), scripts.first());
        branch(json.putObject("second"), divergence, divergence.second(), scripts.second());
        ArrayNode fields =
                json.put("fieldsAfterCount", divergence.fieldsAfter().size()).putArray("fieldsAfter");
        divergence.fieldsAfter().stream().limit(FIELDS_LISTED).forEach(field -> fields.add(field(field, names)));
        Aftermath aftermath = report.context().aftermath();
        if (aftermath != null) {
            json.putObject("aftermath")
                    .put("stateDiffersAt", frameOrNull(aftermath.stateDiffersAt()))
                    .put("healsAt", frameOrNull(aftermath.healsAt()))
                    .put("partsAgainAt", frameOrNull(aftermath.partsAgainAt()))
                    .put("lastFrame", aftermath.lastFrame());
        }
    }

    private static void lines(ArrayNode json, List<ScriptExcerpt.Line> lines) {
        for (ScriptExcerpt.Line line : lines) {
            json.addObject().put("file", line.file()).put("line", line.number()).put("text", line.text());
        }
    }

    private static @Nullable Integer frameOrNull(int frame) {
        return frame == Aftermath.NEVER ? null : frame;
    }

    private static void branch(
            ObjectNode json, Divergence divergence, Branch branch, ScriptExcerpt.@Nullable Line line) {
        MatchState state = branch.after();
        json.set("event", event(branch.event(), state));
        json.set("chain", EventJson.events(branch.chain(), state));
        json.set("toField", EventJson.events(branch.toField(), state));
        ArrayNode stacks =
                json.put("scriptLine", line == null ? null : line.text()).putArray("stacks");
        for (int number : divergence.affectedObjects()) {
            ObjectState object = state.object(number);
            if (object != null) {
                stacks.add(StateView.json(object, state));
            }
        }
    }

    private static @Nullable ObjectNode event(@Nullable Event event, Names names) {
        return event == null ? null : EventJson.event(event, names);
    }

    private static ObjectNode field(FieldDifference field, Names names) {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("name", field.name());
        EventJson.holder(json, field.object(), field.effect(), field.effectName(), names);
        json.set("path", EventJson.values(field.path()));
        json.set("before", EventJson.value(field.before()));
        json.set("first", EventJson.value(field.first()));
        json.set("second", EventJson.value(field.second()));
        return json;
    }
}
