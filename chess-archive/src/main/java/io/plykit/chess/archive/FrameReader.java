package io.plykit.chess.archive;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Reads an archive from front to back, and checks everything that can be checked without decoding a block. */
final class FrameReader implements BlockSource {
    private final InputStream in;
    private final Method method;
    private final long committed;
    private long position;
    private long blocks;
    private long games;
    private @Nullable Trailer trailer;

    private FrameReader(InputStream in, Header header, long position, long blocks, long games) {
        this.in = new BufferedInputStream(in);
        this.method = header.method();
        this.committed = header.committed();
        this.position = position;
        this.blocks = blocks;
        this.games = games;
    }

    static FrameReader fromStart(InputStream in) throws IOException {
        return new FrameReader(in, Header.parse(in.readNBytes(Header.SIZE)), Header.SIZE, 0, 0);
    }

    /** Reads from a block in the middle, which has so many blocks and games before it. */
    static FrameReader from(InputStream in, Header header, long position, long blocks, long games) {
        return new FrameReader(in, header, position, blocks, games);
    }

    @Override
    public @Nullable StoredBlock next() throws IOException {
        while (trailer == null || position < committed) {
            byte[] frame = frame();
            BlockHeader header = BlockHeader.parse(frame);
            long[] index = Frame.read(frame, Frame.INDEX, 1);
            if (header != null && header.number() == blocks + 1 && header.gamesBefore() == games) {
                blocks++;
                games += header.games();
                trailer = null;
                return new StoredBlock(header, read((int) header.payloadSize()));
            } else if (index != null) {
                endSegment(index[0]);
            } else if (isAtEnd()) {
                throw ArchiveException.damaged("the archive is cut short " + place());
            } else {
                throw frameFault(frame.length > 3 ? frame[3] : 0);
            }
        }
        return null;
    }

    /** The games in the blocks so far. */
    long games() {
        return games;
    }

    /** Once the blocks are read: refuses anything after the end but an append that was never completed. */
    Summary finish() throws IOException {
        byte[] rest = in.readNBytes(Header.SIZE);
        if (trailer == null || (rest.length > 0 && (committed == 0 || Header.hasMagic(rest)))) {
            throw ArchiveException.damaged("there are other bytes after the archive's end, " + place());
        }
        return new Summary(method.level, trailer.totals(), position);
    }

    private void endSegment(long entries) throws IOException {
        var checksum = new CRC32C();
        for (long left = entries * Trailer.ENTRY; left > 0; left -= 1 << 16) {
            byte[] part = read((int) Math.min(left, 1 << 16));
            if (part.length == 0) {
                throw indexFault();
            }
            checksum.update(part);
        }
        long offset = position;
        trailer = Trailer.parse(frame());
        if (trailer == null
                || trailer.offset() != offset
                || trailer.indexChecksum() != checksum.getValue()
                || trailer.totals().get(Totals.BLOCKS) != blocks
                || trailer.totals().get(Totals.GAMES) != games) {
            throw indexFault();
        }
    }

    private ArchiveException frameFault(int kind) {
        String block = "block " + (blocks + 1);
        return switch (kind) {
            case Frame.INDEX -> indexFault();
            case Frame.BLOCK -> ArchiveException.damaged(block + " is damaged or missing");
            default -> ArchiveException.damaged(block + ", or the index " + place() + ", is damaged");
        };
    }

    private ArchiveException indexFault() {
        return ArchiveException.damaged("the index " + place() + " is damaged or cut short");
    }

    private String place() {
        return blocks == 0 ? "before block 1" : "after block " + blocks;
    }

    /** The next frame if one seems to start here, or else a few bytes that no frame parses from. */
    private byte[] frame() throws IOException {
        byte[] start = read(Frame.START);
        byte[] rest = read(Math.max(Frame.size(start) - Frame.START, 0));
        byte[] frame = Arrays.copyOf(start, start.length + rest.length);
        System.arraycopy(rest, 0, frame, start.length, rest.length);
        return frame;
    }

    private boolean isAtEnd() throws IOException {
        return in.read() < 0;
    }

    private byte[] read(int count) throws IOException {
        byte[] bytes = in.readNBytes(count);
        position += bytes.length;
        return bytes;
    }
}
