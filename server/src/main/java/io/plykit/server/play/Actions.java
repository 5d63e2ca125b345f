package io.plykit.server.play;

import io.plykit.server.rules.Board;
import io.plykit.server.rules.GameStatus;
import io.plykit.server.store.Player;
import io.plykit.server.store.Revision;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;

/** What players can do to a game. Each action is safe to repeat. */
public final class Actions {
    private Actions() {}

    public static Action move(String token, int ply, String move) {
        return new MoveAction(Secrets.hash(token), ply, move);
    }

    /** Ends the game in the other seat's favour, or cancels it while that seat is empty. */
    public static Action resign(String token) {
        byte[] hash = Secrets.hash(token);
        return (now, board, time) -> {
            int seat = now.seatOf(hash);
            if (now.status().ended()) {
                return now;
            }
            return end(now, now.joined() ? GameStatus.resignedBy(seat) : GameStatus.CANCELLED, time);
        };
    }

    /** To agree is to offer a draw, or to accept the other seat's offer. Not to agree withdraws or declines one. */
    public static Action draw(String token, boolean agree) {
        byte[] hash = Secrets.hash(token);
        return (now, board, time) -> {
            int seat = now.seatOf(hash);
            int standing = now.revision().drawOffer();
            int wanted = agree ? seat : 0;
            if (now.status().ended() || standing == wanted) {
                return now;
            } else if (agree && standing != 0) {
                return end(now, GameStatus.AGREED_DRAW, time);
            }
            return now.revised(now.revision().withDrawOffer(wanted));
        };
    }

    /** Gives the free seat to a guest, whose right to it the caller has checked. */
    static Action seat(Player guest) {
        return (now, board, time) -> {
            Player seated = now.revision().guest();
            if (seated != null && MessageDigest.isEqual(seated.tokenHash(), guest.tokenHash())) {
                return now;
            } else if (seated != null) {
                throw new Refusal(409, "Both seats are taken.");
            } else if (now.status().equals(GameStatus.CANCELLED)) {
                throw new Refusal(409, "The game was cancelled before anyone joined.");
            }
            return now.revised(now.revision().joinedBy(guest));
        };
    }

    static Action offerRematch(byte[] tokenHash) {
        return (now, board, time) -> {
            int seat = now.seatOf(tokenHash);
            Revision revision = now.revision();
            if (!now.status().ended()) {
                throw new Refusal(409, "The game has not ended.");
            } else if (!now.joined()) {
                throw new Refusal(409, "Nobody joined this game, so there is nobody to play again.");
            }
            return revision.rematchOffer() == 0 ? now.revised(revision.withRematchOffer(seat)) : now;
        };
    }

    /** The game once the flag of the seat to move has fallen. */
    static Progress flag(Progress now, Board board, long time) {
        int other = 3 - now.setup().seatToMove(now.ply());
        return end(now, GameStatus.timeout(board.canWin(other) ? other : 0), time);
    }

    private static Progress end(Progress now, GameStatus how, long time) {
        return now.revised(now.revision().ended(how, runningClock(now, time)));
    }

    private static @Nullable Long runningClock(Progress now, long time) {
        if (now.revision().deadline() == null) {
            return null;
        }
        return now.clocksAt(time)[now.setup().seatToMove(now.ply()) - 1];
    }
}
