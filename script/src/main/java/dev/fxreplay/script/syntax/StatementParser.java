package dev.fxreplay.script.syntax;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Parses the body of one function. After an error it resumes at the next statement. */
final class StatementParser {
    static final String UNPARSED = "this function has a syntax error";
    private static final Statement NOTHING = new Statement.Block(List.of());

    final Set<String> variables = new LinkedHashSet<>();
    final ExpressionParser expressions;
    private final Parser script;
    private final Lexer lexer;
    private int loopDepth;

    StatementParser(Parser script, Lexer lexer, int namedParameters) {
        this.script = script;
        this.lexer = lexer;
        this.expressions = new ExpressionParser(lexer, namedParameters);
    }

    /** Statements up to and including the closing brace of the block opened at {@code openedAt}. */
    Statement restOfBlock(int openedAt) {
        List<Statement> statements = new ArrayList<>();
        int errorsBefore = lexer.errorCount;
        while (!lexer.accept(Token.CLOSE_BRACE)) {
            if (atNextDeclaration()) {
                if (lexer.errorCount == errorsBefore) {
                    lexer.reportError(openedAt, "this '{' has no closing '}'");
                }
                statements.add(new Statement.Fail(openedAt, UNPARSED));
                break;
            }
            statements.add(recoveringStatement());
        }
        return new Statement.Block(statements);
    }

    /** The body of an old-style function, which runs until the next declaration and must not reach it. */
    Statement unbracedBody(int at) {
        List<Statement> statements = new ArrayList<>();
        while (!atNextDeclaration() && !(lexer.token == Token.NAME && lexer.peek() == Token.COLON)) {
            if (lexer.token == Token.CLOSE_BRACE) {
                lexer.reportError(lexer.start, "this '}' has no opening '{'");
                lexer.advance();
            } else {
                statements.add(recoveringStatement());
            }
        }
        statements.add(new Statement.Fail(at, "this function ended without 'return'"));
        return new Statement.Block(statements);
    }

    private boolean atNextDeclaration() {
        if (lexer.token != Token.NAME) {
            return lexer.token == Token.END || lexer.token == Token.DIRECTIVE;
        }
        return (lexer.isWord("func") || Parser.isAccessWord(lexer.text)) && startsName(lexer.peek());
    }

    private boolean startsName(Token next) {
        return next == Token.NAME || (next == Token.OPERATOR && lexer.isWord("func") && isFollowedByAmpersand());
    }

    private boolean isFollowedByAmpersand() {
        int here = lexer.start;
        lexer.advance();
        boolean found = lexer.operator == Operator.BIT_AND;
        lexer.moveTo(here);
        return found;
    }

    private Statement recoveringStatement() {
        int at = lexer.start;
        int nesting = expressions.nesting;
        int loops = loopDepth;
        try {
            return statement();
        } catch (SyntaxError reported) {
            expressions.nesting = nesting;
            loopDepth = loops;
            skipStatement();
            return new Statement.Fail(at, UNPARSED);
        }
    }

    private void skipStatement() {
        int open = 0;
        while (!atNextDeclaration() && !(open == 0 && lexer.token == Token.CLOSE_BRACE)) {
            Token skipped = lexer.token;
            lexer.advance();
            open += skipped == Token.OPEN_BRACE ? 1 : skipped == Token.CLOSE_BRACE ? -1 : 0;
            if (open == 0 && (skipped == Token.SEMICOLON || skipped == Token.CLOSE_BRACE) && !lexer.isWord("else")) {
                return;
            }
        }
    }

    private Statement statement() {
        expressions.descend();
        Statement statement = lexer.token == Token.NAME ? wordStatement() : otherStatement();
        expressions.nesting--;
        return statement;
    }

    private Statement otherStatement() {
        int at = lexer.start;
        if (lexer.accept(Token.SEMICOLON)) {
            return NOTHING;
        }
        if (lexer.token == Token.OPEN_BRACE && !(lexer.strictLevel >= 3 && opensMap())) {
            lexer.advance();
            return restOfBlock(at);
        }
        return terminated(new Statement.Evaluate(expressions.expression()));
    }

    /** A map has an {@code =} directly inside its braces, and no semicolon anywhere. */
    private boolean opensMap() {
        int here = lexer.start;
        boolean assigns = false;
        int open = 0;
        do {
            switch (lexer.token) {
                case OPEN_BRACE, OPEN_PAREN, OPEN_BRACKET -> open++;
                case CLOSE_BRACE, CLOSE_PAREN, CLOSE_BRACKET -> open--;
                default -> assigns |= open == 1 && lexer.token == Token.ASSIGN;
            }
            lexer.advance();
        } while (open > 0
                && open <= ExpressionParser.MAX_NESTING
                && lexer.token != Token.SEMICOLON
                && lexer.token != Token.END);
        lexer.moveTo(here);
        return assigns && open == 0;
    }

    private Statement wordStatement() {
        int at = lexer.start;
        String word = lexer.text;
        switch (word) {
            case "if", "while", "for", "var", "local", "static", "return", "break", "continue" -> lexer.advance();
            case "else" -> throw lexer.error(at, "this 'else' follows no 'if'");
            default -> {
                Expression expression = expressions.expression();
                boolean leaves = lexer.strictLevel == 0 && word.equals("goto");
                return terminated(new Statement.Evaluate(leaves ? new Expression.Return(at, expression) : expression));
            }
        }
        return switch (word) {
            case "if" -> ifChain();
            case "while" -> new Statement.Loop(at, condition(), loopBody(), NOTHING);
            case "for" -> forLoop(at);
            case "var" -> terminated(declareVariables());
            case "return" -> terminated(new Statement.Evaluate(new Expression.Return(at, returnValue(at))));
            case "break", "continue" -> terminated(jump(at, word));
            default -> {
                script.declareNames(word.equals("local"));
                yield NOTHING;
            }
        };
    }

    private Statement terminated(Statement statement) {
        lexer.expect(Token.SEMICOLON, "';'");
        return statement;
    }

    private Statement jump(int at, String word) {
        if (loopDepth > 0) {
            return new Statement.Jump(word.equals("break"));
        }
        lexer.outdated(at, "'" + word + "' is outside any loop");
        return NOTHING;
    }

    private Expression returnValue(int at) {
        if (lexer.token == Token.SEMICOLON) {
            return ExpressionParser.nil(at);
        }
        if (lexer.token != Token.OPEN_PAREN || lexer.strictLevel >= 2) {
            return expressions.expression();
        }
        List<Expression> items = expressions.arguments();
        Expression value = ExpressionParser.first(at, items);
        if (items.size() == 1) {
            return expressions.continueFrom(value);
        }
        if (lexer.token != Token.SEMICOLON) {
            lexer.warn(lexer.start, "the function has returned before this");
            expressions.continueFrom(value);
        }
        return value;
    }

    private Expression condition() {
        int at = lexer.start;
        if (lexer.strictLevel < 2) {
            return ExpressionParser.first(at, expressions.arguments());
        }
        lexer.expect(Token.OPEN_PAREN, "'('");
        Expression condition = expressions.expression();
        lexer.expect(Token.CLOSE_PAREN, "')'");
        return condition;
    }

    private Statement ifChain() {
        List<Expression> conditions = new ArrayList<>(2);
        List<Statement> bodies = new ArrayList<>(2);
        do {
            conditions.add(condition());
            bodies.add(statement());
            if (!lexer.acceptWord("else")) {
                return new Statement.If(conditions, bodies, NOTHING);
            }
        } while (lexer.acceptWord("if"));
        return new Statement.If(conditions, bodies, statement());
    }

    private Statement loopBody() {
        loopDepth++;
        Statement body = statement();
        loopDepth--;
        return body;
    }

    private Statement forLoop(int at) {
        lexer.expect(Token.OPEN_PAREN, "'('");
        boolean declares = lexer.acceptWord("var");
        if (atForEach()) {
            return forEach();
        }
        Statement start = terminated(declares ? declareVariables() : optionalExpression(Token.SEMICOLON));
        Expression condition = lexer.token == Token.SEMICOLON ? null : expressions.expression();
        lexer.expect(Token.SEMICOLON, "';'");
        Statement step = optionalExpression(Token.CLOSE_PAREN);
        lexer.expect(Token.CLOSE_PAREN, "')'");
        return new Statement.Block(List.of(start, new Statement.Loop(at, condition, loopBody(), step)));
    }

    private Statement optionalExpression(Token end) {
        return lexer.token == end ? NOTHING : new Statement.Evaluate(expressions.expression());
    }

    private boolean atForEach() {
        int here = lexer.start;
        boolean found = lexer.accept(Token.NAME)
                && (!lexer.accept(Token.COMMA) || lexer.accept(Token.NAME))
                && lexer.isWord("in");
        lexer.moveTo(here);
        return found;
    }

    private Statement forEach() {
        String first = declareVariable();
        String second = lexer.accept(Token.COMMA) ? declareVariable() : null;
        lexer.advance();
        Expression container = expressions.expression();
        lexer.expect(Token.CLOSE_PAREN, "')'");
        return second == null
                ? new Statement.ForEach(null, first, container, loopBody())
                : new Statement.ForEach(first, second, container, loopBody());
    }

    private Statement declareVariables() {
        List<Statement> initializers = new ArrayList<>(2);
        do {
            String name = declareVariable();
            if (lexer.accept(Token.ASSIGN)) {
                initializers.add(new Statement.Initialize(name, expressions.expression()));
            }
        } while (lexer.accept(Token.COMMA));
        return new Statement.Block(initializers);
    }

    private String declareVariable() {
        String name = script.takeName("a variable name");
        variables.add(name);
        return name;
    }
}
