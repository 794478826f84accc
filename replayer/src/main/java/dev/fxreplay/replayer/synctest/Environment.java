package dev.fxreplay.replayer.synctest;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The options of the JVMs that a match is run in. Each differs from the plain one in one respect. */
final class Environment {
    // HotSpot's ways to make identity hashes.
    private static final int RANDOM = 0;
    private static final int CONSTANT = 2;
    private static final int PER_THREAD = 5;

    /** With all identity hashes equal, hash order repeats itself and cannot be mistaken for another fault. */
    static final List<String> PLAIN = options(CONSTANT, false);

    private Environment() {}

    static List<List<String>> of(Check check) {
        return switch (check) {
            case LOCALE -> List.of(options(CONSTANT, true));
            case IDENTITY_HASHES -> List.of(options(PER_THREAD, false), options(RANDOM, false));
            default -> List.of(PLAIN);
        };
    }

    private static List<String> options(int identityHashes, boolean abroad) {
        List<String> options =
                new ArrayList<>(List.of("-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=" + identityHashes));
        Locale locale = Locale.getDefault();
        String zone = ZoneId.systemDefault().getId();
        Charset charset = Charset.defaultCharset();
        if (abroad) {
            // Turkish has a dotless i and a decimal comma.
            locale = locale.getLanguage().equals("tr") ? Locale.US : Locale.forLanguageTag("tr-TR");
            zone = zone.equals("Pacific/Chatham") ? "UTC" : "Pacific/Chatham";
            charset = charset.equals(StandardCharsets.UTF_8) ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_8;
            options.add("-Dline.separator=" + (System.lineSeparator().equals("\n") ? "\r\n" : "\n"));
        }
        options.add("-Duser.language=" + locale.getLanguage());
        options.add("-Duser.country=" + locale.getCountry());
        options.add("-Duser.timezone=" + zone);
        options.add("-Dfile.encoding=" + charset.name());
        return options;
    }
}
