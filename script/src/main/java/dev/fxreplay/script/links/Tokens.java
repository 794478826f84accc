package dev.fxreplay.script.links;

import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.script.syntax.Source;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.links.AssetId;
import java.io.Serial;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words, numbers and signs of one line of a link file. Keywords ignore case. */
final class Tokens {
    private static final String WORD = "[\\p{L}\\w][\\p{L}\\w.]*+";
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>#|//)|\"[^\"]*+\"|“[^”]*+”|\\.\\.\\.|[<>!=]=|(?:[-+]?\\d++\\.?\\d*+[eE][-+]\\d++)|[-+]?\\.?"
                    + WORD + "|[^\\s\\h]");
    private static final Pattern NAME = Pattern.compile("(?!\\d)" + WORD);
    private static final Pattern HEX = Pattern.compile("0[xX]\\p{XDigit}{1,8}");
    private static final Pattern WHOLE = Pattern.compile("[-+]?\\d{1,10}");
    private static final Pattern REAL = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    /** What is wrong with a line. */
    static final class Mistake extends RuntimeException {
        @Serial
        private static final long serialVersionUID = 1;

        final transient Diagnostic diagnostic;

        Mistake(Diagnostic diagnostic) {
            super(null, null, false, false);
            this.diagnostic = diagnostic;
        }
    }

    /** A name that should be an asset's, and where it stands. */
    record Mention(int id, String name, Tokens line, int column) {
        Diagnostic warning(String message) {
            return line.diagnostic(Diagnostic.Severity.WARNING, column, message);
        }
    }

    final List<Mention> mentions = new ArrayList<>();

    private final Source source;
    private final int number;
    private final String text;
    private final Matcher matcher;
    private String token = "";
    private int column;
    private int lastColumn;
    private String form = "";

    Tokens(Source source, int number) {
        this.source = source;
        this.number = number;
        this.text = source.line(number);
        this.matcher = TOKEN.matcher(text);
        take();
    }

    /** A name as a link file writes it. */
    static String quote(String name) {
        return NAME.matcher(name).matches() ? name : '"' + name + '"';
    }

    String take() {
        String taken = token;
        lastColumn = column;
        boolean found = (column == 0 || !atEnd()) && matcher.find();
        token = found && matcher.group("comment") == null ? matcher.group() : "";
        column = (found ? matcher.start() : text.length()) + 1;
        return taken;
    }

    String peek() {
        return token;
    }

    boolean atEnd() {
        return token.isEmpty();
    }

    /** Says what the line should look like, for errors. */
    void explainWith(String usage) {
        form = "; write: " + usage;
    }

    boolean accept(String keyword) {
        boolean found = token.equalsIgnoreCase(keyword);
        if (found) {
            take();
        }
        return found;
    }

    void expect(String keyword) {
        if (!accept(keyword)) {
            throw expected("'" + keyword + "'");
        }
    }

    /** Steps over {@code key=}, if it is next. */
    boolean acceptOption(String key) {
        boolean found = accept(key);
        if (found) {
            expect("=");
        }
        return found;
    }

    boolean hasHex() {
        return HEX.matcher(token).matches();
    }

    boolean hasNumber() {
        return hasHex() || WHOLE.matcher(token).matches();
    }

    /** Any 32 bits, signed or not. */
    int integer(String what) {
        if (!hasNumber()) {
            throw expected(what);
        }
        long value = hasHex() ? Long.parseLong(token.substring(2), 16) : Long.parseLong(token);
        if (value < Integer.MIN_VALUE || value >= 1L << 32) {
            throw error(token + " does not fit in 32 bits");
        }
        take();
        return (int) value;
    }

    /** Whole numbers with commas between them, one for each name. */
    int[] integers(String... names) {
        int[] values = new int[names.length];
        for (int i = 0; i < names.length; i++) {
            if (i > 0 && !accept(",")) {
                throw expected("',' and " + names[i]);
            }
            values[i] = integer(names[i]);
        }
        return values;
    }

    float real(String what) {
        if (!REAL.matcher(token).matches()) {
            throw expected(what);
        } else if (Float.isInfinite(Float.parseFloat(token))) {
            throw error("this number is too large for a 32-bit float");
        }
        return Float.parseFloat(take());
    }

    String name(String what) {
        if (token.length() > 2 && (token.startsWith("\"") || token.startsWith("“"))) {
            String quoted = take();
            return quoted.substring(1, quoted.length() - 1);
        } else if (!NAME.matcher(token).matches()) {
            throw expected(what);
        }
        return take();
    }

    /** A name, or an id in hexadecimal. */
    int assetId(String what) {
        String written = token;
        int id = hasHex() ? integer(what) : AssetId.of(name(what));
        mentions.add(new Mention(id, written, this, lastColumn));
        return id;
    }

    SourcePosition position(String asset) {
        return new SourcePosition(source.path(), number, 0, asset);
    }

    Mistake expected(String what) {
        String found = token.length() > 40 ? token.substring(0, 40) + "..." : token;
        return error("expected " + what + ", found " + (atEnd() ? "the end of the line" : "'" + found + "'") + form);
    }

    Mistake error(String message) {
        return new Mistake(diagnostic(Diagnostic.Severity.ERROR, column, message));
    }

    Mistake errorAtLast(String message) {
        return new Mistake(diagnostic(Diagnostic.Severity.ERROR, lastColumn, message));
    }

    /** A column of 0 means the whole line. */
    Diagnostic diagnostic(Diagnostic.Severity severity, int at, String message) {
        return new Diagnostic(severity, source.path(), number, at, message, text);
    }
}
