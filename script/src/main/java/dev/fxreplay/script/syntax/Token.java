package dev.fxreplay.script.syntax;

/** The kinds of token. */
enum Token {
    NAME,
    INTEGER,
    STRING,
    ID,
    DIRECTIVE,
    /** One of {@link Operator}. */
    OPERATOR,
    /** An {@link Operator} followed by {@code =}. */
    COMPOUND_ASSIGN,
    ASSIGN,
    INCREMENT,
    DECREMENT,
    NOT,
    TILDE,
    COMMA,
    COLON,
    DOUBLE_COLON,
    SEMICOLON,
    OPEN_PAREN,
    CLOSE_PAREN,
    OPEN_BRACKET,
    CLOSE_BRACKET,
    OPEN_BRACE,
    CLOSE_BRACE,
    ARROW,
    ELLIPSIS,
    DOT,
    QUESTION,
    /** Text that is no token; its text says why. */
    INVALID,
    END
}
