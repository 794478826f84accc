package dev.fxreplay.cli.peer;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.fxreplay.cli.peer.schema.Wire;
import dev.fxreplay.recorder.schema.trace.Line;
import dev.fxreplay.replayer.trace.StateLines;
import dev.fxreplay.replayer.trace.TraceValues;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.lockstep.Desync;
import dev.fxreplay.sim.lockstep.Message;
import dev.fxreplay.sim.lockstep.Packet;
import dev.fxreplay.sim.lockstep.Timing;
import dev.fxreplay.sim.value.ScriptError;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.List;
import java.util.TreeMap;

/** Packets as the messages of peer.proto, and back. */
final class PacketCodec {
    private PacketCodec() {}

    static byte[] encode(Packet packet) {
        Wire.Packet.Builder wire = Wire.Packet.newBuilder().setSequence(packet.sequence());
        Message message = packet.message();
        if (message instanceof Message.Hello hello) {
            wire.getHelloBuilder().setName(hello.name()).putAllFacts(hello.facts());
        } else if (message instanceof Message.Turn turn) {
            wire.getTurnBuilder().setFrame(turn.frame()).addAllInputs(encode(turn.inputs()));
        } else if (message instanceof Message.Checksum checksum) {
            wire.getChecksumBuilder()
                    .setFrame(checksum.frame())
                    .setStateHash(checksum.stateHash())
                    .setChainHash(checksum.chainHash())
                    .setEnded(checksum.ended());
        } else if (message instanceof Message.State state) {
            StateLines.write(state.snapshot(), wire.getStateBuilder()::addLines);
        } else if (message instanceof Message.Evidence evidence) {
            wire.setEvidence(EventCodec.encode(evidence.events(), Seal.MAX_BULK_BYTES / 2));
        } else if (message instanceof Message.Leave) {
            wire.setLeave(true);
        } else if (message instanceof Message.Welcome welcome) {
            encode(welcome, wire.getWelcomeBuilder());
        } else if (message instanceof Message.Dismissal dismissal) {
            wire.setDismissal(dismissal.reason());
        } else if (message instanceof Message.Tick tick) {
            encode(tick, wire.getTickBuilder());
        } else if (message instanceof Message.StateRequest) {
            wire.setStateRequest(true);
        } else if (message instanceof Message.Halt halt) {
            wire.setHalt(halt.frame());
        } else if (message instanceof Message.Verdict verdict) {
            encode(verdict.desync(), wire.getVerdictBuilder());
        } else {
            wire.setFinish(((Message.Finish) message).frame());
        }
        return wire.build().toByteArray();
    }

    private static List<Wire.Input> encode(List<Input> inputs) {
        return inputs.stream()
                .map(input -> Wire.Input.newBuilder()
                        .setCommand(input.command())
                        .setTarget(TraceValues.encode(input.target()))
                        .addAllArgs(TraceValues.encodeAll(input.args()))
                        .build())
                .toList();
    }

    private static void encode(Message.Welcome welcome, Wire.Welcome.Builder wire) {
        Timing timing = welcome.timing();
        wire.setInputDelay(timing.inputDelay()).setRunAhead(timing.runAhead()).setLastFrame(timing.lastFrame());
        if (welcome.snapshot() != null) {
            StateLines.write(welcome.snapshot(), wire.getStateBuilder()::addLines);
        }
    }

    private static void encode(Message.Tick tick, Wire.Tick.Builder wire) {
        wire.setFrame(tick.frame());
        tick.turns().forEach(turn -> wire.addTurnsBuilder().setPeer(turn.peer()).addAllInputs(encode(turn.inputs())));
        tick.departures()
                .forEach(
                        gone -> wire.addDeparturesBuilder().setPeer(gone.peer()).setReason(gone.reason()));
    }

    private static void encode(Desync desync, Wire.Verdict.Builder wire) {
        wire.setFrame(desync.frame());
        for (Desync.Camp camp : desync.camps()) {
            wire.addCampsBuilder()
                    .addAllPeers(camp.peers())
                    .setStateHash(camp.stateHash())
                    .setChainHash(camp.chainHash())
                    .setEvents(EventCodec.encode(
                            camp.events(), Seal.MAX_BULK_BYTES / (desync.camps().size() + 1)));
        }
    }

    /** Throws {@link ProtocolException} for anything but a well-formed packet. */
    static Packet decode(byte[] bytes) throws IOException {
        try {
            CodedInputStream in = CodedInputStream.newInstance(bytes);
            in.setRecursionLimit(TraceValues.MESSAGE_DEPTH);
            Wire.Packet wire = Wire.Packet.parseFrom(in);
            return new Packet(wire.getSequence(), decode(wire));
        } catch (InvalidProtocolBufferException | IllegalArgumentException | ScriptError malformed) {
            throw new ProtocolException("sent a malformed message");
        }
    }

    private static Message decode(Wire.Packet wire) {
        return switch (wire.getMessageCase()) {
            case HELLO ->
                new Message.Hello(
                        wire.getHello().getName(), new TreeMap<>(wire.getHello().getFactsMap()));
            case TURN -> {
                Wire.Turn turn = wire.getTurn();
                yield new Message.Turn(turn.getFrame(), decode(turn.getFrame(), turn.getInputsList()));
            }
            case CHECKSUM -> {
                Wire.Checksum sum = wire.getChecksum();
                yield new Message.Checksum(sum.getFrame(), sum.getStateHash(), sum.getChainHash(), sum.getEnded());
            }
            case STATE -> new Message.State(decode(wire.getState()));
            case EVIDENCE -> new Message.Evidence(EventCodec.decode(wire.getEvidence()));
            case LEAVE -> new Message.Leave();
            case WELCOME -> {
                Wire.Welcome welcome = wire.getWelcome();
                Timing timing = new Timing(welcome.getInputDelay(), welcome.getRunAhead(), welcome.getLastFrame());
                yield new Message.Welcome(timing, welcome.hasState() ? decode(welcome.getState()) : null);
            }
            case DISMISSAL -> new Message.Dismissal(wire.getDismissal());
            case TICK -> decode(wire.getTick());
            case STATE_REQUEST -> new Message.StateRequest();
            case HALT -> new Message.Halt(wire.getHalt());
            case VERDICT -> new Message.Verdict(decode(wire.getVerdict()));
            case FINISH -> new Message.Finish(wire.getFinish());
            case MESSAGE_NOT_SET -> throw new IllegalArgumentException("the packet is empty");
        };
    }

    private static List<Input> decode(int frame, List<Wire.Input> inputs) {
        return inputs.stream()
                .map(input -> new Input(
                        frame,
                        input.getCommand(),
                        TraceValues.decode(input.getTarget()),
                        TraceValues.decodeAll(input.getArgsList())))
                .toList();
    }

    private static Snapshot decode(Wire.State state) {
        StateLines lines = new StateLines();
        for (Line line : state.getLinesList()) {
            Snapshot snapshot = lines.read(line);
            if (snapshot != null) {
                return snapshot;
            }
        }
        throw new IllegalArgumentException("the state has no snapshot line");
    }

    private static Message.Tick decode(Wire.Tick tick) {
        return new Message.Tick(
                tick.getFrame(),
                tick.getTurnsList().stream()
                        .map(turn ->
                                new Message.PeerTurn(turn.getPeer(), decode(tick.getFrame(), turn.getInputsList())))
                        .toList(),
                tick.getDeparturesList().stream()
                        .map(gone -> new Message.Departure(gone.getPeer(), gone.getReason()))
                        .toList());
    }

    private static Desync decode(Wire.Verdict verdict) {
        return new Desync(
                verdict.getFrame(),
                verdict.getCampsList().stream()
                        .map(camp -> new Desync.Camp(
                                camp.getPeersList(),
                                camp.getStateHash(),
                                camp.getChainHash(),
                                EventCodec.decode(camp.getEvents())))
                        .toList());
    }
}
