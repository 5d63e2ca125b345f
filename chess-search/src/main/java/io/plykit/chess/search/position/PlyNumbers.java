package io.plykit.chess.search.position;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.pgn.comments.CommentCommands;
import io.plykit.chess.pgn.comments.Evaluations;
import io.plykit.chess.search.times.TimesSpent;
import io.plykit.chess.search.where.Expression;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The numbers that comments give a game's plies, in thousandths. Each kind is read when it is first asked for. */
final class PlyNumbers {
    static final long UNKNOWN = TimesSpent.UNKNOWN;

    private final Batch batch;
    private int game;
    private int mainPlies;
    private int @Nullable [] evaluations;
    private long @Nullable [] clocks;

    private @Nullable TimesSpent timesSpent;
    private long[] spent = {};

    PlyNumbers(Batch batch) {
        this.batch = batch;
    }

    /** Reading the times spent moves the batch's cursor, so it cannot wait until they are asked for. */
    void moveTo(int next, boolean withTimeSpent) throws IOException {
        if (withTimeSpent) {
            timesSpent = timesSpent == null ? new TimesSpent(batch) : timesSpent;
            spent = timesSpent.of(next);
        }
        game = next;
        mainPlies = Integer.MAX_VALUE;
        evaluations = null;
        clocks = null;
    }

    void readAll() throws IOException {
        evaluations = batch.evaluations(game);
        clocks = batch.clocks(game);
    }

    /** Says that the line shares only so many moves with the main line. A variation's moves have no numbers. */
    void leaveMainLineAfter(int plies) {
        mainPlies = plies;
    }

    /** The evaluation before the move that is played at a ply. */
    long centipawns(int ply, boolean mirrored) throws IOException {
        if (evaluations == null) {
            evaluations = batch.evaluations(game);
        }
        int evaluation = has(ply - 1, evaluations.length) ? evaluations[ply - 1] : Evaluations.NONE;
        if (evaluation == Evaluations.NONE || Evaluations.isMate(evaluation)) {
            return UNKNOWN;
        }
        return Expression.ONE * (mirrored ? -Evaluations.amount(evaluation) : Evaluations.amount(evaluation));
    }

    /** The mover's clock before that move, which is as the mover's last move left it. */
    long clock(int ply) throws IOException {
        if (clocks == null) {
            clocks = batch.clocks(game);
        }
        return has(ply - 2, clocks.length) && clocks[ply - 2] != CommentCommands.NO_CLOCK ? clocks[ply - 2] : UNKNOWN;
    }

    long spent(int ply) {
        return has(ply, spent.length) ? spent[ply] : UNKNOWN;
    }

    private boolean has(int move, int moves) {
        return move >= 0 && move < moves && move < mainPlies;
    }
}
