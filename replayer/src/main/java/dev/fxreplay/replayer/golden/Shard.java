package dev.fxreplay.replayer.golden;

import dev.fxreplay.sim.BadInputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of several even parts of a {@link Corpus}, counted from 1. */
public record Shard(int number, int of) {
    /** The whole corpus. */
    public static final Shard ALL = new Shard(1, 1);

    private static final Pattern FORM = Pattern.compile("(\\d{1,9})/(\\d{1,9})");

    public Shard {
        if (number < 1 || number > of) {
            throw new BadInputException("there is no shard " + number + "/" + of + "; they count from 1/N to N/N");
        }
    }

    /** Reads {@code 2/8}. */
    public static Shard parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            throw new BadInputException("a shard is written I/N, such as 2/8, not '" + text + "'");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    /** Deals ranks out forwards and then backwards, so that no shard always gets the first of a round. */
    boolean holds(int rank) {
        int seat = rank % of;
        return ((rank / of) % 2 == 0 ? seat + 1 : of - seat) == number;
    }

    @Override
    public String toString() {
        return number + "/" + of;
    }
}
