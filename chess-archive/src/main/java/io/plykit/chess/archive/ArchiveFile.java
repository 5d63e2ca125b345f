package io.plykit.chess.archive;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;

/**
 * An archive as it stood when it was opened, read by position. Threads may share it. It uses no channel, since one
 * reader's interrupt would close that for all.
 */
final class ArchiveFile {
    final Header header;
    final Trailer last;

    private final RandomAccessFile file;

    ArchiveFile(RandomAccessFile file) throws IOException {
        this.file = file;
        // An append records the length before it adds a byte, so a length read first is right if none is recorded.
        long length = file.length();
        header = Header.parse(read(0, Header.SIZE));
        long end = header.committed() == 0 ? length : header.committed();
        try {
            last = trailerEndingAt(end);
            if (Header.hasMagic(read(end, Header.SIZE))) {
                throw ArchiveException.damaged("another archive follows this one");
            }
        } catch (ArchiveException e) {
            throw diagnosis(e);
        }
    }

    /** Goes through the blocks, to name the place of the damage. */
    private ArchiveException diagnosis(ArchiveException symptom) throws IOException {
        FrameReader frames = FrameReader.fromStart(stream(0, Long.MAX_VALUE));
        for (StoredBlock block = frames.next(); block != null; ) {
            block = frames.next();
        }
        frames.finish();
        return symptom;
    }

    private Trailer trailerEndingAt(long end) throws IOException {
        byte[] lastByte = read(end - 1, 1);
        int size = lastByte.length == 0 ? 0 : lastByte[0] & 255;
        Trailer trailer = Trailer.parse(read(end - size, size));
        if (trailer == null
                || trailer.end() != end
                || trailer.start() > trailer.offset()
                || trailer.shortcut() >= end) {
            throw damagedIndex();
        }
        return trailer;
    }

    private static ArchiveException damagedIndex() {
        return ArchiveException.damaged("the index of the blocks is damaged");
    }

    /** The shortcut for the trailer of one more segment. */
    long nextShortcut() throws IOException {
        long wanted = (last.segment() + 1) & last.segment();
        Trailer trailer = last;
        while (trailer.segment() > wanted && trailer.shortcut() != 0) {
            trailer = trailerEndingAt(trailer.shortcut());
        }
        return wanted == 0 ? 0 : trailer.end();
    }

    /** The blocks from the one that has this game, which must exist. */
    FrameReader blocksFrom(long game) throws IOException {
        Trailer trailer = segmentOf(game);
        long low = 0;
        for (long high = trailer.blocks() - 1; low < high; ) {
            long middle = (low + high + 1) / 2;
            if (entry(trailer, middle).getLong(8) < game) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        long offset = entry(trailer, low).getLong(0);
        long blocksBefore = trailer.totals().get(Totals.BLOCKS) - trailer.blocks() + low;
        byte[] ahead = read(offset, Frame.LONGEST);
        BlockHeader block = BlockHeader.parse(Arrays.copyOf(ahead, Frame.size(ahead)));
        if (block == null || block.gamesBefore() >= game || block.gamesBefore() + block.games() < game) {
            throw ArchiveException.damaged("block " + (blocksBefore + 1) + " or its entry in the index is damaged");
        }
        return blocksAt(offset, blocksBefore, block.gamesBefore());
    }

    FrameReader blocksAt(long offset, long blocksBefore, long gamesBefore) {
        var snapshot = new Header(header.method(), last.end());
        return FrameReader.from(stream(offset, last.end()), snapshot, offset, blocksBefore, gamesBefore);
    }

    private Trailer segmentOf(long game) throws IOException {
        Trailer trailer = last;
        while (trailer.segment() > 1) {
            Trailer earlier = trailer.shortcut() == 0 ? Trailer.NONE : trailerEndingAt(trailer.shortcut());
            earlier = earlier.totals().get(Totals.GAMES) >= game ? earlier : trailerEndingAt(trailer.start());
            if (earlier.totals().get(Totals.GAMES) < game) {
                break;
            }
            trailer = earlier;
        }
        return trailer;
    }

    private ByteBuffer entry(Trailer trailer, long number) throws IOException {
        byte[] entry = read(trailer.indexStart() + number * Trailer.ENTRY, Trailer.ENTRY);
        if (entry.length < Trailer.ENTRY) {
            throw damagedIndex();
        }
        return ByteBuffer.wrap(entry);
    }

    private byte[] read(long position, int count) throws IOException {
        return position < 0 || position > file.length()
                ? new byte[0]
                : stream(position, Long.MAX_VALUE).readNBytes(count);
    }

    InputStream stream(long start, long end) {
        return new InputStream() {
            private long position = start;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 1 ? -1 : one[0] & 255;
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                Objects.checkFromIndexSize(offset, length, bytes.length);
                synchronized (file) {
                    file.seek(position);
                    int count = position < end ? file.read(bytes, offset, (int) Math.min(length, end - position)) : -1;
                    position += Math.max(count, 0);
                    return count;
                }
            }
        };
    }
}
