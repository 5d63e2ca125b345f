package io.plykit.chess.search.book;

import io.plykit.chess.Result;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.spill.KeyBuckets;
import java.io.IOException;
import java.util.Arrays;

/**
 * The first moves of one batch's games, as pairs of a position's key and a value:
 *
 * <pre>
 * 63     40 39     16 15    0
 *   games     points    move     the move as Polyglot has it; a win is two points, and a draw one
 * </pre>
 *
 * Most repeats of a common move are added to one pair, and the rest are added up later.
 */
final class PlayedMoves {
    private static final int POINTS_SHIFT = 16;
    private static final int GAMES_SHIFT = 40;
    private static final int RECENT_PAIRS = 1 << 14;

    private final int depth;
    private final PolyglotKey start = new PolyglotKey();
    private final PolyglotKey key = new PolyglotKey();

    /** For the low bits of a key and a move, where in {@link #pairs} the last pair with those bits is. */
    private final int[] recent = new int[RECENT_PAIRS];

    private long[] pairs = new long[1 << 12];
    private int length;

    /** The game that is being read: its keys, and its moves with one more bit if Black made them. */
    private long[] keys = new long[64];

    private int[] moves = new int[64];
    private int count;

    PlayedMoves(Matches matches, int depth) throws IOException {
        this.depth = depth;
        Batch batch = matches.batch();
        for (int match = 0; match < matches.size(); match++) {
            int game = matches.game(match);
            read(batch.mainLine(game));
            if (batch.isReadable(game)) {
                addGame(batch.result(game));
            } else {
                matches.diagnostics().noteUnreadable();
            }
        }
    }

    private void read(MainLine line) throws IOException {
        Board board = line.board();
        if (!board.samePosition(start.board()) || board.chess960 != start.board().chess960) {
            start.set(board);
        }
        key.set(start);
        count = 0;
        while (line.ply() < depth && line.next()) {
            int move = line.move();
            if (move != Moves.NULL && !key.isAmbiguous()) {
                note(key.value(), inPolyglotsForm(move, key.board().flip), line.board().halfmoves);
            }
            key.play(move, line.board());
        }
    }

    /** Its squares stand the other way round. It too writes castling as the king taking its rook. */
    private static int inPolyglotsForm(int move, int flip) {
        int isBlack = flip >> 5;
        return Moves.of(Moves.to(move) ^ flip, Moves.from(move) ^ flip, Moves.promotion(move)) | isBlack << 16;
    }

    /** A game counts once for a move, even if it repeats it. Only the reversible moves just before can be the same. */
    private void note(long position, int move, int reversibleMoves) {
        for (int earlier = Math.max(0, count - reversibleMoves); earlier < count; earlier++) {
            if (keys[earlier] == position && moves[earlier] == move) {
                return;
            }
        }
        if (count == keys.length) {
            keys = Arrays.copyOf(keys, 2 * count);
            moves = Arrays.copyOf(moves, 2 * count);
        }
        keys[count] = position;
        moves[count++] = move;
    }

    private void addGame(Result result) {
        long ofWhite = result == Result.WHITE_WINS ? 2 : result == Result.DRAW ? 1 : 0;
        long ofBlack = result == Result.BLACK_WINS ? 2 : result == Result.DRAW ? 1 : 0;
        if (length + 2 * count > pairs.length) {
            pairs = Arrays.copyOf(pairs, 2 * (length + count));
        }
        for (int i = 0; i < count; i++) {
            int move = (char) moves[i];
            long score = 1L << GAMES_SHIFT | (move == moves[i] ? ofWhite : ofBlack) << POINTS_SHIFT;
            int slot = ((int) keys[i] + move) & (RECENT_PAIRS - 1);
            int at = recent[slot];
            if (pairs[at] == keys[i] && move(pairs[at + 1]) == move) {
                pairs[at + 1] += score;
            } else {
                recent[slot] = length;
                pairs[length++] = keys[i];
                pairs[length++] = score | move;
            }
        }
    }

    void addTo(KeyBuckets buckets) throws IOException {
        for (int at = 0; at < length; at += 2) {
            buckets.add(pairs[at], pairs[at + 1]);
        }
    }

    static int move(long value) {
        return (char) value;
    }

    static long games(long value) {
        return value >>> GAMES_SHIFT;
    }

    static long points(long value) {
        return (value & (1L << GAMES_SHIFT) - 1) >>> POINTS_SHIFT;
    }
}
