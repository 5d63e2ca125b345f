package io.plykit.chess.search.explore;

import io.plykit.chess.Result;
import io.plykit.chess.archive.batch.DistinctValues;
import io.plykit.chess.bitboard.Board;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The first few moves that games played from the explored position. Each different line is kept once, two bytes a ply. */
final class Continuations {
    /** As a move: the line has ended. */
    static final int NO_MOVE = -1;

    private static final Result[] RESULTS = Result.values();

    private final DistinctValues lines = new DistinctValues();

    /** For each line, its games with each result. */
    private long[] games = new long[64];

    /** The position, with every right that any of the games had in it. They differ only if a FEN left them open. */
    private @Nullable Board root;

    /** Gathers the lines of one batch. */
    static Continuations of(Arrivals arrivals) throws IOException {
        var found = new Continuations();
        byte[] bytes = new byte[Short.BYTES * arrivals.moves.length];
        arrivals.forEach(line -> {
            for (int ply = 0; ply < line.length; ply++) {
                bytes[Short.BYTES * ply] = (byte) (line.moves[ply] >> 8);
                bytes[Short.BYTES * ply + 1] = (byte) line.moves[ply];
            }
            found.addRights(line.board);
            found.count(found.lines.add(bytes, 0, Short.BYTES * line.length), line.result, 1);
        });
        return found;
    }

    private void addRights(Board board) {
        if (root == null) {
            root = board.copy();
        }
        root.castling |= board.castling;
        root.enPassant = root.enPassant == 0 ? board.enPassant : root.enPassant;
        root.chess960 |= board.chess960;
    }

    private void count(int line, Result result, long more) {
        if (RESULTS.length * line == games.length) {
            games = Arrays.copyOf(games, 2 * games.length);
        }
        games[RESULTS.length * line + result.ordinal()] += more;
    }

    void add(Continuations later) {
        if (later.root != null) {
            addRights(later.root);
        }
        for (int theirs = 0; theirs < later.size(); theirs++) {
            int line = lines.add(later.lines.bytes(), later.lines.start(theirs), later.lines.end(theirs));
            for (Result result : RESULTS) {
                count(line, result, later.games[RESULTS.length * theirs + result.ordinal()]);
            }
        }
    }

    /** The position, or null if no game reached it. */
    @Nullable
    Board root() {
        return root;
    }

    int size() {
        return lines.count();
    }

    /** A line's packed move at a ply counted from the position, or {@link #NO_MOVE}. */
    int move(int line, int ply) {
        int at = lines.start(line) + Short.BYTES * ply;
        return at < lines.end(line) ? lines.bytes()[at] << 8 | (lines.bytes()[at + 1] & 255) : NO_MOVE;
    }

    void addGamesTo(Score score, int line) {
        for (Result result : RESULTS) {
            score.add(result, games[RESULTS.length * line + result.ordinal()]);
        }
    }
}
