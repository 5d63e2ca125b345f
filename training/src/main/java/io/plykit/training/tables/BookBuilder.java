package io.plykit.training.tables;

import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.MoveGenerator;
import io.plykit.chess.codec.model.moves.OpeningBook;
import io.plykit.training.games.Corpus;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** Counts the moves played in positions that several games share, and writes them as an {@link OpeningBook}. */
public final class BookBuilder {
    private static final int DEEPEST = 40;
    private static final int FEWEST_GAMES = 5;

    private BookBuilder() {}

    public static List<byte[]> build(List<Corpus.Sample> games) {
        long[] plays = plays(games);
        Arrays.sort(plays);
        var records = new ByteArrayOutputStream();
        int[] ends = new int[OpeningBook.BUCKETS + 1];
        for (int from = 0, to = 0; from < plays.length; from = to) {
            while (to < plays.length && plays[to] >> 9 == plays[from] >> 9) {
                to++;
            }
            if (to - from >= FEWEST_GAMES) {
                write(records, plays, from, to);
                ends[(int) (plays[from] >> 33) + 1] = records.size();
            }
        }
        Arrays.parallelPrefix(ends, Math::max);
        ByteBuffer directory = ByteBuffer.allocate(4 * ends.length);
        directory.asIntBuffer().put(ends);
        return List.of(directory.array(), records.toByteArray());
    }

    /** Each early move as 40 bits of its position's hash, 8 of its index, and 1 that is set for a tournament game. */
    private static long[] plays(List<Corpus.Sample> games) {
        LongStream.Builder plays = LongStream.builder();
        var generator = new MoveGenerator();
        int[] legal = new int[MoveGenerator.MAX_MOVES];
        for (Corpus.Sample game : games) {
            Board board = game.start().copy();
            for (int ply = 0; ply < Math.min(game.moves().length, DEEPEST); ply++) {
                generator.generate(board).list(legal);
                int index = 0;
                while (legal[index] != game.moves()[ply]) {
                    index++;
                }
                plays.add(board.hash() >>> 24 << 9 | (long) Math.min(index, 255) << 1 | (game.online() ? 0 : 1));
                board.play(game.moves()[ply]);
            }
        }
        return plays.build().toArray();
    }

    private static void write(ByteArrayOutputStream records, long[] plays, int from, int to) {
        var entries = new ByteArrayOutputStream();
        for (int i = from; i < to; ) {
            long move = plays[i] >> 1;
            int[] counts = new int[2];
            for (; i < to && plays[i] >> 1 == move; i++) {
                counts[(int) plays[i] & 1]++;
            }
            entries.write((int) move);
            entries.write(stored(counts[0]));
            entries.write(stored(counts[1]));
        }
        for (int shift = 25; shift >= 9; shift -= 8) {
            records.write((int) (plays[from] >> shift));
        }
        records.write(entries.size() / 3);
        records.writeBytes(entries.toByteArray());
    }

    private static int stored(int count) {
        int stored = 0;
        while (OpeningBook.count(stored) + OpeningBook.count(stored + 1) < 2L * count) {
            stored++;
        }
        return stored;
    }
}
