package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.COMD_Left;
import static dev.fxreplay.script.engine.ObjectConstants.COMD_Right;
import static dev.fxreplay.script.engine.ObjectConstants.COMD_UpLeft;
import static dev.fxreplay.script.engine.ObjectConstants.COMD_UpRight;
import static dev.fxreplay.script.engine.ObjectConstants.DIR_Left;
import static dev.fxreplay.script.runtime.Natives.NIL;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.IntField;
import org.jspecify.annotations.Nullable;

@Doc("Position and speed")
public final class MotionFunctions {
    private static final int USUAL_PRECISION = 10;

    private MotionFunctions() {}

    @Doc("The x of an object's centre.")
    public static long GetX(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? NIL : subject.x();
    }

    @Doc("The y of an object's centre.")
    public static long GetY(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? NIL : subject.y();
    }

    @Doc("An x of the landscape, made relative to the caller.")
    public static int AbsX(Context context, int x) {
        return x - Subject.x(context);
    }

    @Doc("A y of the landscape, made relative to the caller.")
    public static int AbsY(Context context, int y) {
        return y - Subject.y(context);
    }

    @Doc("Puts an object's centre at a place. Its contents follow on their next turn.")
    public static boolean SetPosition(Context context, int x, int y, @Nullable SimObject object, boolean withinBounds) {
        SimObject subject = context.orSelf(object);
        if (subject != null && withinBounds) {
            Motion.placeWithinBounds(subject, x, y);
        } else if (subject != null) {
            Motion.place(subject, x, y);
        }
        return subject != null;
    }

    @Doc("The distance between two objects' centres.")
    public static long ObjectDistance(Context context, @Nullable SimObject other, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null || other == null
                ? NIL
                : MathFunctions.distance(subject.x(), subject.y(), other.x(), other.y());
    }

    @Doc("Sideways speed, in pixels a frame times the precision, which is 10 if left out.")
    public static long GetXDir(Context context, @Nullable SimObject object, int precision) {
        return speed(context, object, Body.SPEED_X, precision);
    }

    @Doc("Downward speed.")
    public static long GetYDir(Context context, @Nullable SimObject object, int precision) {
        return speed(context, object, Body.SPEED_Y, precision);
    }

    @Doc("Speed of rotation.")
    public static long GetRDir(Context context, @Nullable SimObject object, int precision) {
        return speed(context, object, Motion.R_DIR, precision);
    }

    @Doc("Speed in any direction.")
    public static int GetSpeed(Context context, @Nullable SimObject object, int precision) {
        return context.orSelf(object) == null
                ? 0
                : MathFunctions.distance(
                        0, 0, (int) GetXDir(context, object, precision), (int) GetYDir(context, object, precision));
    }

    @Doc("Sets sideways speed. Speeds are stored, and move nothing.")
    public static boolean SetXDir(Context context, int speed, @Nullable SimObject object, int precision) {
        SimObject subject = context.orSelf(object);
        if (subject != null) {
            Motion.setSpeed(subject, fixed(speed, precision), subject.get(Body.SPEED_Y));
        }
        return subject != null;
    }

    @Doc("Sets downward speed.")
    public static boolean SetYDir(Context context, int speed, @Nullable SimObject object, int precision) {
        SimObject subject = context.orSelf(object);
        if (subject != null) {
            Motion.setSpeed(subject, subject.get(Body.SPEED_X), fixed(speed, precision));
        }
        return subject != null;
    }

    @Doc("Sets the speed of rotation.")
    public static boolean SetRDir(Context context, int speed, @Nullable SimObject object, int precision) {
        return Subject.set(context, object, Motion.R_DIR, fixed(speed, precision));
    }

    @Doc("Sets both speeds.")
    public static int SetSpeed(Context context, int xDir, int yDir, @Nullable SimObject object) {
        return SetXDir(context, xDir, object, 0) && SetYDir(context, yDir, object, 0) ? 1 : 0;
    }

    @Doc("Rotation, from -180 to 180 degrees.")
    public static long GetR(Context context, @Nullable SimObject object) {
        long rotation = Subject.get(context, object, Motion.ROTATION);
        if (rotation == NIL) {
            return NIL;
        }
        long turn = rotation % 360;
        return turn > 180 ? turn - 360 : turn < -180 ? turn + 360 : turn;
    }

    @Doc("Sets rotation.")
    public static boolean SetR(Context context, int degrees, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        if (subject != null) {
            subject.set(Motion.ROTATION, Math.floorMod(degrees, 360));
            Shapes.reset(subject);
        }
        return subject != null;
    }

    @Doc("Sets speed in pixels a frame, and the action `Tumble` or `Jump` if the object has one.")
    public static boolean Fling(
            Context context, @Nullable SimObject object, int xDir, int yDir, int precision, boolean addSpeed) {
        int unit = precision == 0 ? 1 : precision;
        if (object != null) {
            Motion.fling(object, Fixed.of(xDir, unit), Fixed.of(yDir, unit), addSpeed, Subject.culprit(context, 0));
        }
        return object != null;
    }

    @Doc("Gives a walking object the action `Jump` and the speed that its physicals allow.")
    public static boolean Jump(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        if (subject == null || !"WALK".equals(Actions.procedure(subject))) {
            return false;
        }
        int comDir = subject.get(Actions.COM_DIR);
        boolean left = comDir == COMD_Left
                || comDir == COMD_UpLeft
                || (comDir != COMD_Right && comDir != COMD_UpRight && subject.get(Actions.DIR) == DIR_Left);
        int run = topSpeed(subject, Physical.WALK, 280);
        return Motion.jump(subject, left ? -run : run, -topSpeed(subject, Physical.JUMP, 1000), true);
    }

    /** A full physical at full size gives that many hundredths of a pixel a frame. */
    private static int topSpeed(SimObject object, Physical physical, int hundredths) {
        int speed = Fixed.of(physical.of(object) * (hundredths / 5), 2_000_000);
        return Fixed.multiply(speed, Fixed.of(object.get(CoreFields.CON), Size.FULL));
    }

    private static long speed(Context context, @Nullable SimObject object, IntField field, int precision) {
        SimObject subject = context.orSelf(object);
        return subject == null ? NIL : Fixed.scale(subject.get(field), precision == 0 ? USUAL_PRECISION : precision);
    }

    private static int fixed(int speed, int precision) {
        return Fixed.of(speed, precision == 0 ? USUAL_PRECISION : precision);
    }
}
