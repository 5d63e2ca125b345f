package io.plykit.chess.archive.container.salvage;

import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.archive.container.BlockHeader;
import io.plykit.chess.archive.container.Frame;
import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.archive.container.Header;
import io.plykit.chess.archive.container.Totals;
import io.plykit.chess.archive.container.Trailer;
import io.plykit.chess.archive.container.UnfinishedAppend;
import io.plykit.chess.archive.files.FileBytes;
import io.plykit.chess.archive.files.PositionedBytes;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks for sound headers and frames at every byte of a file, which may be damaged and may hold several archives. The
 * games of each archive are numbered on from those of the archive before it.
 */
final class FrameSearch implements Closeable {
    /** What is known so far of one of the file's archives. */
    private static final class Found {
        final long start;
        final long gamesBefore;
        final Set<BlockHeader> recovered = new HashSet<>();
        long committed;
        long blocks;
        long games;

        /** The last frame that was found, if it is a trailer. */
        @Nullable
        Trailer trailer;

        /** Whether the archive has been seen to reach the end that its header records. */
        boolean ended;

        Found(long start, long gamesBefore) {
            this.start = start;
            this.gamesBefore = gamesBefore;
        }
    }

    private static final int WINDOW = 256;

    private final List<Long> cuts = new ArrayList<>();
    private InputStream in;
    private @Nullable FileBytes copy;
    private long position;
    private Found archive = new Found(0, 0);
    private int archives = 1;
    private boolean recognised;
    private boolean damaged;

    /** How many bytes have been read twice. It is bounded, so that false frames cannot make the search quadratic. */
    private long reread;

    FrameSearch(InputStream file) throws IOException {
        in = new BufferedInputStream(file, 1 << 16);
        readHeader();
    }

    boolean foundAnArchive() {
        return recognised;
    }

    boolean foundDamage() {
        return damaged || !isEndKnown();
    }

    boolean isEndKnown() {
        return archive.trailer != null && archive.trailer.end() >= archive.committed;
    }

    /** The last game that the frames so far tell of. */
    long lastKnownGame() {
        return archive.gamesBefore + archive.games;
    }

    int archives() {
        return archives;
    }

    /** The last known game of each archive that lacks its end and is followed by another. */
    List<Long> cuts() {
        return List.copyOf(cuts);
    }

    /** The next block whose payload passes its checksum, or null at the end. */
    @Nullable
    FramedBlock next() throws IOException {
        while (!endsInUnfinishedAppend() && skipToCandidate()) {
            byte[] ahead = peek(Frame.LONGEST);
            byte[] frame = Frame.at(ahead, 0);
            BlockHeader header = BlockHeader.parse(frame);
            Trailer trailer = Trailer.parse(frame);
            long[] index = Frame.read(frame, Frame.INDEX, 1);
            if (header != null) {
                take(frame.length);
                FramedBlock block = readBlock(header);
                if (block != null) {
                    return block;
                }
            } else if (index != null && index[0] <= archive.blocks && index[0] < 1 << 24) {
                take(frame.length);
                readIndex((int) index[0] * Trailer.ENTRY);
            } else if (trailer != null && trailer.totals().get(Totals.BLOCKS) >= archive.blocks) {
                damaged = true;
                readTrailer(trailer);
            } else if (Header.isSound(ahead)) {
                beginAnotherArchive();
                readHeader();
            } else {
                damaged = true;
                take(1);
            }
        }
        return null;
    }

    private void readHeader() throws IOException {
        byte[] bytes = peek(Header.SIZE);
        recognised |= Header.hasMagic(bytes);
        try {
            archive.committed = Header.parse(bytes).committed();
            take(Header.SIZE);
        } catch (ArchiveException e) {
            if (Header.isSound(bytes)) {
                throw e;
            }
            damaged = true;
        }
    }

    private void beginAnotherArchive() {
        damaged = true;
        if (recognised) {
            archives++;
            if (!isEndKnown()) {
                cuts.add(lastKnownGame());
            }
        }
        archive = new Found(position, lastKnownGame());
    }

    /** If bytes have gone missing from a block, the next one starts inside what its header claims. */
    private @Nullable FramedBlock readBlock(BlockHeader header) throws IOException {
        if (header.number() < archive.blocks + 1 || header.gamesBefore() < archive.games) {
            boolean repeated = archive.recovered.contains(header);
            if (repeated && !(archive.ended && header.number() == 1)) {
                damaged = true;
                return null;
            } else if (repeated || header.number() != archive.blocks || archive.trailer != null) {
                // The numbers start again, so the header of a joined archive has been lost.
                beginAnotherArchive();
            }
        }
        recognised = true;
        damaged |= !header.follows(archive.blocks, archive.games);
        archive.blocks = header.number();
        archive.games = header.gamesBefore() + header.games();
        archive.trailer = null;
        byte[] payload = peek((int) header.payloadSize());
        if (!header.matches(payload)) {
            searchAgain(payload.length);
            return null;
        }
        take(payload.length);
        archive.recovered.add(header);
        return new FramedBlock(header, PositionedBytes.of(payload));
    }

    private void readIndex(int size) throws IOException {
        byte[] ahead = peek(size + Frame.LONGEST);
        Trailer trailer = ahead.length > size ? Trailer.parse(Frame.at(ahead, size)) : null;
        if (trailer == null
                || (int) trailer.indexChecksum() != Frame.checksum(ahead, size)
                || trailer.totals().get(Totals.BLOCKS) < archive.blocks) {
            searchAgain(ahead.length);
            return;
        }
        take(size);
        damaged |=
                trailer.offset() != position - archive.start || trailer.totals().get(Totals.BLOCKS) > archive.blocks;
        readTrailer(trailer);
    }

    private void readTrailer(Trailer trailer) throws IOException {
        take(trailer.toBytes().length);
        recognised = true;
        archive.blocks = trailer.totals().get(Totals.BLOCKS);
        archive.games = trailer.totals().get(Totals.GAMES);
        archive.trailer = trailer;
    }

    /** Leaves so many bytes, which were not what a frame claimed, to be searched one by one. */
    private void searchAgain(int count) throws IOException {
        damaged = true;
        reread += count;
        take(reread > 2 * position + (64 << 20) ? count : 0);
    }

    /**
     * At an archive's recorded end, finds out whether all that is left is an append that was never committed, and so
     * is no part of it. That takes reading all of it, so it is first copied to a file that can be read again.
     */
    private boolean endsInUnfinishedAppend() throws IOException {
        Trailer last = archive.trailer;
        if (archive.ended || last == null || !isEndKnown()) {
            return false;
        }
        archive.ended = true;
        byte[] first = peek(1);
        if (archive.committed > 0 && first.length > 0 && first[0] == (byte) Frame.MARK) {
            FileBytes rest = FileBytes.temporaryCopy(in);
            close();
            copy = rest;
            in = new BufferedInputStream(rest.stream(0), 1 << 16);
            if (UnfinishedAppend.isAllOf(new BufferedInputStream(rest.stream(0)), last)) {
                return true;
            }
        }
        damaged |= first.length > 0;
        return false;
    }

    /** Goes to the next place where a frame or a header may start, and returns whether there is one. */
    private boolean skipToCandidate() throws IOException {
        for (byte[] ahead = peek(WINDOW + 1); ahead.length > 0; ahead = peek(WINDOW + 1)) {
            int limit = Math.min(ahead.length, WINDOW);
            byte[] padded = Arrays.copyOf(ahead, WINDOW + 1);
            int skipped = 0;
            while (skipped < limit && !isCandidate(padded[skipped], padded[skipped + 1])) {
                skipped++;
            }
            damaged |= skipped > 0;
            take(skipped);
            if (skipped < limit) {
                return true;
            }
        }
        return false;
    }

    private static boolean isCandidate(byte first, byte second) {
        return (first == (byte) Frame.MARK && second == 'P') || (first == 'P' && second == 'L');
    }

    private byte[] peek(int count) throws IOException {
        in.mark(count + 1);
        byte[] bytes = in.readNBytes(count);
        in.reset();
        return bytes;
    }

    /** Passes over bytes that have been peeked at. */
    private void take(int count) throws IOException {
        in.skipNBytes(count);
        position += count;
    }

    @Override
    public void close() throws IOException {
        if (copy != null) {
            copy.close();
        }
    }
}
