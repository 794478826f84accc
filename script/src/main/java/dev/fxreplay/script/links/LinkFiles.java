package dev.fxreplay.script.links;

import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.link.Script;
import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.script.syntax.Source;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.links.Asset;
import dev.fxreplay.sim.links.AssetId;
import dev.fxreplay.sim.links.Conditional;
import dev.fxreplay.sim.links.Link;
import dev.fxreplay.sim.links.Message;
import dev.fxreplay.sim.links.Scene;
import dev.fxreplay.sim.value.Id;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads link files: assets, each followed by its links as text or as records in hexadecimal. See docs/event-links.md. */
public final class LinkFiles {
    private static final int MAX_DIAGNOSTICS = 100;
    private static final String RECORD_FORM =
            "record big|little, then 32 bytes in hexadecimal, or fewer and ... for zeros";
    private static final Pattern BYTES = Pattern.compile("(?:\\p{XDigit}{2}){1,32}");

    /** A definition's {@code OnLinkEvent(event, sender, p1, p2, p3, p4, name)}. */
    private record ScriptListener(ScriptFunction function) implements Scene.Listener {
        @Override
        public void receive(SimObject self, Message message, @Nullable SimObject sender) {
            Object event = Scene.of(self.world().content()).events().label(message.event());
            function.call(
                    self.world(),
                    self,
                    event,
                    sender,
                    message.whole(0),
                    message.whole(1),
                    message.whole(2),
                    message.whole(3),
                    message.assetName());
        }

        @Override
        public int site() {
            return function.site();
        }
    }

    private final Scene.Builder scene = Scene.builder();
    private final Predicate<Id> definitionExists;
    private final List<Diagnostic> found = new ArrayList<>();
    private final List<Tokens.Mention> mentions = new ArrayList<>();
    private final Set<Integer> assetIds = new HashSet<>();

    /** The asset whose links are being read, with its name and line. */
    private record Open(Asset.Builder asset, String name, Tokens line) {}

    private @Nullable Open open;

    /** Whether the latest declaration was at fault, so that its links have no owner. */
    private boolean skipping;

    private LinkFiles(Predicate<Id> definitionExists) {
        this.definitionExists = definitionExists;
    }

    /** Reads the files as one scene, and adds what is wrong to {@code diagnostics}. */
    public static Scene read(List<Source> files, List<Diagnostic> diagnostics) {
        return new LinkFiles(id -> true).readAll(files, diagnostics).build();
    }

    /** Adds the scene, with the program's listeners.  */
    public static void addTo(
            Content.Builder content, Program program, List<Source> files, List<Diagnostic> diagnostics) {
        Content soFar = content.build();
        Scene.Builder scene = new LinkFiles(id -> program.script(id) != null || soFar.definition(id) != null)
                .readAll(files, diagnostics);
        for (Script script : program.definitions()) {
            ScriptFunction function = script.own("OnLinkEvent");
            if (function != null) {
                scene.listen(Objects.requireNonNull(script.id()), new ScriptListener(function));
            }
        }
        content.add(scene.build());
    }

    private Scene.Builder readAll(List<Source> files, List<Diagnostic> diagnostics) {
        // Events come first, so that any file can use those of another.
        for (boolean events : new boolean[] {true, false}) {
            for (Source file : files) {
                for (int number = 1; number <= file.lineCount() && found.size() < MAX_DIAGNOSTICS; number++) {
                    Tokens line = new Tokens(file, number);
                    if (!line.atEnd() && line.accept("event") == events) {
                        attempt(line, () -> statement(line, events));
                    }
                }
                closeAsset();
            }
        }
        for (Tokens.Mention mention : mentions) {
            if (!assetIds.contains(mention.id()) && found.size() < MAX_DIAGNOSTICS) {
                found.add(mention.warning("no asset is named " + mention.name() + ", so this has no effect"));
            }
        }
        diagnostics.addAll(found);
        return scene;
    }

    private void attempt(Tokens line, Runnable step) {
        try {
            step.run();
        } catch (Tokens.Mistake mistake) {
            found.add(mistake.diagnostic);
        } catch (IllegalArgumentException outOfRange) {
            found.add(line.diagnostic(Diagnostic.Severity.ERROR, 0, String.valueOf(outOfRange.getMessage())));
        }
    }

    private void statement(Tokens line, boolean isEvent) {
        if (isEvent) {
            line.explainWith("event NAME ID");
            scene.event(line.name("a name"), line.integer("an id"));
        } else if (line.accept("name")) {
            scene.name(line.name("the name of an effect or datablock"));
        } else if (line.accept("on")) {
            link(line, LinkText.read(line, scene.events()));
        } else if (line.accept("record")) {
            link(line, record(line));
        } else if (AssetText.starts(line)) {
            openAsset(line);
        } else {
            throw line.expected(
                    "on, record, event, name, object, player, trigger, group, counter, timer or conditional");
        }
        if (!line.atEnd()) {
            throw line.expected("the end of the line");
        }
        mentions.addAll(line.mentions);
    }

    private void openAsset(Tokens line) {
        closeAsset();
        skipping = true;
        AssetText declaration = new AssetText(line);
        String name = declaration.readName();
        assetIds.add(AssetId.of(name));
        open = new Open(declaration.readRest(name), name, line);
    }

    private void closeAsset() {
        Open closing = open;
        open = null;
        skipping = false;
        if (closing != null) {
            attempt(closing.line(), () -> add(closing.asset().build(), closing.line()));
        }
    }

    private void add(Asset asset, Tokens line) {
        scene.add(asset);
        Id definition = asset.definition();
        if (definition != null && !definition.equals(Scene.ASSET.id()) && !definitionExists.test(definition)) {
            throw new IllegalArgumentException("the content has no definition " + definition);
        } else if (asset.kind() instanceof Conditional conditional && !conditional.hasKnownVariable()) {
            found.add(line.diagnostic(
                    Diagnostic.Severity.WARNING,
                    0,
                    "there is no variable " + conditional.variable() + ", so this is always False; there are "
                            + String.join(", ", Conditional.VARIABLES) + ", static.NAME and local.NAME"));
        }
    }

    private void link(Tokens line, Link link) {
        if (open != null) {
            open.asset().link(link, line.position(open.name()));
        } else if (!skipping) {
            throw new IllegalArgumentException(
                    "a link belongs to an asset; declare one above it, such as: object DOOR");
        }
        if (link.send().assetName() != null) {
            scene.name(link.send().assetName());
        }
    }

    private static Link record(Tokens line) {
        line.explainWith(RECORD_FORM);
        ByteOrder order = LinkRecords.order(line.peek());
        if (order == null) {
            throw line.expected("a byte order");
        }
        line.take();
        ByteBuffer record = ByteBuffer.allocate(LinkRecords.RECORD_BYTES);
        while (record.hasRemaining() && !line.accept("...") && !line.accept("…")) {
            if (!BYTES.matcher(line.peek()).matches() || line.peek().length() > 2 * record.remaining()) {
                throw line.expected("byte " + record.position() + " of the record");
            }
            record.put(HexFormat.of().parseHex(line.take()));
        }
        Link link = LinkRecords.read("record", record.array(), order).get(0);
        line.mentions.add(new Tokens.Mention(link.target(), AssetId.hex(link.target()), line, 0));
        return link;
    }
}
