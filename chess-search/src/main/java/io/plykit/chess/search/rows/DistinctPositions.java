package io.plykit.chess.search.rows;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.search.scan.Scan;
import io.plykit.chess.search.spill.KeyBuckets;
import io.plykit.chess.search.spill.KeySums;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the first row of each position. While the positions fit in memory, rows are handed on as they come. The rest
 * take a second pass over the same rows: the first only deals their positions into buckets, from which the first row of
 * each is found.
 *
 * <p>A position is known by a hash of 88 bits, so that among a billion no two are likely to be taken for one. In the
 * buckets, 64 bits are the key, and the value has the other 24 above the row's number.
 */
final class DistinctPositions implements Closeable {
    private static final int ROW_BITS = 40;
    private static final long ROW_MASK = (1L << ROW_BITS) - 1;

    private final long memory;
    private final KeyBuckets buckets;

    /** Null once it has outgrown the memory. */
    private @Nullable KeySums seen = new KeySums(1 << 11);

    /** The rows that the first pass has judged. Those that it has not are numbered from 1. */
    private long judgedRows;

    private long waitingRows;

    /** A bit for each waiting row, which is set if it is a position's first. */
    private long[] isFirst = {};

    private long rowsOfSecondPass;

    DistinctPositions(long memory) {
        this.memory = memory;
        buckets = new KeyBuckets(memory / 4);
    }

    /** Two hashes for each row of these games. Any thread may call it. */
    static long[] hashesOf(List<GameRows> games) {
        long[] hashes = new long[2 * games.stream().mapToInt(GameRows::count).sum()];
        var board = new Board();
        int at = 0;
        for (GameRows game : games) {
            LineFacts line = Objects.requireNonNull(game.line);
            board.set(line.start);
            for (int ply = 0; ply < game.endPly; board.play(line.moves[ply++])) {
                if (ply >= game.firstPly) {
                    hashes[at++] = board.hash();
                    hashes[at++] = secondHash(board) & ~ROW_MASK;
                }
            }
        }
        return hashes;
    }

    /** It takes the board's facts in other combinations than {@link Board#hash}, and mixes them by another number. */
    private static long secondHash(Board board) {
        long hash = mix(board.castling | board.enPassant, board.theirs);
        hash = mix(hash, board.knights | board.rooks | board.kings);
        hash = mix(hash, board.bishops | board.rooks);
        hash = mix(hash, board.queens | board.kings);
        return mix(hash + board.flip, board.ours);
    }

    private static long mix(long hash, long value) {
        long mixed = (Long.rotateLeft(hash, 29) ^ value) * 0xD6E8FEB86659FD93L;
        return (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
    }

    /** Takes the next games with their {@link #hashesOf hashes}, and hands on the rows that it can judge already. */
    void firstPass(List<GameRows> games, long[] hashes, Scan.Sink<GameRows> sink) throws IOException {
        int at = 0;
        for (GameRows game : games) {
            KeySums known = seen;
            if (known != null && known.wouldOutgrow(memory, game.count())) {
                moveToBuckets(known);
            } else if (known != null) {
                int first = at;
                keep(game, row -> known.add(hashes[first + 2 * row], tagIn(hashes[first + 2 * row + 1]), 1), sink);
                judgedRows += game.count();
            }
            for (int row = 0; seen == null && row < game.count(); row++) {
                buckets.add(hashes[at + 2 * row], hashes[at + 2 * row + 1] | ++waitingRows);
            }
            at += 2 * game.count();
        }
    }

    private static int tagIn(long value) {
        return (int) (value >>> ROW_BITS);
    }

    /** The positions so far go in as those of row 0, which is none. */
    private void moveToBuckets(KeySums known) throws IOException {
        seen = null;
        known.forEachFrom(1, (key, tag, times) -> buckets.add(key, (long) tag << ROW_BITS));
    }

    boolean needsSecondPass() {
        return waitingRows > 0;
    }

    /** Finds the first of the waiting rows for each position. A bucket has them in their order. */
    void endFirstPass(Scan scan) throws IOException {
        isFirst = new long[Math.toIntExact(waitingRows / Long.SIZE + 1)];
        buckets.forEachBucket(scan.threads(), DistinctPositions::firstRowsIn, rows -> {
            scan.checkCancelled();
            for (long row : rows) {
                isFirst[(int) (row / Long.SIZE)] |= 1L << row;
            }
        });
    }

    private static long[] firstRowsIn(KeyBuckets.Bucket bucket) throws IOException {
        var positions = new KeySums(bucket.size());
        LongStream.Builder rows = LongStream.builder();
        bucket.forEach((key, value) -> {
            if (positions.add(key, tagIn(value), 1)) {
                rows.add(value & ROW_MASK);
            }
        });
        return rows.build().toArray();
    }

    /** Takes the same games again, and hands on the rows that the first pass could not. */
    void secondPass(List<GameRows> games, Scan.Sink<GameRows> sink) throws IOException {
        for (GameRows game : games) {
            long first = rowsOfSecondPass - judgedRows + 1;
            rowsOfSecondPass += game.count();
            if (rowsOfSecondPass > judgedRows + waitingRows) {
                throw new IOException("the games changed while they were read");
            } else if (first > 0) {
                keep(game, row -> (isFirst[(int) ((first + row) / Long.SIZE)] >>> (first + row) & 1) != 0, sink);
            }
        }
    }

    /** Hands on each run of a game's rows that pass a test, which sees each row once and in order. */
    private static void keep(GameRows game, IntPredicate test, Scan.Sink<GameRows> sink) throws IOException {
        for (int from = 0, row = 0; row <= game.count(); row++) {
            if (row == game.count() || !test.test(row)) {
                if (from < row) {
                    sink.accept(game.slice(from, row));
                }
                from = row + 1;
            }
        }
    }

    @Override
    public void close() throws IOException {
        buckets.close();
    }
}
