package io.plykit.chess.search.rows;

import static io.plykit.chess.pgn.comments.CommentCommands.NO_CLOCK;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.pgn.comments.CommentReader;
import io.plykit.chess.pgn.comments.Evaluations;
import io.plykit.chess.pgn.comments.MoveNotes;
import io.plykit.chess.search.times.TimesSpent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** As much of a readable game's main line as a table needs. What it does not need stays empty. */
final class LineFacts {
    static final long UNKNOWN = TimesSpent.UNKNOWN;

    private static final char[] NO_MOVES = {};

    /** Many games share one start, so nobody may change it. */
    final Board start;

    int plies;

    /** Packed as their players saw the board. They may end after the last ply that has a row. */
    char[] moves = NO_MOVES;

    MoveNotes notes = MoveNotes.NONE;
    long[] spent = MoveNotes.NONE.spent();

    /** Each ply's, in UTF-8. */
    List<byte @Nullable []> comments = List.of();

    List<byte @Nullable []> glyphs = List.of();

    /** White's chances in percent if the last move gave mate or stalemate, and otherwise NaN. */
    double chancesAtEnd = Double.NaN;

    @Nullable
    Integer whiteElo;

    @Nullable
    Integer blackElo;

    LineFacts(Board start) {
        this.start = start;
    }

    boolean isWhitesMove(int ply) {
        return (ply % 2 == 0) == (start.flip == 0);
    }

    @Nullable
    Integer eloOfMover(int ply) {
        return isWhitesMove(ply) ? whiteElo : blackElo;
    }

    /** The evaluation after a ply. Before the first there is none. */
    int evaluationAfter(int ply) {
        int[] evaluations = notes.evaluations();
        return ply < 0 || ply >= evaluations.length ? Evaluations.NONE : evaluations[ply];
    }

    /** The milliseconds that the mover had left after a ply, or {@link #UNKNOWN}. */
    long clockAfter(int ply) {
        long[] clocks = notes.clocks();
        return ply < 0 || ply >= clocks.length || clocks[ply] == NO_CLOCK ? UNKNOWN : clocks[ply];
    }

    /** A clock stands still while the opponent thinks, so it shows what it did after the mover's last move. */
    long clockBefore(int ply) {
        return clockAfter(ply - 2);
    }

    /** The milliseconds that a ply took, or {@link #UNKNOWN}. */
    long timeSpent(int ply) {
        return ply < spent.length ? spent[ply] : UNKNOWN;
    }

    /** The depth of the evaluation after a ply. */
    @Nullable
    Integer depth(int ply) {
        return ply >= notes.depths().length || notes.depths()[ply] == CommentReader.NO_DEPTH
                ? null
                : notes.depths()[ply];
    }

    /** How many thousandths of a percent of winning chances a ply cost its mover, or {@link #UNKNOWN}. */
    long loss(int ply) {
        boolean isWhites = isWhitesMove(ply);
        double before = WinningChances.ofWhite(evaluationAfter(ply - 1), !isWhites);
        double after = ply == plies - 1 && !Double.isNaN(chancesAtEnd)
                ? chancesAtEnd
                : WinningChances.ofWhite(evaluationAfter(ply), isWhites);
        double loss = isWhites ? before - after : after - before;
        return Double.isNaN(loss) ? UNKNOWN : Math.round(1000 * Math.max(0, loss));
    }

    byte @Nullable [] comment(int ply) {
        return ply < comments.size() ? comments.get(ply) : null;
    }

    byte @Nullable [] glyphs(int ply) {
        return ply < glyphs.size() ? glyphs.get(ply) : null;
    }

    long heapBytes() {
        long bytes = 2L * moves.length
                + 8L * (notes.clocks().length + notes.spent().length + spent.length)
                + 4L * (notes.evaluations().length + notes.depths().length);
        for (List<byte @Nullable []> texts : List.of(comments, glyphs)) {
            for (byte[] text : texts) {
                bytes += text == null ? 4 : 24 + text.length;
            }
        }
        return bytes;
    }
}
