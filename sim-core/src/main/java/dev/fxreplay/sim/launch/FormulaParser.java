package dev.fxreplay.sim.launch;

import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.ScriptError;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a formula's text into a tree of closures, by recursive descent. */
final class FormulaParser {
    static final int MAX_LENGTH = 2000;
    static final int MAX_NESTING = 64;

    /** Binary operators from loose to tight, with longer spellings first. */
    private static final List<List<String>> LEVELS = List.of(
            List.of("||"),
            List.of("&&"),
            List.of("==", "!="),
            List.of("<=", ">=", "<", ">"),
            List.of("$=", "!$=", "@", "SPC", "TAB", "NL"),
            List.of("+", "-"),
            List.of("*", "/", "%"));

    private static final String OWNER = "%%";
    private static final String INDEX = "##";

    // Both tokens are replaced as text, so they can be part of a numeral or a name.
    private static final Pattern NUMBER =
            Pattern.compile("(?=\\.?(?:\\d|##))(?:\\d|##)*+(?:\\.(?:\\d|##)*+)?(?:[eE][-+]?\\d++)?");
    private static final Pattern NAME = Pattern.compile("[A-Za-z_](?:\\w|##)*+");

    private final String text;
    private int at;
    private int nesting;

    FormulaParser(String text) {
        this.text = text;
    }

    Formula parse() {
        if (text.length() > MAX_LENGTH) {
            throw error("a formula has at most " + MAX_LENGTH + " characters");
        }
        Formula formula = conditional();
        take(";");
        skipSpace();
        if (at < text.length()) {
            throw expected("an operator");
        }
        return formula;
    }

    Object constant() {
        Formula formula = parse();
        try {
            return Scalars.normal(formula.evaluate(new NoScope()));
        } catch (ScriptError error) {
            throw new DatablockException(error.getMessage(), 0, null);
        }
    }

    private static final class NoScope implements Formula.Scope {
        @Override
        public int owner() {
            throw varies();
        }

        @Override
        public Object field(String key) {
            throw varies();
        }

        @Override
        public int index() {
            throw varies();
        }

        @Override
        public long random(long bound) {
            throw varies();
        }

        private static ScriptError varies() {
            return new ScriptError("a value that varies with each launch is written as a substitution: \"$$ ...\"");
        }
    }

    private Formula conditional() {
        deepen();
        Formula formula = binary(0);
        if (take("?")) {
            Formula condition = formula;
            Formula yes = conditional();
            expect(":");
            Formula no = conditional();
            formula = scope -> (holds(condition, scope) ? yes : no).evaluate(scope);
        }
        nesting--;
        return formula;
    }

    private void deepen() {
        if (++nesting > MAX_NESTING) {
            throw error("a formula nests at most " + MAX_NESTING + " deep");
        }
    }

    private Formula binary(int level) {
        if (level == LEVELS.size()) {
            return unary();
        }
        Formula left = binary(level + 1);
        for (String operator = takeAny(level); operator != null; operator = takeAny(level)) {
            left = combine(operator, left, binary(level + 1));
        }
        return left;
    }

    private @Nullable String takeAny(int level) {
        skipSpace();
        // In "a %%%.b" the first sign is the operator.
        if (!text.startsWith(OWNER, at) || text.startsWith("%%%", at)) {
            for (String operator : LEVELS.get(level)) {
                if (take(operator)) {
                    return operator;
                }
            }
        }
        return null;
    }

    private static Formula combine(String operator, Formula a, Formula b) {
        return switch (operator) {
            case "||" -> scope -> flag(holds(a, scope) || holds(b, scope));
            case "&&" -> scope -> flag(holds(a, scope) && holds(b, scope));
            case "==" -> scope -> flag(number(a, scope) == number(b, scope));
            case "!=" -> scope -> flag(number(a, scope) != number(b, scope));
            case "<=" -> scope -> flag(number(a, scope) <= number(b, scope));
            case ">=" -> scope -> flag(number(a, scope) >= number(b, scope));
            case "<" -> scope -> flag(number(a, scope) < number(b, scope));
            case ">" -> scope -> flag(number(a, scope) > number(b, scope));
            case "$=" -> scope -> flag(words(a, scope).equalsIgnoreCase(words(b, scope)));
            case "!$=" -> scope -> flag(!words(a, scope).equalsIgnoreCase(words(b, scope)));
            case "@" -> join(a, "", b);
            case "SPC" -> join(a, " ", b);
            case "TAB" -> join(a, "\t", b);
            case "NL" -> join(a, "\n", b);
            case "+" -> scope -> number(a, scope) + number(b, scope);
            case "-" -> scope -> number(a, scope) - number(b, scope);
            case "*" -> scope -> number(a, scope) * number(b, scope);
            case "/" -> scope -> number(a, scope) / divisor(number(b, scope));
            default -> scope -> (int) number(a, scope) % (int) divisor((int) number(b, scope));
        };
    }

    private static Formula join(Formula a, String separator, Formula b) {
        return scope -> {
            String joined = words(a, scope) + separator + words(b, scope);
            if (joined.length() > Limits.STRING_LENGTH) {
                throw new ScriptError("a string holds at most " + Limits.STRING_LENGTH + " characters");
            }
            return joined;
        };
    }

    private static double divisor(double value) {
        if (value == 0) {
            throw new ScriptError("division by zero");
        }
        return value;
    }

    private Formula unary() {
        boolean negate = take("-");
        if (!negate && !take("!")) {
            return primary();
        }
        deepen();
        Formula operand = unary();
        nesting--;
        return negate ? scope -> -number(operand, scope) : scope -> flag(!holds(operand, scope));
    }

    private Formula primary() {
        if (take("(")) {
            Formula inner = conditional();
            expect(")");
            return inner;
        } else if (take(Formula.KEEP)) {
            return scope -> Formula.KEEP;
        } else if (take(Formula.CLEAR)) {
            return scope -> Formula.CLEAR;
        } else if (take(OWNER)) {
            return take(".") ? field() : Formula.Scope::owner;
        } else if (at < text.length() && "\"'“‘".indexOf(text.charAt(at)) >= 0) {
            return expanded(string());
        }
        String numeral = match(NUMBER);
        if (numeral != null && numeral.contains(INDEX)) {
            Formula digits = expanded(numeral);
            return numeral.equals(INDEX) ? Formula.Scope::index : scope -> number(digits, scope);
        } else if (numeral != null) {
            Object value = Double.parseDouble(numeral);
            return scope -> value;
        }
        int start = at;
        String name = match(NAME);
        if (name == null) {
            throw expected("a value");
        } else if (take("(")) {
            return call(name, start);
        } else if (name.equalsIgnoreCase("true") || name.equalsIgnoreCase("false")) {
            return scope -> flag(name.equalsIgnoreCase("true"));
        } else if (Scalars.isDynamic(name)) {
            at = start;
            throw error("a parameter is read as %%." + name);
        }
        return expanded(name);
    }

    private Formula field() {
        String name = match(NAME);
        if (name == null) {
            throw expected("a field's name");
        }
        Formula spelling = expanded(name);
        if (take("[")) {
            Formula index = conditional();
            expect("]");
            return scope -> read(scope, Scalars.key(words(spelling, scope) + "[" + words(index, scope) + "]"));
        } else if (name.contains(INDEX)) {
            return scope -> read(scope, Scalars.key(words(spelling, scope)));
        }
        String key = Scalars.key(name);
        return scope -> read(scope, key);
    }

    private static Object read(Formula.Scope scope, String key) {
        return Objects.requireNonNullElse(scope.field(key), "");
    }

    private Formula call(String name, int start) {
        List<Formula> arguments = new ArrayList<>();
        if (!take(")")) {
            do {
                arguments.add(conditional());
            } while (take(","));
            expect(")");
        }
        FormulaFunction function = FormulaFunction.named(name);
        if (function == null) {
            at = start;
            throw error("there is no function " + name + "; there are "
                    + Stream.of(FormulaFunction.values())
                            .map(known -> known.spelling)
                            .collect(Collectors.joining(", ")));
        } else if (arguments.size() < function.fewest || arguments.size() > function.most) {
            at = start;
            throw error(function.spelling + " takes " + (function.fewest < function.most ? "up to " : "")
                    + function.most + (function.most == 1 ? " argument" : " arguments") + ", not " + arguments.size());
        }
        return scope -> {
            Object[] values = new Object[arguments.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = arguments.get(i).evaluate(scope);
            }
            return function.apply(scope, values);
        };
    }

    private String string() {
        char opening = text.charAt(at);
        int end = text.indexOf(opening == '“' ? '”' : opening == '‘' ? '’' : opening, at + 1);
        if (end < 0) {
            throw error("this string has no closing quote");
        }
        String contents = text.substring(at + 1, end);
        at = end + 1;
        return contents;
    }

    private static Formula expanded(String words) {
        if (!words.contains(OWNER) && !words.contains(INDEX)) {
            return scope -> words;
        }
        return scope ->
                words.replace(OWNER, Integer.toString(scope.owner())).replace(INDEX, Integer.toString(scope.index()));
    }

    private static double number(Formula formula, Formula.Scope scope) {
        return Scalars.number(formula.evaluate(scope));
    }

    private static String words(Formula formula, Formula.Scope scope) {
        return Scalars.text(formula.evaluate(scope));
    }

    private static boolean holds(Formula formula, Formula.Scope scope) {
        return number(formula, scope) != 0;
    }

    private static Object flag(boolean truth) {
        return truth ? 1 : 0;
    }

    private @Nullable String match(Pattern pattern) {
        skipSpace();
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        at = matcher.end();
        return matcher.group();
    }

    private boolean take(String token) {
        skipSpace();
        boolean found = text.startsWith(token, at);
        at += found ? token.length() : 0;
        return found;
    }

    private void expect(String token) {
        if (!take(token)) {
            throw expected("'" + token + "'");
        }
    }

    private void skipSpace() {
        while (at < text.length()
                && (Character.isWhitespace(text.charAt(at)) || Character.isSpaceChar(text.charAt(at)))) {
            at++;
        }
    }

    private DatablockException expected(String what) {
        return error(
                "expected " + what + (at < text.length() ? ", found '" + text.charAt(at) + "'" : " before the end"));
    }

    private DatablockException error(String reason) {
        return new DatablockException(reason, at, null);
    }
}
