package io.plykit.server.play;

import io.plykit.server.rules.Board;
import io.plykit.server.rules.GameStatus;
import io.plykit.server.store.Player;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;

/** What players can do to a game, beside {@link DrawOffers} and {@link Rematches}. Each action is safe to repeat. */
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

    /** Calls a game off, unless someone has joined it. */
    public static Action cancel(String token) {
        byte[] hash = Secrets.hash(token);
        return (now, board, time) -> {
            now.seatOf(hash);
            return callOff(GameStatus.CANCELLED).apply(now, board, time);
        };
    }

    /** The caller has checked the right to do so. */
    static Action callOff(GameStatus how) {
        return (now, board, time) -> {
            if (now.joined()) {
                throw new Refusal(409, "The other player has joined, so the game can no longer be called off.");
            }
            return now.status().ended() ? now : end(now, how, time);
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
            } else if (now.status().calledOff()) {
                throw new Refusal(409, "The game was cancelled before anyone joined.");
            }
            return now.revised(now.revision().joinedBy(guest));
        };
    }

    /** The game once the flag of the seat to move has fallen. */
    static Progress flag(Progress now, Board board, long time) {
        int other = 3 - now.setup().seatToMove(now.ply());
        return end(now, GameStatus.timeout(board.canWin(other) ? other : 0), time);
    }

    static Progress end(Progress now, GameStatus how, long time) {
        return now.revised(now.revision().ended(how, runningClock(now, time)));
    }

    private static @Nullable Long runningClock(Progress now, long time) {
        if (now.revision().deadline() == null) {
            return null;
        }
        return now.clocksAt(time)[now.setup().seatToMove(now.ply()) - 1];
    }
}
