package dev.fxreplay.script.syntax;

import java.util.ArrayList;
import java.util.List;

/**
 * An expression with its numbers turned into parameters. Scripts mostly evaluate text that differs only in numbers, and
 * this lets all of it share one compiled function.
 */
public record Template(String text, List<Integer> arguments) {

    /** The template of an expression; the expression itself if it has parameters of its own. */
    public static Template of(String expression, int strictLevel) {
        Lexer lexer = new Lexer(new Source("eval", expression), strictLevel);
        StringBuilder text = new StringBuilder();
        List<Integer> arguments = new ArrayList<>();
        int copied = 0;
        for (; lexer.token != Token.END; lexer.advance()) {
            if (lexer.isWord("Par") || lexer.token == Token.ELLIPSIS || lexer.token == Token.INVALID) {
                return new Template(expression, List.of());
            } else if (lexer.token == Token.INTEGER
                    && lexer.number != 0
                    && arguments.size() < FunctionSyntax.MAX_PARAMETERS) {
                // The sum keeps it a mere value, to which nothing can be assigned.
                text.append(expression, copied, lexer.start);
                text.append("(Par(").append(arguments.size()).append(")+0)");
                arguments.add(lexer.number);
                copied = lexer.end;
            }
        }
        return new Template(text.append(expression, copied, expression.length()).toString(), arguments);
    }
}
