package io.plykit.chess.search.rows;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import io.plykit.chess.bitboard.FenWriter;
import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.bitboard.SanWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Spells the positions and moves of main lines, as ASCII. It is quickest when each line's plies are asked for in order. */
final class Replay {
    /** A packed move has 15 bits. */
    private static final int PACKED_MOVES = 1 << 15;

    private final MoveGenerator generator = new MoveGenerator();
    private final FenWriter fens = new FenWriter();
    private final byte[] buffer = new byte[SanWriter.LONGEST];
    private final Board board = new Board();
    private final Board afterMove = new Board();

    /** The UCI of each move as White sees it, once it has been spelled. Castling is not kept here. */
    private final byte[][] uciOfMove = new byte[PACKED_MOVES][];

    private @Nullable LineFacts line;
    private int played;

    private Board boardAt(LineFacts wanted, int ply) {
        if (wanted != line || ply < played) {
            line = wanted;
            played = 0;
            board.set(wanted.start);
        }
        while (played < ply) {
            board.play(wanted.moves[played++]);
        }
        return board;
    }

    /** The position after so many plies. */
    byte[] fen(LineFacts facts, int ply) {
        return fens.write(boardAt(facts, ply));
    }

    byte[] uci(LineFacts facts, int ply) {
        Board before = boardAt(facts, ply);
        int move = facts.moves[ply];
        if (move != Moves.NULL && before.isCastling(move)) {
            return Bridge.position(before).uci(Bridge.move(before, move)).getBytes(US_ASCII);
        }
        int asWhiteSeesIt = Moves.flipped(move, before.flip);
        byte[] uci = uciOfMove[asWhiteSeesIt];
        if (uci == null) {
            uci = Bridge.move(before, move).toString().getBytes(US_ASCII);
            uciOfMove[asWhiteSeesIt] = uci;
        }
        return uci;
    }

    byte[] san(LineFacts facts, int ply) {
        Board before = boardAt(facts, ply);
        int length = SanWriter.write(before, facts.moves[ply], buffer, 0);
        afterMove.set(before).play(facts.moves[ply]);
        return Arrays.copyOf(buffer, SanWriter.addSign(afterMove, generator, buffer, length));
    }
}
