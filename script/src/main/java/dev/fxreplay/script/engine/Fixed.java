package dev.fxreplay.script.engine;

/** The game's 16.16 fixed-point numbers, held in an int. Scripts can see its rounding, so it is kept exactly. */
final class Fixed {
    static final int ONE = 1 << 16;

    private static final int QUARTER_TURN = 9000;

    /** Filled on demand; every thread would write the same values. */
    private static final int[] QUARTER_SINE = new int[QUARTER_TURN + 1];

    private Fixed() {}

    /** {@code value / precision}, truncated. */
    static int of(int value, int precision) {
        if (precision >= ONE) {
            return (int) ((long) value * ONE / precision);
        }
        return value * (ONE / precision) + value * (ONE % precision) / precision;
    }

    /** {@code fixed * precision}, rounded to the nearest integer. */
    static int scale(int fixed, int precision) {
        long halfUp = (long) fixed * precision + ONE / 2;
        return (int) ((halfUp < 0 ? halfUp - 1 : halfUp) >> 16);
    }

    static int multiply(int a, int b) {
        return (int) ((long) a * b / ONE);
    }

    static int sin(int degrees) {
        int hundredths = hundredths(degrees);
        return hundredths < 0 ? -sine(-hundredths) : sine(hundredths);
    }

    static int cos(int degrees) {
        return sine(Math.abs(hundredths(degrees)) + QUARTER_TURN);
    }

    private static int hundredths(int degrees) {
        return (int) (degrees * 100L / ONE);
    }

    private static int sine(int hundredths) {
        int inHalfTurn = hundredths % (2 * QUARTER_TURN);
        int index = Math.min(inHalfTurn, 2 * QUARTER_TURN - inHalfTurn);
        int value = QUARTER_SINE[index];
        if (value == 0) {
            value = (int) (StrictMath.sin(index * Math.PI / (2 * QUARTER_TURN)) * ONE);
            QUARTER_SINE[index] = value;
        }
        return hundredths / (2 * QUARTER_TURN) % 2 == 0 ? value : -value;
    }
}
