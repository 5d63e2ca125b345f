package io.plykit.server.play;

import io.plykit.server.rules.Board;
import io.plykit.server.rules.ChessCodes;
import io.plykit.server.rules.PlayedMove;
import io.plykit.server.store.Change;
import io.plykit.server.store.Revision;
import io.plykit.server.store.StoredGame;
import java.util.List;

/**
 * What this server last knew to be on disk of one game, with the board that its moves make. Any thread may read {@link
 * #progress()} and call {@link #isCurrent}; the rest is guarded by the {@link Match}'s lock.
 */
final class CachedGame {
    private final long number;
    private volatile Progress progress;

    /** As the row has it. That differs from the progress's revision only in a damaged game. */
    private volatile Revision row;

    /** It is a move ahead of the progress while that move is being stored, and after the write has failed. */
    private Board board;

    /** Takes a game that was read with all its moves. */
    CachedGame(StoredGame stored) {
        number = stored.number();
        row = stored.revision();
        board = stored.header().setup().newBoard();
        List<PlayedMove> moves = stored.code() == null ? stored.moves() : ChessCodes.decode(stored.code());
        int good = playAsFarAsPossible(moves);
        progress = Progress.of(stored.header(), good < row.ply() ? row.cutTo(good) : row, moves.subList(0, good));
    }

    private int playAsFarAsPossible(List<PlayedMove> moves) {
        int played = 0;
        try {
            for (; played < moves.size(); played++) {
                board.play(moves.get(played).text());
            }
            return played;
        } catch (IllegalArgumentException damaged) {
            return played;
        }
    }

    Progress progress() {
        return progress;
    }

    boolean hasBoardReady() {
        return board.plies() == progress.ply();
    }

    Board board() {
        if (!hasBoardReady()) {
            board = progress.setup().newBoard();
            playAsFarAsPossible(progress.played());
        }
        return board;
    }

    /** After a restore, a repeated request can make a game anew under its old id, and draw other lots for it. */
    boolean isSameGame(StoredGame stored) {
        return stored.number() == number
                && stored.header().setup().equals(progress.setup())
                && stored.header().hostSeat() == progress.header().hostSeat();
    }

    boolean isCurrent(StoredGame stored) {
        return row.isSameAs(stored.revision());
    }

    /** Takes a game that was read from this copy's ply on, unless its moves do not continue this copy's. */
    boolean tryExtend(StoredGame stored) {
        if (stored.code() != null || !progress.revision().leadsTo(stored.revision(), stored.moves())) {
            return false;
        }
        Board ahead = board();
        stored.moves().forEach(move -> ahead.play(move.text()));
        accept(progress.extended(stored.revision(), stored.moves()));
        return true;
    }

    /** Takes a game that was read with all its moves. */
    void replace(StoredGame stored) {
        var read = new CachedGame(stored);
        board = read.board;
        row = read.row;
        progress = progress.replacedBy(read.progress);
    }

    /** The write that takes the database from this copy to {@code next}, which was decided at {@code time}. */
    Change.Update changeTo(Progress next, long time) {
        boolean endsChess = next.setup().isChess()
                && next.status().ended()
                && !progress.status().ended();
        return new Change.Update(
                next.header().id(),
                number,
                row,
                next.revision(),
                progress.dependsOnTime() ? time : null,
                next.ply() > progress.ply() ? next.played().get(progress.ply()) : null,
                endsChess
                        ? ChessCodes.encode(next.setup(), next.played(), next.status())
                                .toBytes()
                        : null);
    }

    /** Takes a successor that is now on disk. */
    void accept(Progress stored) {
        progress = stored;
        row = stored.revision();
    }
}
