package io.plykit.server.store;

import io.plykit.server.rules.GameStatus;
import io.plykit.server.rules.PlayedMove;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The part of a game's row that changes. A write names the revision that it replaces, so the database settles races.
 *
 * @param stamp tells this revision from all others. It is random, since a count would repeat after a restore.
 * @param movesHash lets a server that reads only the newest moves check that they continue the ones that it has
 * @param drawOffer the seat whose offer stands, or 0
 * @param rematchOffer the seat that first asked for a rematch, or 0
 * @param deadline when the flag of the seat to move falls, by the {@link ServiceClock}; null unless a clock runs
 * @param finalClock the milliseconds left to the seat to move, if the game ended while its clock ran
 */
public record Revision(
        long stamp,
        int ply,
        long movesHash,
        GameStatus status,
        @Nullable Player guest,
        int drawOffer,
        int rematchOffer,
        @Nullable Long deadline,
        @Nullable Long finalClock) {

    public Revision joinedBy(Player player) {
        return new Revision(newStamp(), ply, movesHash, status, player, drawOffer, rematchOffer, deadline, finalClock);
    }

    public Revision withDrawOffer(int seat) {
        return new Revision(newStamp(), ply, movesHash, status, guest, seat, rematchOffer, deadline, finalClock);
    }

    public Revision withRematchOffer(int seat) {
        return new Revision(newStamp(), ply, movesHash, status, guest, drawOffer, seat, deadline, finalClock);
    }

    public Revision ended(GameStatus how, @Nullable Long clockLeft) {
        return new Revision(newStamp(), ply, movesHash, how, guest, 0, 0, null, clockLeft);
    }

    /** A move declines the other seat's offer of a draw, and leaves the mover's own standing. */
    public Revision moved(int seat, PlayedMove move, GameStatus after, @Nullable Long nextDeadline) {
        int offer = drawOffer == seat && !after.ended() ? seat : 0;
        return new Revision(newStamp(), ply + 1, fold(movesHash, move), after, guest, offer, 0, nextDeadline, null);
    }

    /** This revision for a damaged game that has only its first {@code plies} moves. */
    public Revision cutTo(int plies) {
        GameStatus stands = status.endedByMove() ? GameStatus.PLAYING : status;
        return new Revision(stamp, plies, movesHash, stands, guest, drawOffer, rematchOffer, deadline, finalClock);
    }

    /** The ply is compared too, since an edit by hand leaves the stamp as it was. */
    public boolean isSameAs(Revision other) {
        return stamp == other.stamp && ply == other.ply;
    }

    /** Whether playing {@code moves} after this revision leads to the moves of {@code later}. */
    public boolean leadsTo(Revision later, List<PlayedMove> moves) {
        long hash = movesHash;
        for (PlayedMove move : moves) {
            hash = fold(hash, move);
        }
        return ply + moves.size() == later.ply && hash == later.movesHash;
    }

    private static long fold(long hash, PlayedMove move) {
        long oddMultiplier = 0x9E3779B97F4A7C15L;
        return ((hash + move.text().hashCode()) * oddMultiplier + move.clock()) * oddMultiplier;
    }

    private static long newStamp() {
        return ThreadLocalRandom.current().nextLong();
    }
}
