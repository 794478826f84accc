package dev.fxreplay.script.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses the expressions of one function. */
final class ExpressionParser {
    /** Every pass over the tree recurses, and must fit on the Java stack above the deepest script call. */
    static final int MAX_NESTING = 256;

    private static final int MAX_WRITTEN_ARGUMENTS = 100;
    private static final int LOOSEST = -1;

    final List<Expression> uses = new ArrayList<>();
    private final Lexer lexer;
    private final int namedParameters;
    int nesting;

    ExpressionParser(Lexer lexer, int namedParameters) {
        this.lexer = lexer;
        this.namedParameters = namedParameters;
    }

    void descend() {
        if (++nesting > MAX_NESTING) {
            throw lexer.error(
                    lexer.start, "blocks, brackets and operators may be nested at most " + MAX_NESTING + " deep");
        }
    }

    Expression expression() {
        return expression(LOOSEST);
    }

    /** Continues an expression whose first operand has been read. */
    Expression continueFrom(Expression first) {
        return operators(first, LOOSEST);
    }

    private Expression expression(int outerPrecedence) {
        descend();
        Expression result = operators(operand(), outerPrecedence);
        nesting--;
        return result;
    }

    private Expression operators(Expression first, int outerPrecedence) {
        int outerNesting = nesting;
        Expression left = first;
        for (Expression next = extend(left, outerPrecedence); next != null; next = extend(left, outerPrecedence)) {
            left = next;
            descend();
        }
        nesting = outerNesting;
        return left;
    }

    /** Applies the next operator to {@code left}, if there is one and it binds tightly enough. */
    private @Nullable Expression extend(Expression left, int outerPrecedence) {
        int at = lexer.start;
        Token token = lexer.token;
        Operator operator = token == Token.OPERATOR ? lexer.operator : textOperator();
        if (operator != null) {
            if (operator.precedence <= outerPrecedence) {
                return null;
            }
            lexer.moveTo(lexer.isWord("S") ? lexer.end + 1 : lexer.end);
            return new Expression.Binary(at, operator, left, rightOperand(operator.precedence));
        }
        if (token == Token.ASSIGN || token == Token.COMPOUND_ASSIGN) {
            if (Operator.ASSIGNMENT_PRECEDENCE < outerPrecedence) {
                return null;
            }
            Operator compound = token == Token.ASSIGN ? null : lexer.operator;
            lexer.advance();
            return new Expression.Assign(at, compound, left, rightOperand(Operator.ASSIGNMENT_PRECEDENCE));
        }
        if (lexer.accept(Token.INCREMENT) || lexer.accept(Token.DECREMENT)) {
            return new Expression.Increment(at, left, token == Token.INCREMENT ? 1 : -1, true);
        }
        return access(left);
    }

    private @Nullable Operator textOperator() {
        if (lexer.token != Token.NAME || lexer.strictLevel >= 2) {
            return null;
        }
        if (lexer.isWord("eq") || (lexer.isWord("S") && lexer.charAt(lexer.end) == '=')) {
            return Operator.TEXT_EQUAL;
        }
        return lexer.isWord("ne") ? Operator.TEXT_NOT_EQUAL : null;
    }

    private Expression rightOperand(int precedence) {
        switch (lexer.token) {
            case COMMA, SEMICOLON, CLOSE_PAREN, CLOSE_BRACKET -> {
                lexer.outdated(lexer.start, "the operator before this has no right side");
                return nil(lexer.start);
            }
            default -> {
                return expression(precedence);
            }
        }
    }

    private @Nullable Expression access(Expression left) {
        int at = lexer.start;
        switch (lexer.token) {
            case OPEN_BRACKET -> {
                consumeFromLevel(1, "arrays need #strict");
                Expression key = lexer.token == Token.CLOSE_BRACKET ? null : expression();
                lexer.expect(Token.CLOSE_BRACKET, "']'");
                return new Expression.Element(at, left, key);
            }
            case DOT -> {
                consumeFromLevel(3, "access with '.' needs #strict 3");
                return new Expression.Element(at, left, new Expression.Literal(at, lexer.take(Token.NAME, "a name")));
            }
            case QUESTION -> {
                consumeFromLevel(3, "'?' needs #strict 3");
                return new Expression.IfPresent(at, left, accessChain(at));
            }
            case ARROW -> {
                return arrow(left);
            }
            default -> {
                return null;
            }
        }
    }

    private Expression accessChain(int at) {
        int outerNesting = nesting;
        descend();
        Expression chain = lexer.token == Token.QUESTION ? null : access(new Expression.Subject(at));
        if (chain == null) {
            throw lexer.expected("'->', '[' or '.' after '?'");
        }
        for (Expression next = access(chain); next != null; next = access(chain)) {
            chain = next;
            descend();
        }
        nesting = outerNesting;
        return chain;
    }

    private void consumeFromLevel(int level, String message) {
        if (lexer.strictLevel < level) {
            throw lexer.error(lexer.start, message);
        }
        lexer.advance();
    }

    private Expression arrow(@Nullable Expression target) {
        lexer.advance();
        String qualifier = null;
        if (target != null && lexer.token == Token.ID) {
            qualifier = lexer.take(Token.ID, "an id");
            lexer.expect(Token.DOUBLE_COLON, "'::'");
        }
        boolean failsafe = qualifier == null && lexer.accept(Token.TILDE);
        int at = lexer.start;
        String name = lexer.take(Token.NAME, "a function name");
        return use(new Expression.Arrow(at, target, qualifier, name, failsafe, arguments()));
    }

    private Expression operand() {
        int at = lexer.start;
        Token token = lexer.token;
        switch (token) {
            case NAME -> {
                return named(at, lexer.take(token, "a name"));
            }
            case INTEGER, STRING, ID -> {
                return literal();
            }
            case OPEN_PAREN -> {
                lexer.advance();
                Expression inner = expression();
                lexer.expect(Token.CLOSE_PAREN, "')'");
                return inner;
            }
            case OPEN_BRACKET -> {
                consumeFromLevel(1, "arrays need #strict");
                return new Expression.ArrayLiteral(at, list(Token.CLOSE_BRACKET, "',' or ']'"));
            }
            case OPEN_BRACE -> {
                consumeFromLevel(3, "maps need #strict 3");
                return map(at);
            }
            case INCREMENT, DECREMENT -> {
                lexer.advance();
                return new Expression.Increment(at, prefixOperand(), token == Token.INCREMENT ? 1 : -1, false);
            }
            case NOT, TILDE -> {
                lexer.advance();
                return new Expression.Unary(at, token == Token.NOT ? '!' : '~', prefixOperand());
            }
            default -> {
                if (lexer.acceptOperator(Operator.SUBTRACT)) {
                    return new Expression.Unary(at, '-', prefixOperand());
                }
                if (lexer.acceptOperator(Operator.ADD)) {
                    return prefixOperand();
                }
                throw lexer.expected("an expression");
            }
        }
    }

    private Expression prefixOperand() {
        return expression(Operator.PREFIX_PRECEDENCE);
    }

    /** The value of a {@code static const}. */
    Expression constant() {
        int at = lexer.start;
        boolean negative = lexer.acceptOperator(Operator.SUBTRACT);
        if (negative || lexer.acceptOperator(Operator.ADD)) {
            int number = lexer.number;
            lexer.expect(Token.INTEGER, "a number");
            return new Expression.Literal(at, negative ? -number : number);
        }
        return switch (lexer.token) {
            case INTEGER, STRING, ID -> literal();
            default -> word(at, lexer.take(Token.NAME, "a literal or the name of a constant"));
        };
    }

    private Expression literal() {
        int at = lexer.start;
        Expression literal = switch (lexer.token) {
            case INTEGER -> new Expression.Literal(at, lexer.number);
            case STRING -> new Expression.Literal(at, lexer.text);
            default -> lexer.text.equals("NONE") ? nil(at) : new Expression.IdLiteral(at, lexer.text);
        };
        lexer.advance();
        return literal;
    }

    private Expression named(int at, String name) {
        if (lexer.token == Token.ARROW && lexer.strictLevel >= 3 && name.equals("global")) {
            return arrow(null);
        }
        if (lexer.token != Token.OPEN_PAREN) {
            return word(at, name);
        }
        switch (name) {
            case "if", "while", "for", "else" -> throw lexer.error(at, "'" + name + "' cannot stand in an expression");
            case "return" -> {
                lexer.outdated(at, "'return' stands inside an expression");
                return new Expression.Return(at, first(at, arguments()));
            }
            case "Par" -> {
                return use(new Expression.Parameter(at, first(at, arguments())));
            }
            default -> {
                return use(new Expression.Call(at, name, arguments()));
            }
        }
    }

    private Expression word(int at, String name) {
        if (name.equals("true") || name.equals("false")) {
            return new Expression.Literal(at, name.equals("true"));
        }
        return lexer.strictLevel >= 3 && name.equals("nil") ? nil(at) : use(new Expression.Name(at, name));
    }

    List<Expression> arguments() {
        lexer.expect(Token.OPEN_PAREN, "'('");
        int at = lexer.start;
        List<Expression> arguments = list(Token.CLOSE_PAREN, "',' or ')'");
        if (arguments.size() > MAX_WRITTEN_ARGUMENTS) {
            throw lexer.error(at, "a call may list at most " + MAX_WRITTEN_ARGUMENTS + " arguments, and passes ten");
        }
        return arguments;
    }

    /** Items up to the closing token. A gap between commas, or after the last, is nil. */
    private List<Expression> list(Token close, String expected) {
        List<Expression> items = new ArrayList<>(4);
        if (lexer.accept(close)) {
            return items;
        }
        do {
            int at = lexer.start;
            if (close == Token.CLOSE_PAREN && lexer.accept(Token.ELLIPSIS)) {
                forwardUnnamedParameters(at, items);
                break;
            }
            items.add(lexer.token == Token.COMMA || lexer.token == close ? nil(at) : expression());
        } while (lexer.accept(Token.COMMA));
        lexer.expect(close, expected);
        return items;
    }

    private void forwardUnnamedParameters(int at, List<Expression> items) {
        int limit = FunctionSyntax.MAX_PARAMETERS;
        for (int i = namedParameters; i < limit && items.size() < limit; i++) {
            items.add(use(new Expression.Parameter(at, new Expression.Literal(at, i))));
        }
    }

    private Expression map(int at) {
        List<Expression> items = new ArrayList<>();
        while (lexer.token != Token.CLOSE_BRACE) {
            items.add(mapKey());
            lexer.expect(Token.ASSIGN, "'='");
            items.add(expression());
            if (!lexer.accept(Token.COMMA)) {
                break;
            }
        }
        lexer.expect(Token.CLOSE_BRACE, "',' or '}'");
        return new Expression.MapLiteral(at, items);
    }

    private Expression mapKey() {
        int at = lexer.start;
        if (lexer.accept(Token.OPEN_BRACKET)) {
            Expression key = expression();
            lexer.expect(Token.CLOSE_BRACKET, "']'");
            return key;
        }
        Token kind = lexer.token == Token.STRING ? Token.STRING : Token.NAME;
        return new Expression.Literal(at, lexer.take(kind, "a name, a string or '[' as key"));
    }

    private Expression use(Expression expression) {
        uses.add(expression);
        return expression;
    }

    /** The value of a bracketed list where one value is wanted. */
    static Expression first(int at, List<Expression> items) {
        return items.isEmpty() ? nil(at) : items.size() == 1 ? items.get(0) : new Expression.First(at, items);
    }

    static Expression nil(int at) {
        return new Expression.Literal(at, null);
    }
}
