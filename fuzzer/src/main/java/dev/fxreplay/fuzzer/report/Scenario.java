package dev.fxreplay.fuzzer.report;

import dev.fxreplay.fuzzer.Finding;
import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes a match as a scenario for the real engine, which logs each input and the state that the finding is about. */
final class Scenario {
    /** How a script reads a field of the object {@code @}. */
    private static final Map<String, String> GETTERS = Map.ofEntries(
            Map.entry("clrModulation", "Format(\"0x%06x\", GetClrModulation(@))"),
            Map.entry("color", "Format(\"0x%06x\", GetColorDw(@))"),
            Map.entry("skyAdjust", "Format(\"0x%06x\", GetSkyAdjust())"),
            Map.entry("materialAdjust", "Format(\"0x%06x\", GetMatAdjust())"),
            Map.entry("visibility", "GetVisibility(@)"),
            Map.entry("blitMode", "GetObjectBlitMode(@)"),
            Map.entry("layer", "GetObjectLayer(@)"),
            Map.entry("crewEnabled", "GetCrewEnabled(@)"),
            Map.entry("object.category", "GetCategory(@)"),
            Map.entry("object.id", "GetID(@)"),
            Map.entry("gravity", "GetGravity()"),
            Map.entry("wind", "GetWind(0, 0, true)"),
            Map.entry("temperature", "GetTemperature()"),
            Map.entry(
                    "energy",
                    "Format(\"%d/1000 of %d/1000\", GetObjectVal(\"Energy\", 0, @), GetPhysical(\"Energy\", 0, @))"),
            Map.entry("damage", "GetDamage(@)"),
            Map.entry("alive", "GetAlive(@)"),
            Map.entry("onFire", "OnFire(@)"),
            Map.entry("con", "GetCon(@)"),
            Map.entry("breath", "GetBreath(@)"),
            Map.entry("magicEnergy", "GetMagicEnergy(@)"),
            Map.entry("action", "GetAction(@)"),
            Map.entry("dir", "GetDir(@)"),
            Map.entry("comDir", "GetComDir(@)"),
            Map.entry("container", "Contained(@)"),
            Map.entry("owner", "GetOwner(@)"),
            Map.entry("name", "GetName(@)"),
            Map.entry("x", "GetX(@)"),
            Map.entry("y", "GetY(@)"),
            Map.entry("xdir", "GetXDir(@)"),
            Map.entry("ydir", "GetYDir(@)"),
            Map.entry("rotation", "GetR(@)"));

    private Scenario() {}

    /** False if the match has a command that only this simulator knows. */
    static boolean write(Path folder, Finding finding, MatchFile match, String purpose, List<Path> roots)
            throws IOException {
        StringBuilder inputs = new StringBuilder();
        for (Input input : match.inputs()) {
            String statement = statement(input);
            if (statement == null) {
                return false;
            }
            inputs.append("  if (frame == ")
                    .append(input.frame())
                    .append(") { Log(\"%s\", ")
                    .append(Values.show(MatchFile.line(input).strip()))
                    .append("); ")
                    .append(statement)
                    .append(" }\n");
        }
        Map<String, String> blanks = Map.of(
                "PURPOSE", purpose.replaceAll("\\R", " "),
                "INPUTS", inputs.toString().stripTrailing(),
                "LAST_FRAME", String.valueOf(match.lastFrame()),
                "WATCH", watch(finding));
        String script = Pattern.compile("\\$\\{(\\w+)}")
                .matcher(Resources.text("Scenario.c"))
                .replaceAll(blank -> Matcher.quoteReplacement(Objects.requireNonNull(blanks.get(blank.group(1)))));
        Files.createDirectories(folder);
        Files.writeString(folder.resolve("Script.c"), script);
        Files.writeString(folder.resolve("Scenario.txt"), header(folder, roots));
        return true;
    }

    /** Names the packs. Loose scripts cannot be named, so the scenario gets copies. */
    private static String header(Path folder, List<Path> roots) throws IOException {
        StringBuilder header = new StringBuilder("[Head]\nTitle=Finding\nVersion=4,9,8\n\n[Definitions]\n");
        int packs = 0;
        for (Path root : roots) {
            String name = String.valueOf(root.toAbsolutePath().normalize().getFileName());
            if (name.toLowerCase(Locale.ROOT).endsWith(".c")) {
                Path copy =
                        Files.createDirectories(folder.resolve("System.c4g")).resolve(name);
                Files.write(copy, Files.readAllBytes(root));
            } else if (name.toLowerCase(Locale.ROOT).endsWith(".c4d")) {
                header.append("Definition")
                        .append(++packs)
                        .append('=')
                        .append(name)
                        .append('\n');
            }
        }
        return header.toString();
    }

    private static String watch(Finding finding) {
        Finding.Watched watched = finding.watched();
        String getter = watched == null ? null : getter(watched);
        return getter == null
                ? "// The engine's log or the effects show this finding."
                : "Log(\"  %s: %v\", " + Values.show(finding.subject()) + ", " + getter + ");";
    }

    private static @Nullable String getter(Finding.Watched watched) {
        String field = watched.field();
        if (field == null) {
            return watched.objects() == null ? null : "ObjectCount(" + watched.objects() + ")";
        }
        String name = field.substring(field.indexOf('.') + 1);
        boolean numbered = name.matches("\\d+");
        String getter = GETTERS.get(field);
        if (field.startsWith("physical.")) {
            getter = "GetPhysical(\"" + name + "\", 0, @)";
        } else if (field.startsWith("static.")) {
            getter = numbered ? "Global(" + name + ")" : name;
        } else if (field.startsWith("local.")) {
            getter = numbered ? "Local(" + name + ", @)" : "LocalN(\"" + name + "\", @)";
        }
        return getter == null ? null : getter.replace("@", variable(watched.host()));
    }

    private static String variable(String actor) {
        return "fuzz_" + actor;
    }

    private static @Nullable String statement(Input input) {
        List<String> args = new ArrayList<>();
        input.args().forEach(arg -> args.add(literal(arg)));
        String on = literal(input.target());
        IntFunction<String> arg = index -> index < args.size() ? args.get(index) : "0";
        String call = switch (input.command()) {
            case "CreateObject" ->
                "%s = CreateObject(%s, %s, %s, -1)"
                        .formatted(
                                variable(String.valueOf(input.args().get(1))),
                                arg.apply(0),
                                arg.apply(2),
                                arg.apply(3));
            case "AddEffect" ->
                arg.apply(0).startsWith("\"Int")
                        ? "AddEffect(%s, %s, %s)".formatted(arg.apply(0), on, arg.apply(1))
                        : null;
            case "RemoveEffect" ->
                "RemoveEffect(%s, %s, %s, %s)".formatted(arg.apply(0), on, arg.apply(1), arg.apply(2));
            case "DoEnergy" -> "DoEnergy(%s, %s, true, %s)".formatted(arg.apply(0), on, arg.apply(1));
            case "DoDamage" -> "DoDamage(%s, %s, %s)".formatted(arg.apply(0), on, arg.apply(1));
            case "BlastObject", "SetAlive" -> "%s(%s, %s)".formatted(input.command(), arg.apply(0), on);
            case "Kill", "Incinerate", "Extinguish", "RemoveObject" -> input.command() + "(" + on + ")";
            case "Cast" -> "IntFuzzCast(%s, %s, %s)".formatted(on, arg.apply(0), arg.apply(1));
            case "Use" -> "PrivateCall(CreateContents(%s, %s), \"Activate\", %2$s)".formatted(arg.apply(0), on);
            case "Give" -> "CreateContents(%s, %s)".formatted(arg.apply(0), on);
            case "Drop" -> "IntFuzzDrop(%s, %s)".formatted(on, arg.apply(0));
            case "Hit" -> "IntFuzzHit(%s, %s)".formatted(on, arg.apply(0));
            case "Call" ->
                "Log(\"  gives %%v\", %s(%s))"
                        .formatted(input.args().get(0), String.join(", ", args.subList(1, args.size())));
            default -> null;
        };
        return call == null ? null : (input.target() == null ? "" : "if (" + on + ") ") + call + ";";
    }

    private static String literal(@Nullable Object value) {
        return value == null ? "0" : value instanceof ObjectName name ? variable(name.name()) : Values.show(value);
    }
}
