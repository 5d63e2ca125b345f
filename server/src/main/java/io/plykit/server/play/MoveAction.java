package io.plykit.server.play;

import io.plykit.server.rules.Board;
import io.plykit.server.rules.GameStatus;
import io.plykit.server.rules.PlayedMove;
import io.plykit.server.rules.TimeControl;
import java.util.List;
import java.util.Map;

/** Plays a move and charges its time, or recognises a move that this seat has played already. */
@SuppressWarnings("ArrayRecordComponent")
record MoveAction(byte[] tokenHash, int ply, String move) implements Action {
    private static final int MAX_PLIES = 100_000;
    private static final int LONGEST_MOVE = 64;

    @Override
    public Progress apply(Progress now, Board board, long time) {
        int seat = now.seatOf(tokenHash);
        boolean ownPly = ply <= now.ply() && now.setup().seatToMove(ply) == seat;
        if (ply < now.ply() && ownPly && wasPlayed(now, board)) {
            return now;
        } else if (ply != now.ply()) {
            throw new Refusal(
                    409,
                    "The move is for ply " + ply + ", but the game is at ply " + now.ply() + ".",
                    Map.of("ply", now.ply()));
        } else if (now.status().ended()) {
            throw new Refusal(422, "The game has ended.");
        } else if (!ownPly) {
            throw new Refusal(403, "It is the other player's turn.");
        }
        String text;
        try {
            text = board.play(boundedMove());
        } catch (IllegalArgumentException e) {
            throw new Refusal(422, "That move cannot be played: " + e.getMessage() + ".");
        }
        GameStatus status = board.status();
        if (!status.ended() && ply + 1 == MAX_PLIES) {
            status = GameStatus.draw("ply-limit");
        }
        return timed(now, seat, text, status, time);
    }

    /** Stops the mover's clock, and starts the other's once both have moved. */
    private Progress timed(Progress now, int seat, String text, GameStatus status, long time) {
        TimeControl control = now.setup().clock();
        long left = 0;
        Long deadline = null;
        if (control != null) {
            long[] clocks = now.clocksAt(time);
            int untimed = now.header().untimedSeat();
            left = clocks[seat - 1] + (ply < 2 || seat == untimed ? 0 : control.incrementMillis());
            if (ply > 0 && !status.ended() && 3 - seat != untimed) {
                deadline = time + clocks[2 - seat];
            }
        }
        var played = new PlayedMove(text, left);
        return now.extended(now.revision().moved(seat, played, status, deadline), List.of(played));
    }

    private boolean wasPlayed(Progress now, Board board) {
        try {
            return board.spell(ply, boundedMove()).equals(now.played().get(ply).text());
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    private String boundedMove() {
        if (move.length() > LONGEST_MOVE) {
            throw new IllegalArgumentException("it is longer than any move");
        }
        return move;
    }
}
