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
 * @param deadline when the flag of the seat to move falls, by the {@link ServiceClock}; null unless a clock runs
 * @param stoppedClock the milliseconds left to the seat to move, if a hold or the game's end stopped its clock
 */
public record Revision(
        long stamp,
        int ply,
        long movesHash,
        GameStatus status,
        @Nullable Player guest,
        Offers draws,
        Offers rematches,
        @Nullable Long deadline,
        @Nullable Long stoppedClock) {

    public Revision joinedBy(Player player) {
        return new Revision(newStamp(), ply, movesHash, status, player, draws, rematches, deadline, stoppedClock);
    }

    public Revision withDraws(Offers next) {
        return new Revision(newStamp(), ply, movesHash, status, guest, next, rematches, deadline, stoppedClock);
    }

    public Revision withRematches(Offers next) {
        return new Revision(newStamp(), ply, movesHash, status, guest, draws, next, deadline, stoppedClock);
    }

    public Revision ended(GameStatus how, @Nullable Long clockLeft) {
        return new Revision(newStamp(), ply, movesHash, how, guest, draws.cleared(), rematches, null, clockLeft);
    }

    public Revision moved(int seat, PlayedMove move, GameStatus after, @Nullable Long nextDeadline) {
        Offers offers = after.ended() ? draws.cleared() : draws.afterMoveBy(seat);
        return new Revision(
                newStamp(), ply + 1, fold(movesHash, move), after, guest, offers, rematches, nextDeadline, null);
    }

    /** This revision for a damaged game that has only its first {@code plies} moves. */
    public Revision cutTo(int plies) {
        GameStatus stands = status.endedByMove() ? GameStatus.PLAYING : status;
        return new Revision(stamp, plies, movesHash, stands, guest, draws, rematches, deadline, stoppedClock);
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

    static long newStamp() {
        return ThreadLocalRandom.current().nextLong();
    }
}
