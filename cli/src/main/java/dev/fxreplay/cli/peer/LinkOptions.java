package dev.fxreplay.cli.peer;

import dev.fxreplay.script.pack.TextFile;
import dev.fxreplay.sim.BadInputException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a match is. */
final class LinkOptions {
    private static final int MAX_TIMEOUT_SECONDS = 86_400;

    @Option(
            names = "--host",
            paramLabel = "[ADDRESS:]PORT",
            description = "Host the match, on loopback unless an address is given. Port 0 is any free one.")
    @Nullable
    String host;

    @Option(names = "--join", paramLabel = "[ADDRESS:]PORT", description = "Join the match that is hosted there.")
    @Nullable
    String join;

    @Option(
            names = "--secret-file",
            paramLabel = "FILE",
            description = "The secret that all peers share (default: $" + Endpoint.SECRET_VARIABLE
                    + "). Any address but loopback needs one.")
    @Nullable
    Path secretFile;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long a peer or the host may stay silent (default: 10).")
    int timeoutSeconds = 10;

    Endpoint endpoint() {
        if ((host == null) == (join == null)) {
            throw new BadInputException("give either --host or --join");
        }
        return Endpoint.parse(Objects.requireNonNull(host == null ? join : host), secret());
    }

    private String secret() {
        if (secretFile == null) {
            return Objects.requireNonNullElse(System.getenv(Endpoint.SECRET_VARIABLE), "")
                    .strip();
        }
        String secret = TextFile.read(secretFile).text().strip();
        if (secret.isEmpty()) {
            throw new BadInputException(secretFile + " holds no secret");
        }
        return secret;
    }

    Duration timeout() {
        if (timeoutSeconds < 1 || timeoutSeconds > MAX_TIMEOUT_SECONDS) {
            throw new BadInputException("--timeout must be 1 to " + MAX_TIMEOUT_SECONDS + " seconds");
        }
        return Duration.ofSeconds(timeoutSeconds);
    }
}
