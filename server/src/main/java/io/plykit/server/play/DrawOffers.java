package io.plykit.server.play;

import io.plykit.server.rules.GameStatus;
import io.plykit.server.store.Offers;

/** Offering and answering draws. An action that names its offer can be repeated at any later time, and never counts twice. */
public final class DrawOffers {
    private DrawOffers() {}

    /** Makes the game's offer with this number, as a player who has seen {@code ply} moves. */
    public static Action offer(String token, int number, int ply) {
        byte[] hash = Secrets.hash(token);
        return (now, board, time) -> {
            int seat = now.seatOf(hash);
            Offers offers = now.revision().draws();
            if (now.status().ended() || offers.made() >= number) {
                return now;
            }
            // The other seat's move would have declined the offer, had it come in time.
            boolean onlyOwnMoveSince =
                    now.ply() == ply || (now.ply() - 1 == ply && now.setup().seatToMove(ply) == seat);
            if (!onlyOwnMoveSince || offers.made() != number - 1 || offers.standingSeat() != 0) {
                throw new Refusal(409, "The game has moved on since this draw was offered.");
            }
            return with(now, offers.madeBy(seat));
        };
    }

    /** Accepts the offer with this number, or else declines or withdraws it. */
    public static Action answer(String token, int number, boolean agree) {
        byte[] hash = Secrets.hash(token);
        return (now, board, time) -> {
            int seat = now.seatOf(hash);
            if (now.revision().draws().stands(number)) {
                return answerStanding(now, seat, agree, time);
            } else if (agree && !now.status().ended()) {
                throw new Refusal(409, "That offer of a draw no longer stands.");
            }
            return now;
        };
    }

    /** Answers whichever offer stands. If none does, to agree is to make one. */
    public static Action offerOrAnswer(String token, boolean agree) {
        byte[] hash = Secrets.hash(token);
        return (now, board, time) -> {
            int seat = now.seatOf(hash);
            Offers offers = now.revision().draws();
            if (offers.standingSeat() != 0) {
                return answerStanding(now, seat, agree, time);
            }
            return agree && !now.status().ended() ? with(now, offers.madeBy(seat)) : now;
        };
    }

    private static Progress answerStanding(Progress now, int seat, boolean agree, long time) {
        Offers offers = now.revision().draws();
        if (offers.standingSeat() == seat) {
            return agree ? now : with(now, offers.cleared());
        }
        return agree ? Actions.end(now, GameStatus.AGREED_DRAW, time) : with(now, offers.declined());
    }

    private static Progress with(Progress now, Offers offers) {
        return now.revised(now.revision().withDraws(offers));
    }
}
