package dev.fxreplay.cli.peer;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.cli.MatchOptions;
import dev.fxreplay.cli.MatchOutput;
import dev.fxreplay.cli.Subcommand;
import dev.fxreplay.recorder.Recorder;
import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.MatchRecorder;
import dev.fxreplay.replayer.report.EventText;
import dev.fxreplay.script.Contents;
import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.lockstep.Coordinator;
import dev.fxreplay.sim.lockstep.Desync;
import dev.fxreplay.sim.lockstep.Outcome;
import dev.fxreplay.sim.lockstep.Peer;
import dev.fxreplay.sim.lockstep.Permissions;
import dev.fxreplay.sim.lockstep.Terms;
import dev.fxreplay.sim.lockstep.Timing;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code fxreplay peer}. */
@Command(
        description = "Every peer gives the same content and match file, and keeps its own journal. A desync stops the"
                + " match, and each peer prints the diff. With --frames a joiner leaves after that frame.")
public final class PeerCommand extends Subcommand {
    private static final int LAST_FRAME = 1_000_000;

    @Parameters(arity = "1..*", paramLabel = "CONTENT", description = "As for 'run'.")
    private List<Path> paths = List.of();

    @Option(names = "--name", required = true, paramLabel = "NAME", description = "This peer's name.")
    private String name = "";

    @Mixin
    private LinkOptions link = new LinkOptions();

    private final MatchOptions shared = new MatchOptions();

    @Mixin
    CommandSpec sharedOptions = shared.mixin();

    @Option(names = "--inputs", paramLabel = "FILE", description = "This peer's own inputs, as a match file.")
    private @Nullable Path inputsFile;

    @Option(
            names = "--fps",
            paramLabel = "N",
            description = "Run at most this many frames a second (default: no limit).")
    private int framesPerSecond;

    @Option(
            names = "--record",
            paramLabel = "REC",
            description = "This peer's journal or archive (default: NAME.journal, numbered if that exists).")
    private @Nullable Path recording;

    @Option(names = "--force", description = "Replace the recording if it exists.")
    private boolean force;

    @Option(names = "--json", description = "Print the outcome as JSON, and the log to standard error.")
    private boolean json;

    @Option(
            names = "--peers",
            paramLabel = "N",
            description = "Host: start when this many are there, the host included (default: 2).")
    private @Nullable Integer quorum;

    @Option(names = "--delay", paramLabel = "FRAMES", description = "Host: how far ahead inputs are sent (default: 3).")
    private @Nullable Integer delay;

    @Option(
            names = "--run-ahead",
            paramLabel = "FRAMES",
            description = "Host: frames that may run before earlier hashes are compared (default: 0).")
    private @Nullable Integer runAhead;

    @Option(names = "--port-file", paramLabel = "FILE", description = "Host: write the port here once it is open.")
    private @Nullable Path portFile;

    public PeerCommand() {}

    @Override
    protected int run() throws IOException, InterruptedException {
        Endpoint endpoint = link.endpoint();
        checkOptions();
        Path journal = journal();
        Contents contents = Contents.load(paths);
        MatchContent content = MatchContent.of(contents, paths);
        MatchOptions.Match match = shared.read(content.content(), LAST_FRAME);
        Terms terms = terms(content, match);
        List<Input> inputs = ownInputs(terms.permissions());

        MatchOutput output = new MatchOutput(contents, json ? err() : out(), err());
        // Events go to other machines, so their positions must not hold this one's paths.
        Content portable =
                content.content().toBuilder().sourceMap(content.sources()).build();
        Recorder.Builder recorder = MatchRecorder.of(content)
                .settings(terms.settings())
                .overwrite(force)
                .builder(journal);
        Mailbox mailbox = new Mailbox();
        Outcome outcome;
        Peer peer;
        boolean recorded;
        try (Seat seat = new Seat(World.builder(portable).output(output), recorder, this::notice);
                Transport transport = connect(endpoint, terms, match.lastFrame(), mailbox)) {
            peer = new Peer(name, terms, seat, transport::send);
            inputs.forEach(peer::submit);
            int leaveAfter = link.join != null && shared.limitsFrames() ? match.lastFrame() : Integer.MAX_VALUE;
            outcome = Session.play(peer, transport, mailbox, framesPerSecond, leaveAfter);
            recorded = seat.finish(Outcomes.ending(outcome, peer));
        }
        if (outcome instanceof Outcome.Finished finished && finished.abort() != null) {
            output.abort(finished.abort());
        }
        boolean clean = output.finish();
        report(outcome, peer, recorded ? journal : null);
        if (outcome instanceof Outcome.Dismissed || outcome instanceof Outcome.HostLost) {
            return BAD_INPUT;
        }
        return clean && !(outcome instanceof Desync) ? OK : FAILED;
    }

    private void checkOptions() {
        if (link.join != null && (quorum != null || delay != null || runAhead != null || portFile != null)) {
            throw usage("--peers, --delay, --run-ahead and --port-file are for the host");
        } else if (framesPerSecond < 0) {
            throw usage("--fps must not be negative");
        }
        try {
            Coordinator.checkName(name);
        } catch (IllegalArgumentException refused) {
            throw usage(String.valueOf(refused.getMessage()));
        }
    }

    /** Refuses a taken path now, and not when the others are already waiting. */
    private Path journal() {
        if (recording != null) {
            if (!force && Files.exists(recording)) {
                throw new BadInputException(recording + " exists already; --force replaces it");
            }
            return recording;
        }
        Path free = Path.of(name + ".journal");
        for (int number = 2; Files.exists(free); number++) {
            free = Path.of(name + "-" + number + ".journal");
        }
        return free;
    }

    private static Terms terms(MatchContent content, MatchOptions.Match match) {
        Map<String, String> fingerprints = new LinkedHashMap<>();
        content.files().files().forEach(file -> fingerprints.put(file.name(), file.fingerprint()));
        return new Terms(match.settings(), fingerprints, match.inputs(), Permissions.of(match.allowed()));
    }

    private List<Input> ownInputs(Permissions permissions) {
        if (inputsFile == null) {
            return List.of();
        }
        MatchFile own = MatchFile.read(inputsFile);
        if (own.seed() != null || own.rules() != null || !own.allowed().isEmpty()) {
            throw new BadInputException(inputsFile + ": seed, rules and allow belong in the file that all peers share");
        }
        List<Input> turn = new ArrayList<>();
        for (Input input : own.inputs()) {
            turn.removeIf(earlier -> earlier.frame() != input.frame());
            turn.add(input);
            String objection = permissions.objection(turn);
            if (objection != null) {
                throw new BadInputException(inputsFile + ": '" + MatchFile.line(input) + "': " + objection);
            }
        }
        return own.inputs();
    }

    private Transport connect(Endpoint endpoint, Terms terms, int lastFrame, Mailbox mailbox)
            throws IOException, InterruptedException {
        if (link.join != null) {
            return new Joining(endpoint, link.timeout(), mailbox);
        }
        int peers = Objects.requireNonNullElse(quorum, 2);
        Coordinator coordinator;
        try {
            Timing timing = new Timing(
                    Objects.requireNonNullElse(delay, 3), Objects.requireNonNullElse(runAhead, 0), lastFrame);
            coordinator = new Coordinator(terms, timing, peers);
        } catch (IllegalArgumentException refused) {
            throw usage(String.valueOf(refused.getMessage()));
        }
        Hosting hosting = new Hosting(endpoint, coordinator, link.timeout(), mailbox, this::notice);
        try {
            if (portFile != null) {
                Files.writeString(portFile, hosting.endpoint().address().getPort() + "\n");
            }
        } catch (IOException unwritable) {
            hosting.close();
            throw unwritable;
        }
        notice("Hosting on " + hosting.endpoint() + "; frames 0 to " + lastFrame + " start with " + peers + " peers");
        return hosting;
    }

    private void report(Outcome outcome, Peer peer, @Nullable Path journal) {
        ObjectNode result = JsonNodeFactory.instance.objectNode().put("peer", name);
        result.put("outcome", Outcomes.word(outcome)).put("journal", journal == null ? null : journal.toString());
        String message = Outcomes.describe(outcome, peer);
        if (outcome instanceof Desync desync && journal != null) {
            Diagnosis diagnosis = new Diagnosis(desync, journal);
            diagnosis.addTo(result.put("frame", desync.frame()).put("message", diagnosis.headline()));
            out().print(json ? "" : diagnosis.text());
        } else {
            result.put("frame", peer.nextFrame() - 1).put("message", message);
            notice(message);
        }
        if (json) {
            out().println(result.toPrettyString());
        }
        if (journal != null) {
            notice("This peer's journal is " + journal);
        }
        if (outcome instanceof Desync desync && journal != null) {
            suggest("log", journal, "--frame", desync.frame());
        }
    }

    /** Much of this comes from other machines, and must not reach a terminal as control characters. */
    private void notice(String text) {
        PrintWriter err = err();
        err.println(text.lines().map(EventText::plain).collect(Collectors.joining("\n")));
        err.flush();
    }
}
