package dev.fxreplay.script.syntax;

import java.util.Map;
import java.util.TreeMap;

/** Cuts a script into tokens, one at a time, and collects the diagnostics of the parsers that read them. */
final class Lexer {
    static final int MAX_DIAGNOSTICS = 100;
    private static final int MAX_STRING_LENGTH = 1024;
    private static final int MAX_NAME_LENGTH = 100;
    /** Code that was copied from a web page is indented with these. */
    private static final char NO_BREAK_SPACE = 0xA0;

    private final Source source;
    private final char[] chars;
    /** By offset, so that looking ahead reports nothing twice. */
    final Map<Integer, Diagnostic> diagnostics = new TreeMap<>();

    int strictLevel;
    int errorCount;

    Token token = Token.END;
    /** The word, the content of a string, or what is wrong with an invalid token. */
    String text = "";

    int number;
    Operator operator = Operator.ADD;
    int start;
    int end;
    int previousEnd;

    Lexer(Source source, int strictLevel) {
        this.source = source;
        this.chars = source.text().toCharArray();
        this.strictLevel = strictLevel;
        advance();
    }

    /** Reads the token at or after {@code offset}. */
    void moveTo(int offset) {
        end = offset;
        advance();
    }

    void advance() {
        previousEnd = end;
        skipBlanks();
        start = end;
        token = end < chars.length ? scan(chars[end++]) : Token.END;
    }

    boolean accept(Token wanted) {
        boolean found = token == wanted;
        if (found) {
            advance();
        }
        return found;
    }

    boolean isWord(String word) {
        return token == Token.NAME && text.equals(word);
    }

    boolean acceptWord(String word) {
        return isWord(word) && accept(Token.NAME);
    }

    boolean acceptOperator(Operator wanted) {
        return operator == wanted && accept(Token.OPERATOR);
    }

    void expect(Token wanted, String description) {
        if (!accept(wanted)) {
            throw expected(description);
        }
    }

    /** Consumes a token of the given kind and gives its text. */
    String take(Token wanted, String description) {
        String taken = text;
        expect(wanted, description);
        return taken;
    }

    /** The kind of the token after this one. */
    Token peek() {
        int here = start;
        int before = previousEnd;
        advance();
        Token next = token;
        moveTo(here);
        previousEnd = before;
        return next;
    }

    SyntaxError expected(String description) {
        if (token == Token.INVALID) {
            return error(start, text);
        }
        String found = token == Token.END ? "the end of the script" : "'" + new String(chars, start, end - start) + "'";
        boolean onLaterLine = previousEnd > 0 && source.lineOf(previousEnd - 1) < source.lineOf(start);
        boolean missingAtLineEnd = token == Token.END || (onLaterLine && description.contains("';'"));
        return error(missingAtLineEnd ? previousEnd : start, "expected " + description + ", but found " + found);
    }

    SyntaxError error(int at, String message) {
        reportError(at, message);
        return new SyntaxError();
    }

    void reportError(int at, String message) {
        if (errorCount++ < MAX_DIAGNOSTICS) {
            Diagnostic earlier = diagnostics.get(at);
            if (earlier == null || !earlier.isError()) {
                diagnostics.put(at, source.error(at, message));
            }
        }
    }

    void warn(int at, String message) {
        if (diagnostics.size() < MAX_DIAGNOSTICS) {
            diagnostics.putIfAbsent(at, source.warning(at, message));
        }
    }

    /** Reports something that is an error from {@code #strict 2} on, and a warning below. */
    void outdated(int at, String message) {
        if (strictLevel >= 2) {
            reportError(at, message);
        } else {
            warn(at, message);
        }
    }

    /** Skips the free text in square brackets that may open a function. */
    void skipDescription() {
        if (token != Token.OPEN_BRACKET) {
            return;
        }
        int open = 0;
        for (int i = start; i < chars.length; i++) {
            if (chars[i] == '[') {
                open++;
            } else if (chars[i] == ']' && --open == 0) {
                moveTo(i + 1);
                return;
            }
        }
        int at = start;
        moveTo(chars.length);
        throw error(at, "this function description has no closing ']'");
    }

    char charAt(int offset) {
        return offset < chars.length ? chars[offset] : 0;
    }

    private void skipBlanks() {
        char[] all = chars;
        int i = end;
        while (i < all.length) {
            char c = all[i];
            if (c <= ' ' || c == NO_BREAK_SPACE) {
                i++;
            } else if (c == '/' && charAt(i + 1) == '/') {
                while (i < all.length && all[i] != '\n' && all[i] != '\r') {
                    i++;
                }
            } else if (c == '/' && charAt(i + 1) == '*') {
                int close = source.text().indexOf("*/", i + 2);
                if (close < 0) {
                    warn(i, "this comment has no closing '*/', so it runs to the end of the script");
                }
                i = close < 0 ? all.length : close + 2;
            } else {
                break;
            }
        }
        end = i;
    }

    private Token scan(char c) {
        return switch (c) {
            case ',' -> Token.COMMA;
            case ';' -> Token.SEMICOLON;
            case '(' -> Token.OPEN_PAREN;
            case ')' -> Token.CLOSE_PAREN;
            case '[' -> Token.OPEN_BRACKET;
            case ']' -> Token.CLOSE_BRACKET;
            case '{' -> Token.OPEN_BRACE;
            case '}' -> Token.CLOSE_BRACE;
            case '~' -> Token.TILDE;
            case '"' -> scanString();
            case ':' -> follows(':') ? Token.DOUBLE_COLON : Token.COLON;
            case '=' -> follows('=') ? plain(Operator.EQUAL) : Token.ASSIGN;
            case '!' -> follows('=') ? plain(Operator.NOT_EQUAL) : Token.NOT;
            case '+' -> follows('+') ? Token.INCREMENT : assignable(Operator.ADD);
            case '-' -> follows('-') ? Token.DECREMENT : follows('>') ? Token.ARROW : assignable(Operator.SUBTRACT);
            case '*' -> assignable(follows('*') ? Operator.POWER : Operator.MULTIPLY);
            case '/' -> assignable(Operator.DIVIDE);
            case '%' -> assignable(Operator.MODULO);
            case '^' -> assignable(Operator.BIT_XOR);
            case '&' -> follows('&') ? plain(Operator.AND) : assignable(Operator.BIT_AND);
            case '|' -> follows('|') ? plain(Operator.OR) : assignable(Operator.BIT_OR);
            case '?' -> follows('?') ? assignable(Operator.IF_NIL) : Token.QUESTION;
            case '.' -> !follows('.') ? Token.DOT : follows('.') ? Token.ELLIPSIS : assignable(Operator.CONCAT);
            case '<' ->
                follows('<')
                        ? assignable(Operator.SHIFT_LEFT)
                        : plain(follows('=') ? Operator.LESS_OR_EQUAL : Operator.LESS);
            case '>' ->
                follows('>')
                        ? assignable(Operator.SHIFT_RIGHT)
                        : plain(follows('=') ? Operator.GREATER_OR_EQUAL : Operator.GREATER);
            default -> scanOther(c);
        };
    }

    private boolean follows(char c) {
        boolean found = charAt(end) == c;
        if (found) {
            end++;
        }
        return found;
    }

    private Token plain(Operator found) {
        operator = found;
        return Token.OPERATOR;
    }

    private Token assignable(Operator found) {
        operator = found;
        return follows('=') ? Token.COMPOUND_ASSIGN : Token.OPERATOR;
    }

    private Token scanOther(char c) {
        if (isDigit(c)) {
            return scanNumber(c);
        }
        if (c == '#' || isWordPart(c) || (c >= '@' && strictLevel < 2)) {
            return scanWord(c);
        }
        return invalid(c < 127 ? "unexpected character '" + c + "'" : "unexpected character U+" + hex(c));
    }

    private static String hex(char c) {
        return Integer.toHexString(0x10000 | c).substring(1);
    }

    private Token scanWord(char first) {
        while (end < chars.length && isWordPart(chars[end])) {
            end++;
        }
        if (end - start > MAX_NAME_LENGTH) {
            return invalid("a name may have at most " + MAX_NAME_LENGTH + " characters");
        }
        text = new String(chars, start, end - start);
        if (first == '#') {
            return Token.DIRECTIVE;
        }
        if (isLabelOrCall()) {
            return Token.NAME;
        }
        if (looksLikeId()) {
            return Token.ID;
        }
        return isDigit(first) ? invalid("'" + text + "' is neither a number nor a four-character id") : Token.NAME;
    }

    private boolean isLabelOrCall() {
        return charAt(end) == '(' || (charAt(end) == ':' && charAt(end + 1) != ':');
    }

    private boolean looksLikeId() {
        if (end - start != 4) {
            return false;
        }
        for (int i = start; i < end; i++) {
            if (chars[i] > '_' || !isWordPart(chars[i])) {
                return false;
            }
        }
        return true;
    }

    /** Numbers beyond 32 bits wrap, and beyond 64 bits all bits are set. */
    private Token scanNumber(char first) {
        int radix = first == '0' && follows('x') ? 16 : 10;
        long value = (long) first - '0';
        long limit = radix == 16 ? -1L >>> 4 : Long.MAX_VALUE / 10;
        boolean overflowed = false;
        while (charAt(end) < 127 && Character.digit(charAt(end), radix) >= 0) {
            overflowed |= Long.compareUnsigned(value, limit) > 0;
            value = value * radix + Character.digit(chars[end++], radix);
        }
        char next = charAt(end);
        if (radix == 10 && ((next >= 'A' && next <= 'Z') || next == '_' || (strictLevel < 2 && isLabelOrCall()))) {
            return scanWord(first);
        }
        number = overflowed || (radix == 10 && value < 0) ? -1 : (int) value;
        return Token.INTEGER;
    }

    private Token scanString() {
        StringBuilder content = new StringBuilder();
        while (!follows('"')) {
            char c = charAt(end);
            if (c == 0 || c == '\n' || c == '\r') {
                return invalid("this string has no closing quote on its line");
            }
            end++;
            if (c == '\\' && follows('"')) {
                c = '"';
            } else if (c == '\\' && !follows('\\')) {
                warn(end - 1, "only \\\" and \\\\ are escapes, so this backslash stays in the string");
            }
            content.append(c);
        }
        if (content.length() > MAX_STRING_LENGTH) {
            String message = "a string literal may have at most " + MAX_STRING_LENGTH + " characters";
            if (strictLevel >= 3) {
                return invalid(message);
            }
            warn(start, message + "; the rest is dropped");
            content.setLength(MAX_STRING_LENGTH);
        }
        text = content.toString();
        return Token.STRING;
    }

    private Token invalid(String reason) {
        text = reason;
        return Token.INVALID;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isWordPart(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
    }
}
