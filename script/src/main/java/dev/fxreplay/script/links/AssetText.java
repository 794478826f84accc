package dev.fxreplay.script.links;

import dev.fxreplay.sim.links.Asset;
import dev.fxreplay.sim.links.AssetKind;
import dev.fxreplay.sim.links.Conditional;
import dev.fxreplay.sim.links.Counter;
import dev.fxreplay.sim.links.Group;
import dev.fxreplay.sim.links.Player;
import dev.fxreplay.sim.links.Timer;
import dev.fxreplay.sim.links.Trigger;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the line that declares an asset. */
final class AssetText {
    private static final String OPTIONS = " [definition=ID | external] [at=X,Y] [disabled]";

    private static final Map<String, String> FORMS = Map.of(
            "object", "",
            "player", " [shiny=N]",
            "trigger", " [box=X,Y,WIDTH,HEIGHT | circle=X,Y,RADIUS]",
            "group", " [members=A,B,...] [mode=all|random|next]",
            "counter", " [count=N]",
            "timer", " seconds=S [range=S]",
            "conditional", " if VARIABLE [of ASSET] OPERATOR N");

    private final Tokens line;
    private final String keyword;
    private AssetKind kind;
    private @Nullable Id definition;
    private int @Nullable [] place;
    private boolean external;
    private boolean disabled;

    AssetText(Tokens line) {
        this.line = line;
        this.keyword = line.take().toLowerCase(Locale.ROOT);
        this.kind = switch (keyword) {
            case "player" -> new Player(0);
            case "group" -> new Group(Group.Mode.ALL, List.of());
            case "counter" -> new Counter(0);
            case "timer" -> new Timer(0, 0);
            default -> AssetKind.PLAIN;
        };
    }

    static boolean starts(Tokens line) {
        return FORMS.containsKey(line.peek().toLowerCase(Locale.ROOT));
    }

    String readName() {
        line.explainWith(keyword + " NAME" + FORMS.get(keyword) + OPTIONS);
        return line.name("a name");
    }

    Asset.Builder readRest(String name) {
        if (keyword.equals("conditional")) {
            kind = conditional();
        }
        while (!line.atEnd()) {
            if (!commonOption()) {
                kind = ownOption();
            }
        }
        Asset.Builder asset = Asset.builder(name, kind);
        if (definition != null) {
            asset.definition(definition);
        }
        if (place != null) {
            asset.at(place[0], place[1]);
        }
        if (disabled) {
            asset.disabled();
        }
        boolean loads = kind instanceof Counter
                || kind instanceof Timer
                || (kind instanceof Player player && player.shinyObjects() != 0);
        if (external && (definition != null || place != null || disabled || loads)) {
            throw new IllegalArgumentException(
                    "something else spawns an external asset, so it can have no starting state");
        }
        return external ? asset.external() : asset;
    }

    private boolean commonOption() {
        if (line.acceptOption("definition")) {
            definition = Id.of(
                    line.hasNumber() || line.peek().length() == 4 ? line.take() : line.name("an id such as HERO"));
        } else if (line.acceptOption("at")) {
            place = line.integers("x", "y");
        } else if (line.accept("external")) {
            external = true;
        } else if (line.accept("disabled")) {
            disabled = true;
        } else {
            return false;
        }
        return true;
    }

    private AssetKind ownOption() {
        if (kind instanceof Player && line.acceptOption("shiny")) {
            return new Player(line.integer("a number"));
        } else if (kind instanceof Counter && line.acceptOption("count")) {
            return new Counter(line.integer("a number"));
        } else if (kind instanceof Timer timer && line.acceptOption("seconds")) {
            return new Timer(line.real("seconds"), timer.range());
        } else if (kind instanceof Timer timer && line.acceptOption("range")) {
            return new Timer(timer.seconds(), line.real("seconds"));
        } else if (kind instanceof Group group && line.acceptOption("mode")) {
            return new Group(mode(), group.members());
        } else if (kind instanceof Group group && line.acceptOption("members")) {
            List<Integer> members = new ArrayList<>();
            do {
                members.add(line.assetId("a member"));
            } while (line.accept(","));
            return new Group(group.mode(), members);
        } else if (keyword.equals("trigger") && line.acceptOption("box")) {
            int[] box = line.integers("x", "y", "a width", "a height");
            return new Trigger.Box(box[0], box[1], box[2], box[3]);
        } else if (keyword.equals("trigger") && line.acceptOption("circle")) {
            int[] circle = line.integers("x", "y", "a radius");
            return new Trigger.Circle(circle[0], circle[1], circle[2]);
        }
        throw line.expected("an option");
    }

    private Group.Mode mode() {
        for (Group.Mode mode : Group.Mode.values()) {
            if (line.accept(mode.name())) {
                return mode;
            }
        }
        return Group.Mode.ofFlags(line.integer("all, random or next"));
    }

    private Conditional conditional() {
        line.expect("if");
        String written = line.name("a variable");
        String variable = written.contains(".") ? written : written.toLowerCase(Locale.ROOT);
        int subject = 0;
        if (!variable.startsWith("static.")) {
            line.expect("of");
            subject = line.assetId("an asset");
        }
        for (Conditional.Operator operator : Conditional.Operator.values()) {
            if (line.accept(operator.symbol()) || (operator == Conditional.Operator.EQUAL && line.accept("=="))) {
                return new Conditional(variable, subject, operator, line.integer("a whole number"));
            }
        }
        throw line.expected("one of = != < <= > >=");
    }
}
