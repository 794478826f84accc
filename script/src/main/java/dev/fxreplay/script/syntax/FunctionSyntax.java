package dev.fxreplay.script.syntax;

import java.util.List;
import java.util.Set;

/**
 * A function as written.
 *
 * @param at the offset of its name
 * @param end the offset just past its last token
 * @param parameters their names; a repeated name takes no second place
 * @param parameterTypes one for each parameter as written
 * @param variables every name declared with {@code var}, wherever in the function
 * @param uses every name, call, arrow call and {@code Par} in the body
 */
public record FunctionSyntax(
        int at,
        int end,
        String name,
        boolean global,
        boolean returnsReference,
        List<String> parameters,
        List<ParameterType> parameterTypes,
        Set<String> variables,
        Statement body,
        List<Expression> uses) {
    /** No call carries more arguments than this. */
    public static final int MAX_PARAMETERS = 10;
}
