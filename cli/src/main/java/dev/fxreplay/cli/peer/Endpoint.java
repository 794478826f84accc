package dev.fxreplay.cli.peer;

import dev.fxreplay.sim.BadInputException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An address that may be listened on or connected to: one on loopback, or any other with a secret. The sockets take
 * only this, so the guard cannot be passed by.
 *
 * @param secret empty if there is none
 */
record Endpoint(InetSocketAddress address, String secret) {
    static final String SECRET_VARIABLE = "FXREPLAY_SECRET";
    static final int MIN_SECRET_LENGTH = 16;

    private static final Pattern FORM = Pattern.compile("(?:(\\[.+]|[^:]+):)?(\\d{1,5})");
    private static final int MAX_PORT = 65_535;

    Endpoint {
        if (secret.isEmpty() && !address.getAddress().isLoopbackAddress()) {
            throw new BadInputException(
                    address.getHostString() + " is not loopback, so the match needs a shared secret:"
                            + " give every peer the same with --secret-file or in " + SECRET_VARIABLE);
        } else if (!secret.isEmpty() && secret.length() < MIN_SECRET_LENGTH) {
            throw new BadInputException("the secret must have at least " + MIN_SECRET_LENGTH + " characters");
        }
    }

    /** Parses {@code PORT}, which is on loopback, or {@code ADDRESS:PORT}. */
    static Endpoint parse(String text, String secret) {
        Matcher form = FORM.matcher(text);
        if (!form.matches() || Integer.parseInt(form.group(2)) > MAX_PORT) {
            throw new BadInputException(text + " is neither PORT nor ADDRESS:PORT, with a port up to " + MAX_PORT);
        }
        try {
            InetAddress host =
                    form.group(1) == null ? InetAddress.getLoopbackAddress() : InetAddress.getByName(form.group(1));
            return new Endpoint(new InetSocketAddress(host, Integer.parseInt(form.group(2))), secret);
        } catch (UnknownHostException unknown) {
            throw new BadInputException("the address " + form.group(1) + " is unknown");
        }
    }

    Endpoint withPort(int port) {
        return new Endpoint(new InetSocketAddress(address.getAddress(), port), secret);
    }

    /** Without the secret. */
    @Override
    public String toString() {
        String host = address.getAddress().getHostAddress();
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + address.getPort();
    }
}
