package dev.fxreplay.sim.lockstep;

/** The other end of a link broke the protocol. The message says how, with that end as its unspoken subject. */
final class Breach extends RuntimeException {
    private static final long serialVersionUID = 1;

    Breach(String what) {
        super(what, null, false, false);
    }

    static void unless(boolean kept, String what) {
        if (!kept) {
            throw new Breach(what);
        }
    }

    static Breach unexpected(Message message) {
        return new Breach("sent an unexpected " + message.getClass().getSimpleName() + " message");
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
