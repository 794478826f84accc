package dev.fxreplay.script.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Parses C4Script. It never throws: what is wrong with the text comes back as diagnostics. */
public final class Parser {
    /** The longest script that is parsed, in characters. */
    public static final int MAX_SOURCE_LENGTH = 8 << 20;

    private final Source source;
    private final Lexer lexer;
    private final List<ScriptSyntax.Target> includes = new ArrayList<>();
    private final List<ScriptSyntax.Target> appends = new ArrayList<>();
    private final List<Expression.Name> locals = new ArrayList<>();
    private final List<Expression.Name> statics = new ArrayList<>();
    private final List<ScriptSyntax.Constant> constants = new ArrayList<>();
    private final List<FunctionSyntax> functions = new ArrayList<>();
    private final boolean levelIsFixed;
    private boolean levelChangedLate;

    private Parser(Source source, int strictLevel, boolean levelIsFixed) {
        this.source = source;
        this.lexer = new Lexer(source, strictLevel);
        this.levelIsFixed = levelIsFixed;
    }

    /** Parses a whole script. */
    public static ScriptSyntax parse(Source source) {
        Parser parser = new Parser(source, 0, false);
        ScriptSyntax script = parser.script();
        // The last #strict governs the whole file, wherever it stands.
        return parser.levelChangedLate ? new Parser(source, script.strictLevel(), true).script() : script;
    }

    /** Parses the text given to {@code eval} as one function that returns its first expression. */
    public static ScriptSyntax parseExpression(Source source, int strictLevel) {
        return new Parser(source, strictLevel, true).expressionScript();
    }

    private ScriptSyntax script() {
        if (source.text().length() > MAX_SOURCE_LENGTH) {
            lexer.reportError(0, "a script may have at most " + MAX_SOURCE_LENGTH + " characters");
            return result();
        }
        while (lexer.token != Token.END && lexer.errorCount < Lexer.MAX_DIAGNOSTICS) {
            int at = lexer.start;
            try {
                declaration();
            } catch (SyntaxError reported) {
                skipToDeclarationAfter(at);
            }
        }
        return result();
    }

    private ScriptSyntax expressionScript() {
        ExpressionParser expressions = new ExpressionParser(lexer, 0);
        Statement body;
        try {
            body = new Statement.Evaluate(new Expression.Return(0, expressions.expression()));
        } catch (SyntaxError reported) {
            body = new Statement.Fail(0, StatementParser.UNPARSED);
        }
        functions.add(new FunctionSyntax(
                0, lexer.previousEnd, "eval", false, false, List.of(), List.of(), Set.of(), body, expressions.uses));
        return result();
    }

    private ScriptSyntax result() {
        List<Diagnostic> diagnostics = new ArrayList<>(lexer.diagnostics.values());
        return new ScriptSyntax(
                source, lexer.strictLevel, includes, appends, locals, statics, constants, functions, diagnostics);
    }

    private void skipToDeclarationAfter(int failedAt) {
        while (lexer.token != Token.END && (lexer.start == failedAt || !atDeclarationWord())) {
            lexer.advance();
        }
    }

    private boolean atDeclarationWord() {
        return lexer.token == Token.DIRECTIVE
                || lexer.isWord("func")
                || lexer.isWord("static")
                || lexer.isWord("local")
                || (lexer.token == Token.NAME && isAccessWord(lexer.text));
    }

    static boolean isAccessWord(String word) {
        return switch (word) {
            case "public", "protected", "private", "global" -> true;
            default -> false;
        };
    }

    private void declaration() {
        if (lexer.token == Token.DIRECTIVE) {
            directive();
        } else if (lexer.acceptWord("local")) {
            declareNames(true);
        } else if (lexer.acceptWord("static")) {
            if (lexer.acceptWord("const")) {
                declareConstants();
            } else {
                declareNames(false);
            }
        } else if (lexer.isWord("var")) {
            throw lexer.error(lexer.start, "'var' belongs inside a function; outside, use 'static' or 'local'");
        } else if (lexer.token == Token.NAME) {
            function();
        } else if (lexer.token == Token.SEMICOLON) {
            lexer.warn(lexer.start, "this ';' ends nothing");
            lexer.advance();
        } else {
            throw lexer.expected("a declaration");
        }
    }

    private void directive() {
        int at = lexer.start;
        String directive = lexer.take(Token.DIRECTIVE, "a directive");
        int idAt = lexer.start;
        switch (directive) {
            case "#include" -> includes.add(new ScriptSyntax.Target(idAt, lexer.take(Token.ID, "an id"), false));
            case "#appendto" -> {
                String id = lexer.acceptOperator(Operator.MULTIPLY) ? "*" : lexer.take(Token.ID, "an id or '*'");
                appends.add(new ScriptSyntax.Target(idAt, id, lexer.acceptWord("nowarn")));
            }
            case "#strict" -> strictLevel();
            default -> throw lexer.error(at, "unknown directive " + directive);
        }
    }

    private void strictLevel() {
        boolean numbered = lexer.token == Token.INTEGER;
        if (numbered && lexer.number != 2 && lexer.number != 3) {
            throw lexer.error(lexer.start, "the strict levels are '#strict', '#strict 2' and '#strict 3'");
        }
        int level = numbered ? lexer.number : 1;
        if (!levelIsFixed) {
            levelChangedLate |= level != lexer.strictLevel && !(functions.isEmpty() && constants.isEmpty());
            lexer.strictLevel = level;
        }
        lexer.accept(Token.INTEGER);
    }

    /** The names after {@code local} or {@code static}, which may also stand inside a function. */
    void declareNames(boolean local) {
        do {
            (local ? locals : statics).add(new Expression.Name(lexer.start, takeName("a variable name")));
        } while (lexer.accept(Token.COMMA));
        lexer.expect(Token.SEMICOLON, "',' or ';'");
    }

    private void declareConstants() {
        do {
            int at = lexer.start;
            String name = takeName("the name of a constant");
            lexer.expect(Token.ASSIGN, "'='");
            constants.add(new ScriptSyntax.Constant(at, name, new ExpressionParser(lexer, 0).constant()));
        } while (lexer.accept(Token.COMMA));
        lexer.expect(Token.SEMICOLON, "',' or ';' (a constant is a single literal or name)");
    }

    String takeName(String description) {
        if (lexer.token == Token.ID) {
            throw lexer.error(
                    lexer.start, lexer.text + " cannot be " + description + ": four capitals or digits are an id");
        }
        return lexer.take(Token.NAME, description);
    }

    private void function() {
        boolean global = lexer.isWord("global");
        if (isAccessWord(lexer.text)) {
            lexer.advance();
        }
        boolean modern = lexer.acceptWord("func");
        if (!modern && (lexer.strictLevel >= 2 || lexer.peek() != Token.COLON)) {
            throw lexer.expected("a declaration");
        }
        boolean returnsReference = modern && lexer.acceptOperator(Operator.BIT_AND);
        int at = lexer.start;
        String name = takeName("a function name");
        List<String> parameters = new ArrayList<>();
        List<ParameterType> types = new ArrayList<>();
        StatementParser parser = new StatementParser(this, lexer, 0);
        Statement body = new Statement.Fail(at, StatementParser.UNPARSED);
        try {
            if (modern) {
                parameters(parameters, types);
                parser = new StatementParser(this, lexer, parameters.size());
            }
            body = body(parser, modern, at);
        } finally {
            // A broken function still exists, so that its callers draw no errors of their own.
            Set<String> variables = Collections.unmodifiableSet(parser.variables);
            functions.add(new FunctionSyntax(
                    at,
                    lexer.previousEnd,
                    name,
                    global,
                    returnsReference,
                    parameters,
                    types,
                    variables,
                    body,
                    parser.expressions.uses));
        }
    }

    private Statement body(StatementParser parser, boolean modern, int functionAt) {
        int at = lexer.start;
        boolean braced = modern && lexer.accept(Token.OPEN_BRACE);
        if (!modern) {
            lexer.expect(Token.COLON, "':'");
        } else if (!braced && lexer.strictLevel >= 2) {
            throw lexer.expected("'{'");
        } else if (!braced) {
            lexer.warn(at, "this function has no opening '{'");
        }
        lexer.skipDescription();
        return braced ? parser.restOfBlock(at) : parser.unbracedBody(functionAt);
    }

    private void parameters(List<String> names, List<ParameterType> types) {
        lexer.expect(Token.OPEN_PAREN, "'('");
        while (lexer.token != Token.CLOSE_PAREN && !lexer.accept(Token.ELLIPSIS)) {
            if (types.size() == FunctionSyntax.MAX_PARAMETERS) {
                throw lexer.error(lexer.start, "a function may have at most " + types.size() + " parameters");
            }
            parameter(names, types);
            if (!lexer.accept(Token.COMMA)) {
                break;
            }
        }
        lexer.expect(Token.CLOSE_PAREN, "',' or ')'");
    }

    private void parameter(List<String> names, List<ParameterType> types) {
        int at = lexer.start;
        ParameterType written = lexer.token == Token.NAME ? ParameterType.named(lexer.text) : null;
        if (written != null) {
            lexer.advance();
        }
        boolean reference = lexer.acceptOperator(Operator.BIT_AND);
        String name;
        if (written != null && lexer.token != Token.NAME) {
            name = written.keyword();
            lexer.outdated(at, "this parameter is named like the type '" + name + "'");
            types.add(ParameterType.ANY);
        } else {
            name = takeName("a parameter name");
            types.add(reference ? ParameterType.REFERENCE : written == null ? ParameterType.ANY : written);
        }
        if (!names.contains(name)) {
            names.add(name);
        }
    }
}
