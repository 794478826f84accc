package dev.fxreplay.script.syntax;

/** The operators that take two values, with how tightly each binds. All group to the left. */
public enum Operator {
    POWER("**", 15),
    MULTIPLY("*", 14),
    DIVIDE("/", 14),
    MODULO("%", 14),
    ADD("+", 13),
    SUBTRACT("-", 13),
    SHIFT_LEFT("<<", 12),
    SHIFT_RIGHT(">>", 12),
    LESS("<", 11),
    LESS_OR_EQUAL("<=", 11),
    GREATER(">", 11),
    GREATER_OR_EQUAL(">=", 11),
    CONCAT("..", 10),
    EQUAL("==", 9),
    NOT_EQUAL("!=", 9),
    TEXT_EQUAL("eq", 9),
    TEXT_NOT_EQUAL("ne", 9),
    BIT_AND("&", 8),
    BIT_XOR("^", 6),
    BIT_OR("|", 6),
    AND("&&", 5),
    OR("||", 4),
    IF_NIL("??", 3);

    static final int PREFIX_PRECEDENCE = 16;
    static final int ASSIGNMENT_PRECEDENCE = 2;

    private final String symbol;
    final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    public String symbol() {
        return symbol;
    }
}
