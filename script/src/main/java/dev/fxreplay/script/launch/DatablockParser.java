package dev.fxreplay.script.launch;

import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.script.syntax.Source;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.launch.Datablock;
import dev.fxreplay.sim.launch.DatablockException;
import dev.fxreplay.sim.launch.Formula;
import dev.fxreplay.sim.value.Limits;
import java.io.Serial;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads {@code datablock Class(Name : Parent) { field = value; };} and resumes at the next datablock after an error. */
final class DatablockParser {
    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*+");
    private static final Pattern INDEX = Pattern.compile("\\d{1,6}");
    private static final Pattern NEXT_DATABLOCK = Pattern.compile("(?im)^[ \\t]*+datablock\\b");
    private static final String OPENING_QUOTES = "\"“”„";
    private static final int MAX_ERRORS = 50;

    private static final class Mistake extends RuntimeException {
        @Serial
        private static final long serialVersionUID = 1;

        final int offset;

        Mistake(int offset, String message) {
            super(message, null, false, false);
            this.offset = offset;
        }
    }

    private final Source source;
    private final String text;
    private final Map<String, Datablock> declared;
    private final List<Diagnostic> errors;
    private int at;

    /** Adds to {@code declared}, whose keys are names in lower case. */
    DatablockParser(Source source, Map<String, Datablock> declared, List<Diagnostic> errors) {
        this.source = source;
        this.text = source.text();
        this.declared = declared;
        this.errors = errors;
    }

    void parse() {
        while (errors.size() < MAX_ERRORS) {
            int start = at;
            try {
                if (skipSpace() == text.length()) {
                    return;
                }
                start = at;
                datablock();
            } catch (Mistake mistake) {
                errors.add(source.error(mistake.offset, String.valueOf(mistake.getMessage())));
                Matcher next = NEXT_DATABLOCK.matcher(text);
                at = start < text.length() && next.find(start + 1) ? next.start() : text.length();
            }
        }
    }

    private void datablock() {
        int start = at;
        if (!name("'datablock'").equalsIgnoreCase("datablock")) {
            throw new Mistake(start, "expected 'datablock'; a datablock file holds nothing else");
        }
        String className = name("a class, such as afxZodiacData");
        expect('(');
        int nameAt = skipSpace();
        String name = name("the datablock's name");
        Datablock.Builder builder = Datablock.builder(className, name).at(position(start, name));
        // Declaring a name again adds to that datablock.
        copy(declared.get(key(name)), builder, nameAt);
        if (take(':')) {
            int parentAt = skipSpace();
            String parent = name("the parent's name");
            if (!declared.containsKey(key(parent))) {
                throw new Mistake(parentAt, "no datablock named " + parent + " is declared before this one");
            }
            copy(declared.get(key(parent)), builder, parentAt);
        }
        expect(')');
        if (take('{')) {
            while (!take('}')) {
                assignment(builder, name);
            }
        }
        take(';');
        declared.put(key(name), builder.build());
    }

    private static void copy(@Nullable Datablock from, Datablock.Builder into, int offset) {
        try {
            if (from != null) {
                into.copy(from);
            }
        } catch (DatablockException e) {
            throw new Mistake(offset, e.reason());
        }
    }

    private void assignment(Datablock.Builder builder, String datablock) {
        int start = skipSpace();
        String field = name("a field's name or '}'");
        if (take('[')) {
            field += "[" + Integer.parseInt(match(INDEX, "an index")) + "]";
            expect(']');
        }
        expect('=');
        int valueAt = skipSpace();
        boolean quoted = at < text.length() && OPENING_QUOTES.indexOf(text.charAt(at)) >= 0;
        List<Integer> offsets = new ArrayList<>();
        try {
            Object value = quoted ? string(offsets) : constant();
            builder.at(position(start, datablock)).set(field, value);
            if (!quoted && value instanceof String word && declared.containsKey(key(word)) && !isName(field)) {
                builder.keepOrClearOnly(field);
            }
        } catch (DatablockException e) {
            throw new Mistake(quoted ? offsets.get(e.offset()) : valueAt + e.offset(), e.reason());
        }
        int end = at;
        if (!take(';')) {
            throw new Mistake(end, "expected ';' after the value of " + field);
        }
    }

    /** These fields hold a word that may be a datablock's name by chance. */
    private static boolean isName(String field) {
        return field.equalsIgnoreCase("effectName") || field.equalsIgnoreCase("constraint");
    }

    private Object constant() {
        int start = at;
        while (at < text.length()
                && ";}\n".indexOf(text.charAt(at)) < 0
                && !text.startsWith("//", at)
                && !text.startsWith("/*", at)) {
            at++;
        }
        String expression = text.substring(start, at).stripTrailing();
        at = start + expression.length();
        if (expression.startsWith(Datablock.SUBSTITUTION)) {
            throw new Mistake(start, "a substitution is written in quotes: \"" + expression + "\"");
        }
        return Formula.constant(expression);
    }

    /** Notes where each character of the result, and its end, is written. */
    private String string(List<Integer> offsets) {
        int opening = at++;
        boolean straight = text.charAt(opening) == '"';
        StringBuilder value = new StringBuilder();
        for (; at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r'; at++) {
            char c = text.charAt(at);
            offsets.add(at);
            if (straight ? c == '"' : OPENING_QUOTES.indexOf(c) >= 0 && endsValue(at + 1)) {
                at++;
                return value.toString();
            } else if (value.length() == Limits.STRING_LENGTH) {
                throw new Mistake(opening, "a string holds at most " + Limits.STRING_LENGTH + " characters");
            } else if (c == '\\' && at + 1 < text.length()) {
                c = text.charAt(++at);
                c = c == 'n' ? '\n' : c == 't' ? '\t' : c;
            }
            value.append(c);
        }
        throw new Mistake(opening, "this string has no closing quote on its line");
    }

    /** Word processors curl inner quotes too, so a curled one closes the string only where the value can end. */
    private boolean endsValue(int from) {
        int next = from;
        while (next < text.length() && (text.charAt(next) == ' ' || text.charAt(next) == '\t')) {
            next++;
        }
        return next == text.length() || ";}\r\n".indexOf(text.charAt(next)) >= 0 || text.startsWith("//", next);
    }

    private String name(String what) {
        return match(NAME, what);
    }

    private String match(Pattern pattern, String what) {
        Matcher matcher = pattern.matcher(text).region(skipSpace(), text.length());
        if (!matcher.lookingAt()) {
            throw expected(what);
        }
        at = matcher.end();
        return matcher.group();
    }

    private boolean take(char sign) {
        boolean found = skipSpace() < text.length() && text.charAt(at) == sign;
        at += found ? 1 : 0;
        return found;
    }

    private void expect(char sign) {
        if (!take(sign)) {
            throw expected("'" + sign + "'");
        }
    }

    private Mistake expected(String what) {
        if (at == text.length()) {
            return new Mistake(text.stripTrailing().length(), "expected " + what + " before the end of the file");
        }
        return new Mistake(at, "expected " + what + ", found '" + text.charAt(at) + "'");
    }

    /** Skips comments too, and returns the new offset. */
    private int skipSpace() {
        while (at < text.length()) {
            if (Character.isWhitespace(text.charAt(at)) || Character.isSpaceChar(text.charAt(at))) {
                at++;
            } else if (text.startsWith("//", at)) {
                int end = text.indexOf('\n', at);
                at = end < 0 ? text.length() : end;
            } else if (text.startsWith("/*", at)) {
                int end = text.indexOf("*/", at + 2);
                if (end < 0) {
                    throw new Mistake(at, "this comment has no end");
                }
                at = end + 2;
            } else {
                break;
            }
        }
        return at;
    }

    private SourcePosition position(int offset, String datablock) {
        return new SourcePosition(source.path(), source.lineOf(offset), 0, datablock);
    }

    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
