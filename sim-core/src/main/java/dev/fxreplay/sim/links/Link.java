package dev.fxreplay.sim.links;

/**
 * When its owner receives one event, sends a message to a target.
 *
 * @param target an {@link AssetId}
 * @param senderCheck the id that the received event's sender must have, or 0 for any
 */
public record Link(int receive, Message send, int target, int senderCheck) {
    public Link {
        Events.checkId(receive);
    }

    public static Link of(int receive, Message send, String target) {
        return new Link(receive, send, AssetId.of(target), 0);
    }

    /** A link that sends an event without parameters. */
    public static Link of(int receive, int send, String target) {
        return of(receive, Message.of(send), target);
    }

    /** This link, for events from that sender alone. */
    public Link onlyFrom(String sender) {
        return new Link(receive, send, target, AssetId.of(sender));
    }
}
