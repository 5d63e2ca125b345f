package io.plykit.chess.archive.container;

import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.files.PositionedBytes;
import io.plykit.chess.archive.format.ArchiveFaults;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Reads an archive's frames from front to back, and checks them. From a stream it also reads and checks each payload.
 * In a file it steps over the payloads, which are left to whoever wants them.
 */
public final class FrameReader implements BlockSource {
    private final InputStream in;
    private final @Nullable PositionedBytes file;
    private final Header header;
    private long position;
    private long blocks;
    private long games;

    /** The last frame that was read, if it is a trailer. */
    private @Nullable Trailer trailer;

    private boolean ended;
    private boolean strayBytes;

    private FrameReader(InputStream in, @Nullable PositionedBytes file, Header header, BlockPlace first) {
        this.in = in;
        this.file = file;
        this.header = header;
        position = first.offset();
        blocks = first.blocksBefore();
        games = first.gamesBefore();
    }

    public static FrameReader ofStream(InputStream archive) throws IOException {
        var in = new BufferedInputStream(archive);
        return new FrameReader(in, null, Header.parse(in.readNBytes(Header.SIZE)), BlockPlace.FIRST);
    }

    /** Reads from a block on, in bytes that end where the archive does. */
    static FrameReader ofFile(PositionedBytes file, PackingMethod method, BlockPlace first) throws IOException {
        var in = new BufferedInputStream(file.stream(first.offset()), Frame.LONGEST);
        return new FrameReader(in, file, new Header(method, file.size()), first);
    }

    public PackingMethod method() {
        return header.method();
    }

    /** How far into the archive it has read. */
    public long position() {
        return position;
    }

    /** The games in the blocks so far. */
    public long games() {
        return games;
    }

    @Override
    public @Nullable FramedBlock next() throws IOException {
        while (trailer == null || position < header.committed()) {
            byte[] frame = frame();
            BlockHeader block = BlockHeader.parse(frame);
            long[] index = Frame.read(frame, Frame.INDEX, 1);
            if (block != null && block.follows(blocks, games)) {
                blocks++;
                games += block.games();
                trailer = null;
                return new FramedBlock(block, payload(block));
            } else if (index != null) {
                endSegment(index[0]);
            } else if (in.read() < 0) {
                throw ArchiveFaults.damaged("the archive is cut short " + place());
            } else {
                throw frameFault(frame.length > 3 ? frame[3] : 0);
            }
        }
        if (!ended) {
            readPastEnd(trailer);
            ended = true;
        }
        return null;
    }

    private PositionedBytes payload(BlockHeader block) throws IOException {
        int size = (int) block.payloadSize();
        if (file == null) {
            byte[] payload = read(size);
            if (!block.matches(payload)) {
                throw block.faultOf(payload);
            }
            return PositionedBytes.of(payload);
        } else if (size > file.size() - position) {
            throw block.fault("cut short");
        }
        in.skipNBytes(size);
        position += size;
        return file.slice(position - size, size);
    }

    /** Only an archive that records its end may have bytes after it, and never another archive. */
    private void readPastEnd(Trailer last) throws IOException {
        in.mark(Header.SIZE);
        byte[] rest = in.readNBytes(Header.SIZE);
        in.reset();
        if (rest.length > 0 && (header.committed() == 0 || Header.hasMagic(rest))) {
            throw ArchiveFaults.damaged("there are other bytes after the archive's end, " + place());
        }
        strayBytes = rest.length > 0 && !UnfinishedAppend.isAllOf(in, last);
    }

    /** Reads on to the end, and says what the archive holds. */
    public Contents finish() throws IOException {
        while (!ended) {
            next();
        }
        return contents();
    }

    public boolean hasEnded() {
        return ended;
    }

    /** What the archive holds, once the reading {@link #hasEnded}. */
    public Contents contents() {
        return new Contents(header.method(), Objects.requireNonNull(trailer).totals(), 0, position);
    }

    /** Whether a stream that has been read to the archive's end goes on, with other than an unfinished append. */
    public boolean hasStrayBytes() {
        return strayBytes;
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
            case Frame.BLOCK -> ArchiveFaults.damaged(block + " is damaged or missing");
            default -> ArchiveFaults.damaged(block + ", or the index " + place() + ", is damaged");
        };
    }

    private ArchiveException indexFault() {
        return ArchiveFaults.damaged("the index " + place() + " is damaged or cut short");
    }

    private String place() {
        return blocks == 0 ? "before block 1" : "after block " + blocks;
    }

    private byte[] frame() throws IOException {
        byte[] frame = Frame.next(in);
        position += frame.length;
        return frame;
    }

    private byte[] read(int count) throws IOException {
        byte[] bytes = in.readNBytes(count);
        position += bytes.length;
        return bytes;
    }
}
