package dev.fxreplay.sim.launch;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The functions that a formula can call, under TorqueScript's names. */
enum FormulaFunction {
    RANDOM_REAL("getRandomF", 2, 2),
    RANDOM("getRandom", 0, 2),
    FLOOR("mFloor", 1, 1),
    CEIL("mCeil", 1, 1),
    ROUND("mRound", 1, 1),
    ABS("mAbs", 1, 1),
    SQRT("mSqrt", 1, 1),
    SIN("mSin", 1, 1),
    COS("mCos", 1, 1),
    POW("mPow", 2, 2),
    MIN("getMin", 2, 2),
    MAX("getMax", 2, 2),
    CLAMP("mClamp", 3, 3),
    WORD("getWord", 2, 2);

    /** The values that a random real can take. */
    private static final int STEPS = 1 << 16;

    private static final Pattern SPACE = Pattern.compile("[ \t\n]");

    final String spelling;
    final int fewest;
    final int most;

    FormulaFunction(String spelling, int fewest, int most) {
        this.spelling = spelling;
        this.fewest = fewest;
        this.most = most;
    }

    static @Nullable FormulaFunction named(String name) {
        for (FormulaFunction function : values()) {
            if (function.spelling.equalsIgnoreCase(name)) {
                return function;
            }
        }
        return null;
    }

    Object apply(Formula.Scope scope, Object[] args) {
        double a = args.length > 0 ? Scalars.number(args[0]) : 0;
        double b = args.length > 1 ? Scalars.number(args[1]) : 0;
        return switch (this) {
            case RANDOM_REAL -> a + (b - a) * unit(scope);
            case RANDOM -> args.length == 0 ? unit(scope) : between(scope, (int) Math.min(a, b), (int) Math.max(a, b));
            case FLOOR -> Math.floor(a);
            case CEIL -> Math.ceil(a);
            case ROUND -> Math.floor(a + 0.5);
            case ABS -> Math.abs(a);
            case SQRT -> StrictMath.sqrt(a);
            case SIN -> StrictMath.sin(a);
            case COS -> StrictMath.cos(a);
            case POW -> StrictMath.pow(a, b);
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case CLAMP -> Math.max(b, Math.min(a, Scalars.number(args[2])));
            case WORD -> {
                String[] words = SPACE.split(Scalars.text(args[0]), -1);
                yield b >= 0 && b < words.length ? words[(int) b] : "";
            }
        };
    }

    private static double unit(Formula.Scope scope) {
        return (double) scope.random(STEPS) / STEPS;
    }

    private static double between(Formula.Scope scope, int low, int high) {
        return (double) (low + scope.random((long) high - low + 1));
    }
}
