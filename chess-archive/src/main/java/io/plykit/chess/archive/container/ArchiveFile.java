package io.plykit.chess.archive.container;

import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.files.PositionedBytes;
import io.plykit.chess.archive.format.ArchiveFaults;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An archive as it stood when it was opened, read by position. Opening reads its two ends. Threads may share it. */
public final class ArchiveFile {
    public final Header header;
    public final Trailer last;

    private final PositionedBytes file;

    private ArchiveFile(PositionedBytes file) throws IOException {
        this.file = file;
        // An append records the length before it adds a byte, so a length read first is right if none is recorded.
        long length = file.size();
        header = Header.parse(file.read(0, Header.SIZE));
        long end = header.committed() == 0 ? length : header.committed();
        last = trailerEndingAt(end);
        if ((header.committed() == 0 && last.segment() > 1) || Header.hasMagic(file.read(end, Header.SIZE))) {
            throw ArchiveFaults.damaged("there are other bytes after the archive's end");
        }
    }

    /**
     * Opens an archive.
     *
     * @throws ArchiveException if either end is not as it must be; the message names the first damage in the file
     */
    public static ArchiveFile open(PositionedBytes file) throws IOException {
        try {
            return new ArchiveFile(file);
        } catch (ArchiveException symptom) {
            FrameReader.ofStream(file.stream(0)).finish();
            throw symptom;
        }
    }

    /** Returns null, without looking for the reason, unless the file is an archive with two sound ends. */
    public static @Nullable ArchiveFile openIfSound(PositionedBytes file) throws IOException {
        try {
            return Header.hasMagic(file.read(0, Header.SIZE)) ? new ArchiveFile(file) : null;
        } catch (ArchiveException e) {
            return null;
        }
    }

    public Contents contents() {
        return new Contents(header.method(), last.totals(), 0, last.end());
    }

    /** Whether the file goes on after the archive's end, with other than an unfinished append. */
    public boolean hasStrayBytes() throws IOException {
        boolean stray = !UnfinishedAppend.isAllOf(new BufferedInputStream(file.stream(last.end())), last);
        // An append that has been committed since the archive was opened has changed the header.
        return stray && Header.parse(file.read(0, Header.SIZE)).committed() == header.committed();
    }

    /** The blocks from the first on. */
    public FrameReader blocks() throws IOException {
        return blocksAt(BlockPlace.FIRST);
    }

    public FrameReader blocksAt(BlockPlace first) throws IOException {
        return FrameReader.ofFile(file.slice(0, last.end()), header.method(), first);
    }

    /** The blocks from the one that has this game, which must exist. */
    public FrameReader blocksFrom(long game) throws IOException {
        Trailer trailer = segmentOf(game);
        long low = 0;
        for (long high = trailer.blocks() - 1; low < high; ) {
            long middle = (low + high + 1) / 2;
            if (entry(trailer, middle).gamesBefore() < game) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        BlockPlace place = entry(trailer, low);
        BlockHeader block = BlockHeader.parse(Frame.at(file.read(place.offset(), Frame.LONGEST), 0));
        if (block == null || block.gamesBefore() >= game || block.gamesBefore() + block.games() < game) {
            throw ArchiveFaults.damaged(
                    "block " + (place.blocksBefore() + 1) + " or its entry in the index is damaged");
        }
        return blocksAt(new BlockPlace(place.offset(), place.blocksBefore(), block.gamesBefore()));
    }

    /** The place of every block, from the indexes alone. */
    public List<BlockPlace> places() throws IOException {
        var trailers = new ArrayDeque<>(List.of(last));
        while (trailers.getFirst().segment() > 1) {
            trailers.addFirst(trailerEndingAt(trailers.getFirst().start()));
        }
        var places = new ArrayList<BlockPlace>();
        for (Trailer trailer : trailers) {
            byte[] index = file.read(trailer.indexStart(), Math.toIntExact(trailer.blocks() * Trailer.ENTRY));
            if (Frame.checksum(index, index.length) != (int) trailer.indexChecksum()) {
                throw damagedIndex();
            }
            for (ByteBuffer entries = ByteBuffer.wrap(index); entries.hasRemaining(); ) {
                places.add(new BlockPlace(entries.getLong(), places.size(), entries.getLong()));
            }
        }
        return places;
    }

    /** The shortcut for the trailer of one more segment. */
    public long nextShortcut() throws IOException {
        long wanted = (last.segment() + 1) & last.segment();
        Trailer trailer = last;
        while (trailer.segment() > wanted && trailer.shortcut() != 0) {
            trailer = trailerEndingAt(trailer.shortcut());
        }
        return wanted == 0 ? 0 : trailer.end();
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

    private Trailer trailerEndingAt(long end) throws IOException {
        byte[] lastByte = file.read(end - 1, 1);
        int size = lastByte.length == 0 ? 0 : lastByte[0] & 255;
        Trailer trailer = Trailer.parse(file.read(end - size, size));
        if (trailer == null
                || trailer.end() != end
                || trailer.start() > trailer.indexStart()
                || trailer.shortcut() >= end) {
            throw damagedIndex();
        }
        return trailer;
    }

    /** The entry of a segment's block, counted from 0. */
    private BlockPlace entry(Trailer trailer, long block) throws IOException {
        ByteBuffer entry = ByteBuffer.wrap(file.read(trailer.indexStart() + block * Trailer.ENTRY, Trailer.ENTRY));
        if (entry.remaining() < Trailer.ENTRY) {
            throw damagedIndex();
        }
        return new BlockPlace(entry.getLong(), trailer.blocksBefore() + block, entry.getLong());
    }

    private static ArchiveException damagedIndex() {
        return ArchiveFaults.damaged("the index of the blocks is damaged");
    }
}
