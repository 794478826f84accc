package dev.fxreplay.script.link;

import dev.fxreplay.script.runtime.Function;
import dev.fxreplay.script.syntax.Expression;
import dev.fxreplay.script.syntax.FunctionSyntax;
import dev.fxreplay.script.syntax.ScriptSyntax;
import dev.fxreplay.script.syntax.Source;
import dev.fxreplay.sim.value.Field;
import org.jspecify.annotations.Nullable;

/** A function in one script. Each script that includes it has a copy, in which names resolve afresh. */
public final class ScriptFunction extends Function {
    private final FunctionSyntax syntax;
    private final ScriptSyntax origin;
    private final Script home;
    /** The site of the line before the first of its source; negative for {@code eval}, which has no lines. */
    private final int siteBase;

    @Nullable
    Function overloaded;

    private @Nullable ScriptFunction includedFrom;
    private @Nullable Boolean resolves;

    ScriptFunction(FunctionSyntax syntax, ScriptSyntax origin, int siteBase, Script home) {
        super(syntax.name(), syntax.parameterTypes());
        this.syntax = syntax;
        this.origin = origin;
        this.siteBase = siteBase;
        this.home = home;
    }

    /** A copy for an {@code #include}, or else for an {@code #appendto}. */
    ScriptFunction copyInto(Script script, boolean included) {
        ScriptFunction copy = new ScriptFunction(syntax, origin, siteBase, script);
        if (included) {
            copy.includedFrom = includedFrom != null ? includedFrom : this;
        }
        return copy;
    }

    /** Whether no use has a {@link #problemWith problem}. What resolves in a script does so in all that include it. */
    boolean resolves() {
        if (resolves == null) {
            resolves = (includedFrom != null && includedFrom.resolves()) || everyUseResolves();
        }
        return resolves;
    }

    private boolean everyUseResolves() {
        for (Expression use : syntax.uses()) {
            if (problemWith(use) != null) {
                return false;
            }
        }
        return true;
    }

    public FunctionSyntax syntax() {
        return syntax;
    }

    public Source source() {
        return origin.source();
    }

    public int strictLevel() {
        return origin.strictLevel();
    }

    @Override
    public boolean distinguishesNil() {
        return strictLevel() >= 3;
    }

    @Override
    public boolean returnsReference() {
        return syntax.returnsReference();
    }

    /** The script in which the function's calls resolve. */
    public Script owner() {
        return syntax.global() ? home.program().globals() : home;
    }

    /** Whether this is text given to {@code eval}, which runs at the site of its caller. */
    public boolean isEvaluated() {
        return siteBase < 0;
    }

    /** The site of the function's first line. */
    public int site() {
        return siteOf(syntax.at());
    }

    /** The site of a character offset in the function's source. */
    public int siteOf(int offset) {
        return siteBase + source().lineOf(offset);
    }

    /** Whether a name is one of the function's parameters or variables. These hide every other meaning. */
    public boolean declares(String name) {
        return syntax.parameters().contains(name) || syntax.variables().contains(name);
    }

    /** The object's variable that a name means here. It hides a static. */
    public @Nullable Field local(String name) {
        return syntax.global() ? null : home.local(name);
    }

    /** What a call in this function reaches. */
    public @Nullable Function callee(String name) {
        if (isInherited(name) || (strictLevel() == 0 && overloaded != null && name.equals(name()))) {
            return overloaded;
        }
        return owner().find(name);
    }

    private static boolean isInherited(String name) {
        return name.equals("inherited") || name.equals("_inherited");
    }

    /** Why one of the function's {@link FunctionSyntax#uses} does not resolve; null if it does. */
    public @Nullable String problemWith(Expression use) {
        if (use instanceof Expression.Name name) {
            return problemWithName(name.name());
        } else if (use instanceof Expression.Call call) {
            return problemWithCall(call);
        }
        return use instanceof Expression.Arrow arrow ? problemWithArrow(arrow) : null;
    }

    private @Nullable String problemWithName(String name) {
        Program program = home.program();
        if (declares(name)
                || local(name) != null
                || program.staticField(name) != null
                || program.hasConstant(name)
                || name.equals("this")) {
            return null;
        } else if (home.local(name) != null) {
            return "a global function cannot use the local variable " + name;
        } else if (callee(name) != null) {
            return name + " is a function: call it as " + name + "()";
        }
        return name.equals("nil") ? "nil needs #strict 3" : "unknown name " + name;
    }

    private @Nullable String problemWithCall(Expression.Call call) {
        String name = call.name();
        if (isInherited(name) && strictLevel() == 0) {
            return name + " needs #strict";
        } else if (callee(name) != null || name.equals("_inherited")) {
            return null;
        } else if (name.equals("inherited")) {
            return name() + " overloads nothing; _inherited allows that";
        } else if (!home.program().hasConstant(name)) {
            return "unknown function " + name;
        }
        return strictLevel() < 2 && call.operands().isEmpty() ? null : name + " is a constant: leave out the brackets";
    }

    private @Nullable String problemWithArrow(Expression.Arrow arrow) {
        Program program = home.program();
        String name = arrow.name();
        if (arrow.qualifier() != null) {
            Script named = program.scriptsById.get(arrow.qualifier());
            if (named == null) {
                return "unknown definition " + arrow.qualifier();
            }
            return named.own(name) == null ? arrow.qualifier() + " has no function " + name : null;
        }
        boolean known = program.global(name) != null || (arrow.target() != null && program.selector(name) != null);
        return known || arrow.failsafe() ? null : "unknown function " + name;
    }
}
