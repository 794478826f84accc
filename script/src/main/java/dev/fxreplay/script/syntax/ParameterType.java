package dev.fxreplay.script.syntax;

import org.jspecify.annotations.Nullable;

/** What a parameter accepts. */
public enum ParameterType {
    ANY("any"),
    INT("int"),
    BOOL("bool"),
    ID("id"),
    OBJECT("object"),
    STRING("string"),
    ARRAY("array"),
    MAP("map"),
    REFERENCE("&");

    private static final ParameterType[] ALL = values();

    private final String keyword;

    ParameterType(String keyword) {
        this.keyword = keyword;
    }

    /** How scripts write the type. */
    public String keyword() {
        return keyword;
    }

    static @Nullable ParameterType named(String word) {
        for (ParameterType type : ALL) {
            if (type.keyword.equals(word)) {
                return type;
            }
        }
        return null;
    }
}
