package dev.fxreplay.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.CodedOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class VarintsTest {
    static LongStream aroundEachPowerOfTwo() {
        return LongStream.range(0, Long.SIZE).flatMap(bit -> LongStream.of((1L << bit) - 1, 1L << bit));
    }

    @ParameterizedTest
    @MethodSource("aroundEachPowerOfTwo")
    void writesAndReadsWhatProtocolBuffersDoes(long value) throws IOException {
        byte[] stock = new byte[CodedOutputStream.computeUInt64SizeNoTag(value)];
        CodedOutputStream.newInstance(stock).writeUInt64NoTag(value);

        byte[] ours = new byte[2 * Varints.MAX_BYTES];
        assertThat(Arrays.copyOf(ours, Varints.put(ours, 0, value))).isEqualTo(stock);
        if (value >>> Integer.SIZE == 0) {
            byte[] small = new byte[Varints.MAX_BYTES];
            assertThat(Arrays.copyOf(small, Varints.putSmall(small, 0, (int) value)))
                    .isEqualTo(stock);
            assertThat(new WireReader(ours, 0, stock.length).takesVarint(value)).isTrue();
            assertThat(new WireReader(ours, 0, stock.length).takesVarint(value + 1))
                    .isFalse();
            assertThat(new WireReader(ours, 0, stock.length - 1).takesVarint(value))
                    .isFalse();
        }

        Arrays.fill(ours, stock.length, ours.length, (byte) 0x7F);
        for (byte[] bytes : new byte[][] {stock, ours}) {
            WireReader in = new WireReader(bytes, 0, stock.length);
            assertThat(in.varintOfAnyLength()).isEqualTo(value);
            assertThat(in.hasMore()).isFalse();
            assertThatThrownBy(new WireReader(bytes, 0, stock.length - 1)::varint)
                    .isInstanceOf(Damage.class);
        }
    }
}
