package io.plykit.chess.codec.model.moves;

import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.codec.entropy.Coder;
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

    static final int UNKNOWN = -1;

    /** A game has left the book for good after this many unknown positions in a row. */
    private static final int MISSES_TO_LEAVE = 4;

    private static final long[] COUNTS = new long[256];

    static {
        for (int stored = 0; stored < COUNTS.length; stored++) {
            COUNTS[stored] = stored < 8 ? stored : (8L + (stored & 7)) << ((stored >> 3) - 1);
        }
    }

    private final int[] directory = new int[BUCKETS + 1];
    private final byte[] records;

    public OpeningBook(List<byte[]> sections) {
        ByteBuffer.wrap(sections.get(0)).asIntBuffer().get(directory);
        records = sections.get(1);
    }

    /** A count as a tiny floating-point number: five bits of exponent, and three of mantissa. */
    public static long count(int stored) {
        return COUNTS[stored & 255];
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

    /** Finds the line's position, unless the line has left the book for good. */
    private int lookUp(Line line) {
        int record = line.outOfBook < MISSES_TO_LEAVE ? find(line.board.hash()) : -1;
        line.outOfBook = record < 0 ? line.outOfBook + 1 : 0;
        line.leftBook = record < 0 ? line.leftBook : line.ply;
        return record;
    }

    /** How many games the book has seen in the line's position. */
    long games(Line line) {
        int record = line.outOfBook < MISSES_TO_LEAVE ? find(line.board.hash()) : -1;
        long games = 0;
        for (int i = 0; record >= 0 && i < byteAt(record); i++) {
            games += count(byteAt(record + 2 + 3 * i)) + count(byteAt(record + 3 + 3 * i));
        }
        return games;
    }

    /** The share of the online games in two weights, out of 2^16, kept away from certainty. */
    private static int belief(long online, long tournament) {
        return (int) Math.max(1024, Math.min((online << 16) / (online + tournament), 65_536 - 1024));
    }

    /** Codes a move as one of the book's, or says that it is none of them. That needs no model, and so it is quick. */
    final class Chooser {
        /** Rarer positions say less than a model does. */
        private static final int FEWEST_GAMES = 8;

        private final int[] legal = new int[MoveGenerator.MAX_MOVES];
        private final long[] cumulative = new long[258];

        /** The games of each kind that played one of the entries before this one. */
        private final long[] online = new long[258];

        private final long[] tournament = new long[258];

        /** The sum of the bytes that {@link #prefetch} has read. Storing it keeps the JIT from dropping those reads. */
        @SuppressWarnings("UnusedVariable")
        private int prefetched;

        /**
         * Reads both ends of each position's bucket into the cache. These reads do not depend on each other, so together
         * they wait for memory about as long as one lookup would.
         */
        void prefetch(long[] hashes, int count) {
            for (int i = 0; i < count; i++) {
                int bucket = (int) (hashes[i] >>> 48);
                int first = Math.min(directory[bucket], records.length - 1);
                int last = Math.max(directory[bucket + 1] - 1, 0);
                prefetched += records[first] + records[last];
            }
        }

        /** Returns the move, or {@link #UNKNOWN}. */
        int code(Coder coder, Line line, int move) {
            int record = lookUp(line);
            if (record < 0) {
                line.outOfBook++;
                return UNKNOWN;
            }
            int entries = byteAt(record);
            int given = coder.decodes() ? -1 : line.legal.indexOf(move);
            int index = entries;
            for (int i = 0, at = record + 1; i < entries; i++, at += 3) {
                online[i + 1] = online[i] + count(byteAt(at + 1));
                tournament[i + 1] = tournament[i] + count(byteAt(at + 2));
                index = byteAt(at) == given && move != Moves.NULL ? i : index;
            }
            if (online[entries] + tournament[entries] < FEWEST_GAMES) {
                line.outOfBook++;
                return UNKNOWN;
            }
            index = choose(coder, line, index, entries);
            if (index == entries) {
                return UNKNOWN;
            } else if (!coder.decodes()) {
                return move;
            } else if (byteAt(record + 1 + 3 * index) >= line.legal.list(legal)) {
                throw new IllegalArgumentException("it holds a move that is not legal");
            }
            return legal[byteAt(record + 1 + 3 * index)];
        }

        /**
         * Codes one of the book's entries, or that the move is none of them. Online and tournament counts are each
         * smoothed with three games that follow both kinds. For moves outside the book, the online counts get three
         * more games and the tournament counts one.
         */
        private int choose(Coder coder, Line line, int given, int entries) {
            long games = online[entries] + tournament[entries];
            long perOnline = ((long) line.online << 20) / (online[entries] + 3 + 3);
            long perTournament = ((65_536L - line.online) << 20) / (tournament[entries] + 3 + 1);
            long pooledOnline = 3 * perOnline / games + 1;
            long pooled = pooledOnline + 3 * perTournament / games + 1;
            for (int i = 1; i <= entries; i++) {
                cumulative[i] = online[i] * (perOnline + pooled) + tournament[i] * (perTournament + pooled);
            }
            cumulative[entries + 1] = cumulative[entries] + 3 * perOnline + perTournament;
            int index = coder.choose(given, cumulative, entries + 1);
            long onlineWeight = index == entries
                    ? 3 * perOnline
                    : (online[index + 1] - online[index]) * (perOnline + pooledOnline)
                            + (tournament[index + 1] - tournament[index]) * pooledOnline;
            line.online = belief(onlineWeight, cumulative[index + 1] - cumulative[index] - onlineWeight);
            return index;
        }
    }

    /**
     * Blends the book into a model's weights. Each kind of game gives its own estimate, in which the model counts as a
     * few more games, and the two are weighed by how well each has foretold this game so far.
     */
    final class Blender {
        private final int modelGames;
        private final long[] online = new long[MoveGenerator.MAX_MOVES];
        private final long[] tournament = new long[MoveGenerator.MAX_MOVES];

        Blender(int modelGames) {
            this.modelGames = modelGames;
        }

        boolean mix(Line line, long[] cumulative, int moves) {
            int record = lookUp(line);
            if (record < 0 || moves == 0) {
                return false;
            }
            blend(record, line.online, cumulative, moves);
            return true;
        }

        private void blend(int record, long belief, long[] cumulative, int moves) {
            Arrays.fill(online, 0, moves, 0);
            Arrays.fill(tournament, 0, moves, 0);
            long onlineGames = modelGames;
            long tournamentGames = modelGames;
            for (int at = record + 1, end = at + 3 * byteAt(record); at < end && byteAt(at) < moves; at += 3) {
                online[byteAt(at)] = count(byteAt(at + 1)) << 20;
                tournament[byteAt(at)] = count(byteAt(at + 2)) << 20;
                onlineGames += count(byteAt(at + 1));
                tournamentGames += count(byteAt(at + 2));
            }
            long modelScale = ((long) modelGames << 52) / cumulative[moves];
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
            line.online = belief(online[index], tournament[index]);
        }
    }
}
