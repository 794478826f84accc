package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.BuiltIn;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.Move;
import dev.fxreplay.sim.Probes;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.Input;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the fuzzer does in a match.
 *
 * @param host who casts, or to whom it is done
 * @param other whom a cast is aimed at
 * @param amount energy, damage, a probe's priority, or which effect is dispelled
 * @param effect the effect to dispel; null until the {@link Arena} has picked one
 */
record Step(
        Kind kind,
        int frame,
        Slot host,
        Slot other,
        int amount,
        DamageCause cause,
        @Nullable Cast cast,
        @Nullable String effect) {
    /** The lowest priority that makes other effects give way. */
    static final int LOWEST_PROBE = 2;

    static final int HIGHEST_PROBE = 10_000;

    /** The points of energy that a revival gives. */
    static final int NEW_LIFE = 100;

    private static final int NOBODY = SimObject.NO_PLAYER;

    enum Kind {
        CAST,
        /** A cast that the control match makes last instead. */
        MOVABLE_CAST,
        /** The cast's own way of ending, such as dropping an amulet. */
        END,
        /** A change of energy or damage, as the cause says. */
        HARM,
        BLAST,
        IGNITE,
        EXTINGUISH,
        KILL,
        REVIVE,
        DELETE,
        DISPEL,
        /** With an amount of 0 or less, the arena picks a priority just under a live effect. */
        NEUTRAL_PROBE,
        VETO_PROBE,
        LIFT_VETO,
        /** Ends all spells that still run, as the steps that this takes. */
        SWEEP
    }

    static Step of(Kind kind, int frame, Slot host, int amount) {
        return new Step(kind, frame, host, host, amount, DamageCause.OTHER, null, null);
    }

    static Step cast(Kind kind, int frame, Cast cast, Slot caster, Slot other) {
        return new Step(kind, frame, caster, cast.move.isAimed() ? other : caster, 0, DamageCause.OTHER, cast, null);
    }

    static Step harm(int frame, Slot host, int points, DamageCause cause) {
        return new Step(Kind.HARM, frame, host, host, points, cause, null, null);
    }

    static Step dispel(int frame, Slot host, String effect, int index) {
        return new Step(Kind.DISPEL, frame, host, host, index, DamageCause.OTHER, null, effect);
    }

    Step at(int otherFrame) {
        return new Step(kind, otherFrame, host, other, amount, cause, cast, effect);
    }

    Step as(Kind otherKind) {
        return new Step(otherKind, frame, host, other, amount, cause, cast, effect);
    }

    Step withAmount(int otherAmount) {
        return new Step(kind, frame, host, other, otherAmount, cause, cast, effect);
    }

    Step between(Slot newHost, Slot newOther) {
        return new Step(kind, frame, newHost, newOther, amount, cause, cast, effect);
    }

    boolean isCast() {
        return kind == Kind.CAST || kind == Kind.MOVABLE_CAST;
    }

    Cast requireCast() {
        return Objects.requireNonNull(cast);
    }

    /** The frame in which it takes effect. */
    int landing() {
        return isCast() ? frame + requireCast().delay : frame;
    }

    List<Input> inputs() {
        return switch (kind) {
            case CAST, MOVABLE_CAST -> List.of(input(requireCast().move));
            case END -> List.of(input(Objects.requireNonNull(requireCast().move.end())));
            case HARM ->
                List.of(
                        cause.isEnergy()
                                ? input(BuiltIn.DO_ENERGY, SimObject.energyOf(amount), cause.code(), NOBODY)
                                : input(BuiltIn.DO_DAMAGE, amount, cause.code(), NOBODY));
            case BLAST -> List.of(input(BuiltIn.BLAST_OBJECT, amount, NOBODY));
            case IGNITE -> List.of(input(BuiltIn.INCINERATE, NOBODY, false));
            case EXTINGUISH -> List.of(input(BuiltIn.EXTINGUISH));
            case KILL -> List.of(input(BuiltIn.KILL, false));
            case REVIVE ->
                amount == 0
                        ? List.of(input(BuiltIn.SET_ALIVE, true))
                        : List.of(
                                input(BuiltIn.SET_ALIVE, true),
                                harm(frame, host, amount, DamageCause.ENERGY_SCRIPT)
                                        .inputs()
                                        .get(0));
            case DELETE -> List.of(input(BuiltIn.REMOVE_OBJECT));
            case DISPEL -> List.of(input(BuiltIn.REMOVE_EFFECT, effect, amount, false));
            case NEUTRAL_PROBE ->
                List.of(
                        input(BuiltIn.ADD_EFFECT, Probes.NEUTRAL, amount, 0),
                        input(BuiltIn.REMOVE_EFFECT, Probes.NEUTRAL, 0, false));
            case VETO_PROBE -> List.of(input(BuiltIn.ADD_EFFECT, Probes.VETO, amount, 0));
            // Silently, so that the effects above a low probe are not suspended.
            case LIFT_VETO -> List.of(input(BuiltIn.REMOVE_EFFECT, Probes.VETO, 0, true));
            case SWEEP -> throw new IllegalStateException("a sweep has no inputs until it is played");
        };
    }

    private Input input(Move move) {
        return move.input(frame, host.objectName(), other.objectName());
    }

    private Input input(BuiltIn command, @Nullable Object... args) {
        return Input.of(frame, command.command(), host.target(), args);
    }
}
