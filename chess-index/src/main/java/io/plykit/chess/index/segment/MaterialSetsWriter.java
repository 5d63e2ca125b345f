package io.plykit.chess.index.segment;

import io.plykit.chess.archive.batch.DistinctValues;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.index.storage.ByteSink;
import io.plykit.chess.index.storage.SetsByKey;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Writes {@link MaterialSets}. Here a material is a long: the pieces in its high half, then the pawns, and in its lowest
 * bit whether it is lasting.
 */
final class MaterialSetsWriter {
    /** With no more men than this, the king among them, every count fits in four bits. */
    private static final int MOST_MEN = 16;

    private static final long NONE = -1;

    private final DistinctValues materials = new DistinctValues();
    private final ByteBuffer asBytes = ByteBuffer.allocate(Long.BYTES);
    private final SetsByKey sets = new SetsByKey();
    private int game;
    private long material = NONE;

    /** The material before the present one, if it was passing and a capture alone ended it. */
    private long tradedAway = NONE;

    /** The men and the pawns together. Every capture and every promotion lowers it. */
    private int weight = -1;

    /** Whether a game that starts so can be added. */
    static boolean fits(Board start) {
        return Long.bitCount(start.ours) <= MOST_MEN && Long.bitCount(start.theirs) <= MOST_MEN;
    }

    /** Adds the next position of the present game. */
    void add(Board board) {
        int now = Long.bitCount(board.occupied()) + Long.bitCount(board.pawns);
        if (now == weight) {
            material |= 1;
            return;
        }
        weight = now;
        long white = board.flip == 0 ? board.ours : board.theirs;
        long black = board.occupied() ^ white;
        long pawns = Long.bitCount(board.pawns & white) | Long.bitCount(board.pawns & black) << 4;
        long next = (pieces(board, white) | pieces(board, black) << 16) << Integer.SIZE | pawns << 1;
        // A capture lowers one count by one. A promotion changes two.
        finishMaterial(Long.bitCount((material & ~1) - next) == 1);
        material = next;
    }

    private static long pieces(Board board, long side) {
        return Long.bitCount(board.knights & side)
                | Long.bitCount(board.bishops & side) << 4
                | Long.bitCount(board.rooks & side) << 8
                | Long.bitCount(board.queens & side) << 12;
    }

    private void finishMaterial(boolean byCaptureAlone) {
        boolean isLasting = (material & 1) != 0;
        if (!isLasting) {
            addIfAny(tradedAway);
        }
        tradedAway = !isLasting && byCaptureAlone ? material : NONE;
        if (tradedAway == NONE) {
            addIfAny(material);
        }
    }

    private void addIfAny(long key) {
        if (key != NONE) {
            sets.add(idOf(key), game);
        }
    }

    private int idOf(long key) {
        return materials.add(asBytes.putLong(0, key).array(), 0, Long.BYTES);
    }

    /** Ends the present game, even if it had no positions. */
    void finishGame() {
        material |= 1;
        finishMaterial(false);
        material = NONE;
        weight = -1;
        game++;
    }

    void writeTo(ByteSink out) {
        sets.sort(materials.count());
        long[] keys = new long[materials.count()];
        ByteBuffer.wrap(materials.bytes()).asLongBuffer().get(keys);
        Arrays.sort(keys);
        int[] firstKeys = IntStream.rangeClosed(0, keys.length)
                .filter(i -> i == 0 || i == keys.length || keys[i] >> Integer.SIZE != keys[i - 1] >> Integer.SIZE)
                .toArray();
        int groups = firstKeys.length - 1;
        out.addInt(groups);
        for (int group = 0; group < groups; group++) {
            out.addInt((int) (keys[firstKeys[group]] >> Integer.SIZE));
        }
        int starts = out.reserve(Integer.BYTES * groups);
        for (int group = 0; group < groups; group++) {
            out.setInt(starts + Integer.BYTES * group, out.size());
            writeGroup(Arrays.copyOfRange(keys, firstKeys[group], firstKeys[group + 1]), out);
        }
    }

    private void writeGroup(long[] keys, ByteSink out) {
        out.addChar(keys.length);
        int entries = out.size();
        for (long key : keys) {
            out.addByte((int) key >> 1);
            out.addChar(0);
        }
        for (int i = 0; i < keys.length; i++) {
            int length = sets.write(idOf(keys[i]), game, out);
            out.setChar(entries + MaterialSets.ENTRY * i + 1, length | (int) (keys[i] & 1) * MaterialSets.LASTING);
        }
    }
}
