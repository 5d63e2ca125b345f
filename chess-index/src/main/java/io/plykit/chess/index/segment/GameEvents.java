package io.plykit.chess.index.segment;

import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.bitboard.Attacks;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.index.storage.ByteSink;
import io.plykit.chess.index.storage.SetsByKey;
import io.plykit.chess.index.storage.StoredSet;
import java.util.BitSet;

/**
 * For some things that a side may do or have in a main line, the games in which it does. They are those that searches
 * by idea often ask for, and that the squares of the pieces do not tell.
 *
 * <pre>
 * where the set of each of White's events starts, each of Black's, and where the last ends | the sets
 * </pre>
 */
public final class GameEvents {
    public static final int MATES = 0;
    public static final int UNDERPROMOTES = 1;
    public static final int GIVES_DOUBLE_CHECK = 2;

    /** Its knight gives check, and attacks a queen or a rook too. */
    public static final int FORKS_WITH_A_KNIGHT = 3;

    /** Its pawns attack two enemy men at once that are no pawns. */
    public static final int PAWNS_ATTACK_TWO_PIECES = 4;

    /** It has an isolated pawn on the d-file. A set for each file would take two more bytes a game. */
    public static final int HAS_ISOLATED_QUEENS_PAWN = 5;

    public static final long D_FILE = Attacks.FILE_A << 3;

    private static final int PER_COLOR = 6;
    private static final int KEYS = 2 * PER_COLOR;

    private GameEvents() {}

    /** The games of a segment in which a colour has an event. */
    public static BitSet gamesWith(Segment segment, int color, int event) {
        int entry = segment.start(Section.EVENTS.ordinal()) + Integer.BYTES * (PER_COLOR * color + event);
        int start = segment.bytes().getInt(entry);
        int end = segment.bytes().getInt(entry + Integer.BYTES);
        return new StoredSet(segment.bytes(), start, end - start, segment.games()).toBitSet();
    }

    /** Gathers the events of one game after another. */
    static final class Writer {
        private final SetsByKey sets = new SetsByKey();
        private final MoveGenerator generator = new MoveGenerator();
        private int game;

        /** One bit for each key that the present game has. */
        private int events;

        /** Adds the next position, and the move that led to it or else the null move. */
        void add(Board board, int move) {
            long checkers = board.attackers(board.ourKing(), board.occupied());
            long pieces = ~board.pawns;
            int promotion = Moves.promotion(move);
            int ofMover =
                    twoOf(Attacks.pawnsUp(board.pawns & board.ours) & board.theirs & pieces) << PAWNS_ATTACK_TWO_PIECES;
            int ofOther = twoOf(Attacks.pawnsDown(board.pawns & board.theirs) & board.ours & pieces)
                    << PAWNS_ATTACK_TWO_PIECES;
            if (checkers != 0 || promotion != 0) {
                long heavyPieces = (board.queens | board.rooks) & board.ours;
                ofOther |= twoOf(checkers) << GIVES_DOUBLE_CHECK
                        | ((Attacks.knights(checkers & board.knights) & heavyPieces) == 0
                                ? 0
                                : 1 << FORKS_WITH_A_KNIGHT)
                        | (promotion == 0 || promotion == Board.QUEEN ? 0 : 1 << UNDERPROMOTES);
            }
            ofMover |= isolatedOnD(board.pawns & board.ours) << HAS_ISOLATED_QUEENS_PAWN;
            ofOther |= isolatedOnD(board.pawns & board.theirs) << HAS_ISOLATED_QUEENS_PAWN;
            int mover = PositionPattern.colorToMove(board);
            events |= ofMover << (PER_COLOR * mover) | ofOther << (PER_COLOR * (mover ^ 1));
        }

        private static int twoOf(long squares) {
            return (squares & (squares - 1)) == 0 ? 0 : 1;
        }

        private static int isolatedOnD(long pawns) {
            return (pawns & (D_FILE << 1 | D_FILE >>> 1)) == 0 && (pawns & D_FILE) != 0 ? 1 : 0;
        }

        /** Says that the position just added is the last. */
        void addEnd(Board board) {
            if (board.inCheck() && !generator.generate(board).canMove()) {
                events |= 1 << (PER_COLOR * (PositionPattern.colorToMove(board) ^ 1) + MATES);
            }
        }

        /** Ends the present game, even if it had no positions. */
        void finishGame() {
            for (; events != 0; events &= events - 1) {
                sets.add(Integer.numberOfTrailingZeros(events), game);
            }
            game++;
        }

        void writeTo(ByteSink out) {
            sets.sort(KEYS);
            int starts = out.reserve(Integer.BYTES * (KEYS + 1));
            for (int key = 0; key < KEYS; key++) {
                out.setInt(starts + Integer.BYTES * key, out.size());
                sets.write(key, game, out);
            }
            out.setInt(starts + Integer.BYTES * KEYS, out.size());
        }
    }
}
