package dev.fxreplay.cli.peer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.sim.BadInputException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardsTest {
    private static final String SECRET = "sixteen letters!";

    /** Only parses: literal addresses need no look-up, and no socket is made. */
    @ParameterizedTest
    @ValueSource(strings = {"0.0.0.0:7000", "192.0.2.1:7000", "[::]:7000", "[2001:db8::1]:7000"})
    void anyAddressButLoopbackNeedsASecret(String address) {
        assertThatThrownBy(() -> Endpoint.parse(address, ""))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("is not loopback");
        assertThatThrownBy(() -> Endpoint.parse(address, "short")).hasMessageContaining("at least 16 characters");
        assertThat(Endpoint.parse(address, SECRET).toString()).endsWith(":7000").doesNotContain(SECRET);
    }

    @Test
    void aPortAloneIsOnLoopback() {
        assertThat(Endpoint.parse("7000", "").address().getAddress().isLoopbackAddress())
                .isTrue();
        assertThatThrownBy(() -> Endpoint.parse("70000", "")).hasMessageContaining("neither PORT nor ADDRESS:PORT");
    }

    @Test
    void refusesAMessageThatIsForgedOrTooLarge() throws Exception {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Socket joiner = new Socket(InetAddress.getLoopbackAddress(), server.getLocalPort());
                Socket accepted = server.accept()) {
            FutureTask<Seal> joining = new FutureTask<>(() -> new Seal(joiner, SECRET, false));
            Mailbox.background("joiner", joining);
            Seal host = new Seal(accepted, SECRET, true);
            joining.get().write(new byte[] {7});
            joining.get().flush();
            joiner.getOutputStream()
                    .write(ByteBuffer.allocate(4 + 1 + 32).putInt(1).array());
            joiner.getOutputStream().write(ByteBuffer.allocate(4).putInt(101).array());

            assertThat(host.read(() -> 100)).containsExactly(7);
            assertThatThrownBy(() -> host.read(() -> 100)).hasMessage("sent a message that is not authentic");
            assertThatThrownBy(() -> host.read(() -> 100)).hasMessage("sent a message of more than 100 bytes");
        }
    }

    @Test
    void aFloodIsSlowedToThePermittedRate() {
        for (int bytes : new int[] {0, 1 << 20}) {
            Throttle throttle = new Throttle(0);
            int count = 10 * (bytes == 0 ? Throttle.MESSAGES_PER_SECOND : Throttle.BYTES_PER_SECOND / bytes);
            long now = 0;
            for (int i = 0; i < count; i++) {
                now += throttle.delayAfter(bytes, now);
            }

            assertThat(now).as("ten seconds' worth, less a second of burst").isEqualTo(TimeUnit.SECONDS.toNanos(9));
        }
    }
}
