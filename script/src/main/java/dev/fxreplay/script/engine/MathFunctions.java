package dev.fxreplay.script.engine;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.script.runtime.Operators;

@Doc("Arithmetic")
public final class MathFunctions {
    private static final double PER_PI = 1 / Math.PI;

    private MathFunctions() {}

    @Doc("The value without its sign.")
    public static int Abs(Context context, int value) {
        return Math.abs(value);
    }

    @Doc("The smaller of two numbers.")
    public static int Min(Context context, int a, int b) {
        return Math.min(a, b);
    }

    @Doc("The larger of two numbers.")
    public static int Max(Context context, int a, int b) {
        return Math.max(a, b);
    }

    @Doc("The value, or the limit that it is beyond.")
    public static int BoundBy(Context context, int value, int low, int high) {
        return bound(value, low, high);
    }

    @Doc("Whether the value is between the limits, both included.")
    public static boolean Inside(Context context, int value, int low, int high) {
        return value >= low && value <= high;
    }

    @Doc("`base ** exponent`.")
    public static int Pow(Context context, int base, int exponent) {
        return Operators.power(base, exponent);
    }

    @Doc("The square root, rounded down; 0 for a negative value.")
    public static int Sqrt(Context context, int value) {
        return value < 0 ? 0 : (int) StrictMath.sqrt(value);
    }

    @Doc("The sine times the radius. The angle is in degrees times the precision.")
    public static int Sin(Context context, int angle, int radius, int precision) {
        return Fixed.scale(Fixed.sin(degrees(angle, precision)), radius);
    }

    @Doc("The cosine times the radius. The angle is in degrees times the precision.")
    public static int Cos(Context context, int angle, int radius, int precision) {
        return Fixed.scale(Fixed.cos(degrees(angle, precision)), radius);
    }

    @Doc("The angle, to the nearest degree, whose sine is `value / radius`.")
    public static int ArcSin(Context context, int value, int radius) {
        return radius == 0 || value > radius ? 0 : nearestDegree(StrictMath.asin((double) value / radius));
    }

    @Doc("The angle, to the nearest degree, whose cosine is `value / radius`.")
    public static int ArcCos(Context context, int value, int radius) {
        return radius == 0 || value > radius ? 0 : nearestDegree(StrictMath.acos((double) value / radius));
    }

    @Doc("The direction from one point to another, clockwise from straight up, in degrees times the precision.")
    public static int Angle(Context context, int fromX, int fromY, int toX, int toY, int precision) {
        int unit = precision == 0 ? 1 : precision;
        int dx = toX - fromX;
        int dy = toY - fromY;
        if (dx == 0) {
            return dy > 0 ? 180 * unit : 0;
        }
        int slope = (int) (180.0 * unit * StrictMath.atan2(Math.abs(dy), Math.abs(dx)) * PER_PI);
        return (dx > 0 ? 90 : 270) * unit + ((dx > 0) == (dy > 0) ? slope : -slope);
    }

    @Doc("The distance between two points, rounded down.")
    public static int Distance(Context context, int fromX, int fromY, int toX, int toY) {
        return distance(fromX, fromY, toX, toY);
    }

    @Doc("`a & b`.")
    public static int BitAnd(Context context, int a, int b) {
        return a & b;
    }

    @Doc("1 if `a < b`.")
    public static int LessThan(Context context, int a, int b) {
        return a < b ? 1 : 0;
    }

    @Doc("1 if `a > b`.")
    public static int GreaterThan(Context context, int a, int b) {
        return a > b ? 1 : 0;
    }

    @Doc("Whether a bit is set.")
    public static boolean GetBit(Context context, int value, int bit) {
        return (value & (1 << bit)) != 0;
    }

    @Doc("The value with a bit set or cleared.")
    public static int SetBit(Context context, int value, int bit, boolean on) {
        return on ? value | (1 << bit) : value & ~(1 << bit);
    }

    @Doc("The value with a bit flipped.")
    public static int ToggleBit(Context context, int value, int bit) {
        return value ^ (1 << bit);
    }

    static int bound(int value, int low, int high) {
        return value < low ? low : Math.min(value, high);
    }

    static int distance(int fromX, int fromY, int toX, int toY) {
        long dx = (long) toX - fromX;
        long dy = (long) toY - fromY;
        long square = dx * dx + dy * dy;
        long root = (long) StrictMath.sqrt((double) square);
        return square < 0 ? -1 : (int) (root * root > square ? root - 1 : root);
    }

    private static int degrees(int angle, int precision) {
        int unit = precision == 0 ? 1 : precision;
        return Fixed.of((int) (angle % (360L * unit)), unit);
    }

    /** Where there is no such angle, the game gives the lowest integer. */
    private static int nearestDegree(double radians) {
        return Double.isNaN(radians) ? Integer.MIN_VALUE : (int) StrictMath.floor(radians * 180.0 * PER_PI + 0.5);
    }
}
