package dev.fxreplay.perf;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Three ways for compiled code to hold a dynamic value, on {@code slot[i] = Mix(slot[i], i)} where {@code Mix} is too
 * large to inline. The compiler uses {@link #taggedLong}.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(ValueRepresentationBenchmark.SLOTS)
@Warmup(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
public class ValueRepresentationBenchmark {
    static final int SLOTS = 1024;
    private static final Object INT_MARK = new Object();
    private static final long INT_TAG = 1L << 32;
    private static final long OBJECT_TAG = 3L << 32;

    private final @Nullable Object[] objects = new Object[SLOTS];
    private final int[] ints = new int[SLOTS];
    private final long[] longs = new long[SLOTS];
    private int intResult;

    /** Every value is an object. */
    @Benchmark
    public void boxed() {
        for (int i = 0; i < SLOTS; i++) {
            objects[i] = mixBoxed(objects[i], i);
        }
    }

    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    private static Object mixBoxed(@Nullable Object sum, Object value) {
        return mix(sum == null ? 0 : (Integer) sum, (Integer) value);
    }

    /** An object, which is a marker for integers, beside an int. */
    @Benchmark
    public void markedInt() {
        for (int i = 0; i < SLOTS; i++) {
            Object result = mixMarked(objects[i], ints[i], INT_MARK, i);
            if (objects[i] != result) {
                objects[i] = result;
            }
            ints[i] = intResult;
        }
    }

    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    private Object mixMarked(@Nullable Object sumMark, int sum, Object valueMark, int value) {
        if ((sumMark != INT_MARK && sumMark != null) || valueMark != INT_MARK) {
            throw new IllegalArgumentException();
        }
        intResult = mix(sum, value);
        return INT_MARK;
    }

    /** A long with a tag and an int, beside an object that is null for nil, integers and booleans. */
    @Benchmark
    public void taggedLong() {
        for (int i = 0; i < SLOTS; i++) {
            long result = mixTagged(objects[i], longs[i], null, INT_TAG | i);
            if (result >= OBJECT_TAG || longs[i] >= OBJECT_TAG) {
                objects[i] = INT_MARK;
            }
            longs[i] = result;
        }
    }

    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    private static long mixTagged(@Nullable Object sumObject, long sum, @Nullable Object valueObject, long value) {
        if (sumObject != null || valueObject != null) {
            throw new IllegalArgumentException();
        }
        return INT_TAG | Integer.toUnsignedLong(mix((int) sum, (int) value));
    }

    private static int mix(int sum, int value) {
        return (sum * 31 + value) % 1_000_003;
    }
}
