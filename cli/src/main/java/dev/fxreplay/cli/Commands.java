package dev.fxreplay.cli;

import dev.fxreplay.cli.demo.DemoCommand;
import dev.fxreplay.cli.peer.PeerCommand;
import java.util.List;

/** The list of commands, in the order of the help. Only the one that is asked for is built, which keeps start-up short. */
final class Commands {
    record Entry(String name, Class<? extends Subcommand> type, String summary) {}

    // spotless:off
    static final List<Entry> ALL = List.of(new Entry[] {
            // Running
            new Entry("demo", DemoCommand.class, "Watch fxreplay record a battle and find a change."),
            new Entry("run", RunCommand.class, "Run content, and record the match if asked."),
            new Entry("check", CheckCommand.class, "Find mistakes and unsupported functions without running."),
            new Entry("links", LinksCommand.class, "Turn a binary table of event links into text, or back."),

            // Hunting desyncs
            new Entry("verify", VerifyCommand.class, "Replay recordings on today's build and compare every event."),
            new Entry("diff", DiffCommand.class, "Find the first frame, call and field in which two recordings differ."),
            new Entry("show", ShowCommand.class, "Print objects and their effect stacks at a frame."),
            new Entry("log", LogCommand.class, "List a recording's events, filtered."),
            new Entry("why", WhyCommand.class, "Print the chain of events behind a field's value."),
            new Entry("minimize", MinimizeCommand.class, "Shrink a diverging match to a few inputs."),
            new Entry("bisect", BisectCommand.class, "Find the first commit or build on which a recording diverges."),
            new Entry("synctest", SynctestCommand.class, "Expose state that content keeps outside the simulator."),

            // Goldens
            new Entry("pack", PackCommand.class, "Copy a recording into an archive, or salvage a damaged one."),
            new Entry("unpack", UnpackCommand.class, "Copy a recording into a Chronicle Queue journal."),
            new Entry("bless", BlessCommand.class, "Accept today's behaviour: record goldens again from their inputs."),
            new Entry("transcript", TranscriptCommand.class, "Print a recording as text for git diff."),

            // Fuzzing
            new Entry("fuzz", FuzzCommand.class, "Find ordering bugs in spells, and shrink them."),

            // Other engines and peers
            new Entry("export", ExportCommand.class, "Write a recording as JSON Lines or plain Protocol Buffers."),
            new Entry("import", ImportCommand.class, "Make a recording of another engine's trace."),
            new Entry("conform", ConformCommand.class, "Check a trace against the effect rules, or our simulation."),
            new Entry("peer", PeerCommand.class, "Host or join a lockstep match over TCP."),
    });
    // spotless:on

    private Commands() {}
}
