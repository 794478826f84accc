package dev.fxreplay.cli.peer;

import dev.fxreplay.sim.lockstep.Outcome;
import dev.fxreplay.sim.lockstep.Peer;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** The loop of the match's thread: takes what has arrived, and runs frames when they are ready and their time has come. */
final class Session {
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    private static final long IDLE = TimeUnit.MILLISECONDS.toNanos(50);

    private Session() {}

    /**
     * Plays until the match is over for this peer, and for a host until it is for all.
     *
     * @param framesPerSecond 0 for as fast as the peers can
     * @param leaveAfter the last frame that this peer stays for
     */
    static Outcome play(Peer peer, Transport transport, Mailbox mailbox, int framesPerSecond, int leaveAfter)
            throws InterruptedException {
        long frameNanos = framesPerSecond == 0 ? 0 : SECOND / framesPerSecond;
        long due = System.nanoTime();
        transport.deliverTo(peer);
        while (peer.outcome() == null || transport.isNeeded()) {
            long wait = peer.canAdvance() ? Math.max(0, due - System.nanoTime()) : IDLE;
            mailbox.work(Math.min(wait, IDLE));
            long now = System.nanoTime();
            // Leaving when the next frame is released, and not before, lets the last one's hashes be compared.
            if (peer.canAdvance() && peer.nextFrame() > leaveAfter) {
                peer.leave();
            }
            boolean ranFrame = now - due >= 0 && peer.advance();
            if (ranFrame) {
                due = Math.max(due + frameNanos - now, 0) + now;
            }
            transport.attend(ranFrame);
        }
        transport.finish();
        return Objects.requireNonNull(peer.outcome());
    }
}
