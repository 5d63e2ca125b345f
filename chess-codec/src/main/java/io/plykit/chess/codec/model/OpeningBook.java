package io.plykit.chess.codec.model;

import io.plykit.chess.bitboard.MoveGenerator;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * How often each move was played in well-known positions, counted apart for online and tournament games.
 *
 * <p>The top 16 bits of a position's hash pick a bucket. The directory has each bucket's offset into the records, and
 * one more for their end. A record is:
 *
 * <pre>
 * the next 24 bits of the hash | n | n times: the move's index, its online count, its tournament count
 * </pre>
 *
 * Each field but the first is a byte, and counts are in the form that {@link #count} reads.
 */
public final class OpeningBook {
    public static final int BUCKETS = 1 << 16;

    /** A game has left the book for good after this many unknown positions in a row. */
    private static final int PATIENCE = 4;

    private final int[] directory = new int[BUCKETS + 1];
    private final byte[] records;

    public OpeningBook(List<byte[]> sections) {
        ByteBuffer.wrap(sections.get(0)).asIntBuffer().get(directory);
        records = sections.get(1);
    }

    /** A count as a tiny floating-point number: five bits of exponent, and three of mantissa. */
    public static long count(int stored) {
        return stored < 8 ? stored : (8L + (stored & 7)) << ((stored >> 3) - 1);
    }

    /** Where the position's n is in the records, or -1. */
    private int find(long hash) {
        int bucket = (int) (hash >>> 48);
        int check = (int) (hash >>> 24) & 0xFFFFFF;
        int end = directory[bucket + 1];
        for (int at = directory[bucket]; at < end; at += 4 + 3 * byteAt(at + 3)) {
            if ((byteAt(at) << 16 | byteAt(at + 1) << 8 | byteAt(at + 2)) == check) {
                return at + 3;
            }
        }
        return -1;
    }

    private int byteAt(int at) {
        return records[at] & 255;
    }

    /**
     * Blends the book into a model's weights. Each kind of game gives its own estimate, in which the model counts as a
     * few more games, and the two are weighed by how well each has foretold this game so far.
     */
    final class Mixer {
        private final int gamesWorth;
        private final long[] online = new long[MoveGenerator.MAX_MOVES];
        private final long[] tournament = new long[MoveGenerator.MAX_MOVES];

        Mixer(int gamesWorth) {
            this.gamesWorth = gamesWorth;
        }

        boolean mix(Line line, long[] cumulative, int moves) {
            int record = line.outOfBook < PATIENCE && moves > 0 ? find(line.board.hash()) : -1;
            if (record < 0) {
                line.outOfBook++;
                return false;
            }
            line.outOfBook = 0;
            line.leftBook = line.ply;
            blend(record, line.online, cumulative, moves);
            return true;
        }

        private void blend(int record, long belief, long[] cumulative, int moves) {
            Arrays.fill(online, 0, moves, 0);
            Arrays.fill(tournament, 0, moves, 0);
            long onlineGames = gamesWorth;
            long tournamentGames = gamesWorth;
            for (int at = record + 1, end = at + 3 * byteAt(record); at < end && byteAt(at) < moves; at += 3) {
                online[byteAt(at)] = count(byteAt(at + 1)) << 20;
                tournament[byteAt(at)] = count(byteAt(at + 2)) << 20;
                onlineGames += count(byteAt(at + 1));
                tournamentGames += count(byteAt(at + 2));
            }
            long modelScale = ((long) gamesWorth << 52) / cumulative[moves];
            long onlineScale = (belief << 24) / onlineGames;
            long tournamentScale = ((65_536 - belief) << 24) / tournamentGames;
            long before = 0;
            for (int i = 0; i < moves; i++) {
                long modelled = (((cumulative[i + 1] - before) * modelScale) >> 32) + 1;
                before = cumulative[i + 1];
                online[i] = (((online[i] + modelled) * onlineScale) >> 26) + 1;
                tournament[i] = (((tournament[i] + modelled) * tournamentScale) >> 26) + 1;
                cumulative[i + 1] = cumulative[i] + online[i] + tournament[i];
            }
        }

        void observe(Line line, int index) {
            long belief = (online[index] << 16) / (online[index] + tournament[index]);
            line.online = (int) Math.max(1024, Math.min(belief, 65_536 - 1024));
        }
    }
}
