package dev.fxreplay.sim.links;

import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * On {@code Evaluate}, compares a variable with a constant as unsigned 32-bit numbers, and tells itself {@code True} or
 * {@code False}. An unknown variable or a missing subject gives {@code False}.
 *
 * @param variable one of {@link #VARIABLES}, or a script's {@code static.NAME} or {@code local.NAME}
 * @param subject the {@link AssetId} whose variable it is; not used for a static
 */
public record Conditional(String variable, int subject, Operator operator, int constant) implements AssetKind {
    /** The variables of an asset. Flags read as 0 or 1, and energy in whole points. */
    public static final List<String> VARIABLES = List.of("shiny", "counter", "enabled", "visible", "alive", "energy");

    /** In the order of the original's numbers, from 0. */
    public enum Operator {
        EQUAL("="),
        GREATER(">"),
        LESS("<"),
        GREATER_OR_EQUAL(">="),
        LESS_OR_EQUAL("<="),
        NOT_EQUAL("!=");

        private final String symbol;

        Operator(String symbol) {
            this.symbol = symbol;
        }

        public String symbol() {
            return symbol;
        }

        boolean holds(int value, int constant) {
            int order = Integer.compareUnsigned(value, constant);
            return switch (this) {
                case EQUAL -> order == 0;
                case GREATER -> order > 0;
                case LESS -> order < 0;
                case GREATER_OR_EQUAL -> order >= 0;
                case LESS_OR_EQUAL -> order <= 0;
                case NOT_EQUAL -> order != 0;
            };
        }
    }

    public static Conditional of(String variable, String subject, Operator operator, int constant) {
        return new Conditional(variable, AssetId.of(subject), operator, constant);
    }

    public boolean hasKnownVariable() {
        return VARIABLES.contains(variable) || variable.startsWith("static.") || variable.startsWith("local.");
    }

    @Override
    public void receive(SimObject self, Message message) {
        if (message.event() == Events.EVALUATE) {
            Integer value = hasKnownVariable() ? read(self.world()) : null;
            Links.tell(self, value != null && operator.holds(value, constant) ? Events.TRUE : Events.FALSE);
        }
    }

    private @Nullable Integer read(World world) {
        if (variable.startsWith("static.")) {
            return number(world.globals().peek(Field.named(variable)));
        }
        SimObject object = Scene.of(world.content()).object(world, subject);
        if (object == null) {
            return null;
        }
        return number(
                switch (variable) {
                    case "shiny" -> object.get(Player.SHINY_OBJECTS);
                    case "counter" -> object.get(Counter.COUNT);
                    case "enabled" -> object.get(Links.ENABLED);
                    case "visible" -> object.get(Links.VISIBLE);
                    case "alive" -> object.isAlive();
                    case "energy" -> object.energy() / SimObject.ENERGY_PER_POINT;
                    default -> object.peek(Field.named(variable));
                });
    }

    private static @Nullable Integer number(@Nullable Object value) {
        return value == null || value instanceof Integer || value instanceof Boolean
                ? Args.of(value).getInt(0)
                : null;
    }
}
