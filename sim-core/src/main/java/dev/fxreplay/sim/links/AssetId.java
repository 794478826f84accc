package dev.fxreplay.sim.links;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** The 32-bit id that links know an asset or a name by. */
public final class AssetId {
    private static final int LETTER = 0x40;
    private static final int LOWER_CASE = 0x20;
    private static final int MULTIPLIER = 131;

    private AssetId() {}

    /** A hash of the name's UTF-8 bytes, which is blind to the case of ASCII letters. */
    public static int of(String name) {
        int hash = 0;
        for (byte part : name.getBytes(StandardCharsets.UTF_8)) {
            int unsigned = part & 0xFF;
            hash = MULTIPLIER * hash + ((unsigned & LETTER) == 0 ? unsigned : unsigned & ~LOWER_CASE);
        }
        return hash;
    }

    /** Such as {@code 0xBD7097E3}. */
    public static String hex(int id) {
        return "0x" + HexFormat.of().withUpperCase().toHexDigits(id);
    }
}
