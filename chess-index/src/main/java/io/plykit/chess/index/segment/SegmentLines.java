package io.plykit.chess.index.segment;

import io.plykit.chess.Game;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.archive.batch.PositionGoal;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.files.PositionedBytes;
import io.plykit.chess.archive.format.indexed.moves.CodedLines;
import io.plykit.chess.archive.format.indexed.moves.DecodedLine;
import io.plykit.chess.archive.format.indexed.moves.MoveDecoder;
import io.plykit.chess.archive.format.indexed.moves.MoveModel;
import io.plykit.chess.archive.format.indexed.moves.StoredLines;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.index.storage.ByteSink;
import io.plykit.chess.index.storage.CheckedBytes;
import io.plykit.chess.index.storage.DamagedIndexException;
import io.plykit.chess.index.storage.PackedNumbers;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Reads single games' main lines from the archive, without decoding their blocks. It belongs to one thread, and is
 * quickest when games are asked for in order.
 *
 * <p>A block's codes lie one after the other, uncompressed. The segment has each code's size, and for each <em>run</em>
 * of 64 games in a block an entry of three ints: where its codes start in the block's payload, where they end, and their
 * CRC-32C. Games that this cannot serve are read through their block: those with a start of their own, those of a block
 * so small that its codes are compressed (its entries start at -1), and those whose codes fail the check.
 */
public final class SegmentLines {
    static final int RUN = 64;

    private static final int ENTRY = 3 * Integer.BYTES;

    /** How much is read at once where the games that are asked for lie close together. */
    private static final int READ_AHEAD = 1 << 16;

    private static final byte[] NOTHING = {};

    private final Segment segment;
    private final List<FramedBlock> blocks;
    private final BitSet setUp;
    private final PackedNumbers codeSizes;
    private final DecodedLine line;

    // The present block: its place in the segment, its first game and run there, and the games after it.
    private int block = -1;
    private int firstGame;
    private int firstRun;
    private int endGame;
    private @Nullable Batch batch;

    // The part of the block's payload that has been read.
    private byte[] buffer = NOTHING;
    private int bufferStart;

    // The run that was checked last, and a game of it with the place of its code in the buffer.
    private int checkedRun = -1;
    private int codeGame;
    private int codeStart;

    SegmentLines(Segment segment) {
        this.segment = segment;
        blocks = segment.blocks().blocks();
        setUp = segment.setUp();
        codeSizes = segment.packed(Section.CODE_SIZES);
        line = new DecodedLine(new Games());
    }

    /** A game's main line, at its start. There is one cursor, which this call moves. */
    public MainLine open(int game) throws IOException {
        if (game < firstGame) {
            block = -1;
            firstGame = 0;
            firstRun = 0;
            endGame = 0;
        }
        while (game >= endGame) {
            firstRun += (endGame - firstGame + RUN - 1) / RUN;
            firstGame = endGame;
            endGame += blocks.get(++block).games();
            batch = null;
            buffer = NOTHING;
            checkedRun = -1;
        }
        if (!setUp.get(game) && findCode(game)) {
            return line.open(game);
        } else if (batch == null) {
            batch = blocks.get(block).format().batch(blocks.get(block));
        }
        return batch.mainLine(game - firstGame);
    }

    private boolean findCode(int game) throws IOException {
        int run = firstRun + (game - firstGame) / RUN;
        if ((run != checkedRun || game < codeGame) && !readRun(run)) {
            return false;
        }
        for (; codeGame < game; codeGame++) {
            codeStart += codeSizes.get(codeGame);
        }
        return true;
    }

    private boolean readRun(int run) throws IOException {
        CheckedBytes bytes = segment.bytes();
        int entry = segment.start(Section.CODE_RUNS.ordinal()) + ENTRY * run;
        int start = bytes.getInt(entry);
        int end = bytes.getInt(entry + Integer.BYTES);
        PositionedBytes payload = blocks.get(block).payload();
        if (start < 0 || end < start || end > payload.size()) {
            return false;
        } else if (buffer.length == 0 || start < bufferStart || end > bufferStart + buffer.length) {
            boolean isClose = checkedRun >= firstRun && run == checkedRun + 1;
            int ahead = isClose ? (int) Math.min(READ_AHEAD, payload.size() - start) : 0;
            buffer = payload.read(start, Math.max(end - start, ahead));
            bufferStart = start;
        }
        checkedRun = -1;
        if (end > bufferStart + buffer.length
                || checksum(buffer, start - bufferStart, end - bufferStart)
                        != bytes.getInt(entry + 2 * Integer.BYTES)) {
            return false;
        }
        checkedRun = run;
        codeGame = firstGame + RUN * (run - firstRun);
        codeStart = start - bufferStart;
        return true;
    }

    private static int checksum(byte[] codes, int from, int to) {
        var crc = new CRC32C();
        crc.update(codes, from, to - from);
        return (int) crc.getValue();
    }

    /** Writes the entries of a block of so many games. */
    static void writeRuns(StoredLines lines, int games, ByteSink out) throws IOException {
        int offset = lines.codesOffset();
        for (int first = 0; first < games; first += RUN) {
            int start = lines.codeStart(first);
            int end = lines.codeStart(Math.min(first + RUN, games));
            out.addInt(offset < 0 ? -1 : offset + start);
            out.addInt(offset + end);
            out.addInt(checksum(lines.codes(), start, end));
        }
    }

    /** What the cursor asks about the game whose code has just been found. */
    private final class Games implements CodedLines {
        private final PackedNumbers plies = segment.plies();
        private final PackedNumbers nodes = segment.nodes();
        private final PackedNumbers promotingColors = segment.packed(Section.PROMOTING_COLORS);

        @Override
        public int plies(int game) {
            int count = plies.get(game);
            if (count < MoveModel.OPENINGS.depth(node(game)) || count > Game.MAX_PLIES) {
                throw new DamagedIndexException("a game cannot be as long as it says");
            }
            return count;
        }

        @Override
        public int node(int game) {
            return nodes.get(game);
        }

        @Override
        public boolean hasUsualStart(int game) {
            return true;
        }

        @Override
        public Board start(int game) {
            return StartPositions.standard();
        }

        @Override
        public void startCode(int game, MoveDecoder decoder) {
            decoder.startCode(buffer, codeStart, codeStart + codeSizes.get(game));
        }

        @Override
        public boolean mayHaveMaterial(int game, PositionGoal goal) {
            return true;
        }

        @Override
        public int promotingColors(int game) {
            return promotingColors.get(game);
        }

        /** These very bytes were decoded when the segment was made, so the fault is the index's. */
        @Override
        public IOException impossibleMove() {
            throw new DamagedIndexException("a game's code does not fit its entry");
        }
    }
}
