package io.plykit.chess.archive.format.indexed;

import io.plykit.chess.archive.Part;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.files.PositionedBytes;
import io.plykit.chess.archive.format.BlockFormat;
import io.plykit.chess.archive.format.EncodedBlock;
import io.plykit.chess.archive.format.StoredBlock;
import io.plykit.chess.archive.format.indexed.columns.Columns;
import io.plykit.chess.archive.format.indexed.moves.StoredLines;
import io.plykit.chess.archive.format.indexed.tags.StoredTags;
import io.plykit.chess.archive.text.Block;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The indexed level, as the container sees it. A group is one payload with a directory of its own. The six streams of
 * its frame are just that payload, cut to the sizes of its parts, so that a summary can count those without reading it.
 */
public final class IndexedFormat implements BlockFormat {
    private static final List<Part> PARTS_OF_STREAMS =
            List.of(Part.MOVES, Part.TAGS, Part.CLOCKS, Part.COMMENTS, Part.LAYOUT, Part.TEXT);

    @Override
    public int fullBytes() {
        return 4 << 20;
    }

    @Override
    public int fullMoves() {
        return UNLIMITED;
    }

    @Override
    public int fullPieces() {
        return Columns.MOST_PIECES;
    }

    @Override
    public long heapPerThread() {
        return 64L << 20;
    }

    @Override
    public EncodedBlock encode(Block block) throws IOException {
        var writer = new GroupWriter(block);
        byte[] payload = writer.write();
        Columns columns = open(payload, block.text.length);
        writer.check.run(columns);
        return new EncodedBlock(cut(payload, columns), writer.plies, writer.unreadable);
    }

    @Override
    public EncodedBlock encodeEdit(StoredBlock stored, Block original, Block edited) throws IOException {
        Columns old = open(stored);
        byte[] payload = TagValueEdit.payload(old, original, edited);
        if (payload == null) {
            return encode(edited);
        }
        var lines = new StoredLines(old, new StoredTags(old));
        long plies = 0;
        int unreadable = 0;
        for (int game = 0; game < old.games(); game++) {
            plies += lines.plies(game);
            unreadable += lines.isReadable(game) ? 0 : 1;
        }
        return new EncodedBlock(cut(payload, open(payload, edited.text.length)), plies, unreadable);
    }

    @Override
    public boolean isSmall(int textLength, int games) {
        return textLength < fullBytes() / 2 && games < fullPieces() / 2;
    }

    private static List<byte[]> cut(byte[] payload, Columns columns) {
        List<Columns.Size> sizes = columns.sizes();
        var streams = new ArrayList<byte[]>();
        int at = 0;
        for (Part part : PARTS_OF_STREAMS) {
            int start = at;
            for (Columns.Size size : sizes) {
                at += size.part() == part ? (int) size.bytes() : 0;
            }
            streams.add(Arrays.copyOfRange(payload, start, at));
        }
        return streams;
    }

    @Override
    public Block decode(List<byte[]> streams, int length) {
        var payload = new ByteArrayOutputStream();
        streams.forEach(payload::writeBytes);
        try {
            return new GroupText(open(payload.toByteArray(), length)).printAll();
        } catch (IOException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    @Override
    public Batch batch(StoredBlock block) throws IOException {
        return new IndexedBatch(open(block), block);
    }

    @Override
    public boolean hasColumns() {
        return true;
    }

    @Override
    public Map<String, Long> columnSizes(StoredBlock block) throws IOException {
        var sizes = new LinkedHashMap<String, Long>();
        open(block).sizes().forEach(size -> sizes.put(size.title(), size.bytes()));
        return sizes;
    }

    private static Columns open(byte[] payload, int textLength) throws IOException {
        return new Columns(PositionedBytes.of(payload), textLength, IOException::new);
    }

    private static Columns open(StoredBlock block) throws IOException {
        var columns = new Columns(block.payload(), block.textLength(), block::damaged);
        if (columns.games() != block.games()) {
            throw block.damaged("its directory has another number of games");
        }
        return columns;
    }
}
