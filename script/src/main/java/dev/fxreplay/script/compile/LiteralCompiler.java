package dev.fxreplay.script.compile;

import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.runtime.Elements;
import dev.fxreplay.script.runtime.Pairs;
import dev.fxreplay.script.syntax.Expression;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compiles constants, and the literals of arrays and maps. */
final class LiteralCompiler {
    /** Longer literals are built one element at a time, so that they need no temporaries. */
    private static final int SHORT_LITERAL = 16;

    private final FunctionCompiler compiler;
    private final Emitter code;
    private final Scope scope;

    /** The container that is about to be indexed or walked, and is used for nothing else. */
    private @Nullable Expression onlyRead;

    LiteralCompiler(FunctionCompiler compiler) {
        this.compiler = compiler;
        this.code = compiler.code;
        this.scope = compiler.scope;
    }

    void willOnlyRead(Expression container) {
        onlyRead = container;
    }

    Kind constant(@Nullable Object value) {
        if (value instanceof String text) {
            code.bits(Values.bits(text));
            code.text(text);
            return Kind.PAIR;
        } else if (value instanceof Id) {
            code.bits(Pairs.REF);
            code.constant(value);
            return Kind.PAIR;
        }
        if (isNilHere(value)) {
            return code.nil();
        }
        code.integer((int) Values.bits(value));
        return value instanceof Boolean ? Kind.BOOL : Kind.INT;
    }

    private boolean isNilHere(@Nullable Object constant) {
        return constant == null || (scope.strictLevel < 3 && !Conversions.truthOf(constant));
    }

    Kind array(Expression literal) {
        List<Expression> elements = literal.operands();
        if (isConstantTable(literal)) {
            return table(elements);
        }
        Operands operands = elements.size() <= SHORT_LITERAL ? new Operands(compiler, elements) : null;
        code.integer(elements.size());
        code.call(Elements.class, "newArray");
        for (int i = 0; i < elements.size(); i++) {
            code.integer(i);
            code.toPair(operands != null ? operands.pushShared(i) : compiler.expressions.kept(elements.get(i)));
            code.call(Elements.class, "initialize");
        }
        if (operands != null) {
            operands.release();
        }
        return Kind.BOXED;
    }

    @SuppressWarnings("ReferenceEquality") // This very place in the script.
    private boolean isConstantTable(Expression literal) {
        boolean constant = literal == onlyRead;
        for (Expression element : literal.operands()) {
            constant &= scope.isConstant(element);
        }
        return constant;
    }

    /** An array of constants that nobody can change or keep is built once, holding what {@link #constant} would give. */
    private Kind table(List<Expression> elements) {
        ValueArray table = new ValueArray(0);
        for (Expression element : elements) {
            Object value = element instanceof Expression.IdLiteral id ? Id.of(id.text()) : scope.constantValue(element);
            table.add(value instanceof String text ? text.intern() : isNilHere(value) ? null : value);
        }
        table.share();
        code.constant(table);
        return Kind.BOXED;
    }

    Kind map(List<Expression> keysAndValues) {
        code.call(Elements.class, "newMap");
        for (int i = 0; i < keysAndValues.size(); i += 2) {
            code.toBoxed(compiler.expressions.kept(keysAndValues.get(i)));
            code.toBoxed(compiler.expressions.value(keysAndValues.get(i + 1)));
            code.call(Elements.class, "put");
        }
        return Kind.BOXED;
    }
}
