package io.plykit.chess.archive;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Looks for sound frames at every byte of an archive, and keeps account of the games between them. */
final class Salvager implements BlockSource {
    private final BufferedInputStream in;
    private final List<Salvage.Loss> losses = new ArrayList<>();
    private long position;
    private long committed;
    private boolean damaged;
    private boolean recognised;
    private boolean endKnown;
    private long lastBlock;
    private long knownGames;
    private long indexChecksum;

    /** How many bytes have been read twice. It is bounded, so that false frames cannot make the search quadratic. */
    private long reread;

    Salvager(InputStream archive) {
        in = new BufferedInputStream(archive, 1 << 16);
    }

    Salvage salvage(int threads, OutputStream out) throws IOException {
        readHeader();
        long recovered = 0;
        long games = 0;
        long blocks = 0;
        try (var decodedBlocks = new DecodedBlocks(this, threads)) {
            for (StoredBlock.Decoded decoded; (decoded = nextSound(decodedBlocks)) != null; ) {
                lose(games, decoded.header().gamesBefore());
                out.write(decoded.block().text.array, 0, decoded.block().text.length);
                recovered += decoded.header().games();
                games = decoded.header().gamesBefore() + decoded.header().games();
                blocks++;
            }
        }
        out.flush();
        if (!recognised) {
            throw new ArchiveException("this is not a plykit archive", false);
        }
        lose(games, knownGames);
        endKnown &= position >= committed;
        return new Salvage(damaged || !endKnown || blocks < lastBlock, recovered, losses, knownGames, endKnown);
    }

    private void readHeader() throws IOException {
        byte[] bytes = peek(Header.SIZE);
        recognised = Header.hasMagic(bytes);
        try {
            committed = Header.parse(bytes).committed();
            take(Header.SIZE);
        } catch (ArchiveException e) {
            if (recognised && !e.isDamage()) {
                throw e;
            }
            damaged = true;
        }
    }

    private StoredBlock.@Nullable Decoded nextSound(DecodedBlocks blocks) throws IOException {
        while (true) {
            try {
                return blocks.next();
            } catch (ArchiveException e) {
                damaged = true;
            }
        }
    }

    private void lose(long after, long last) {
        if (last > after) {
            losses.add(new Salvage.Loss(after + 1, last));
        }
    }

    @Override
    public @Nullable StoredBlock next() throws IOException {
        while (!(endKnown && committed > 0 && position >= committed) && seekMark()) {
            byte[] ahead = peek(Frame.LONGEST);
            byte[] frame = Arrays.copyOf(ahead, Frame.size(ahead));
            BlockHeader header = BlockHeader.parse(frame);
            Trailer trailer = Trailer.parse(frame);
            long[] index = Frame.read(frame, Frame.INDEX, 1);
            if (header != null && header.number() > lastBlock) {
                take(frame.length);
                StoredBlock block = block(header);
                if (block != null) {
                    return block;
                }
            } else if (trailer != null && trailer.totals().get(Totals.BLOCKS) >= lastBlock) {
                damaged |= trailer.offset() != position || trailer.indexChecksum() != indexChecksum;
                take(frame.length);
                saw(trailer.totals().get(Totals.BLOCKS), trailer.totals().get(Totals.GAMES), true);
            } else if (index != null && index[0] <= lastBlock && index[0] < 1 << 24) {
                take(frame.length);
                var checksum = new CRC32C();
                checksum.update(take((int) index[0] * Trailer.ENTRY));
                indexChecksum = checksum.getValue();
                endKnown = false;
            } else {
                damaged = true;
                take(1);
            }
        }
        return null;
    }

    private void saw(long blocks, long games, boolean end) {
        recognised = true;
        lastBlock = blocks;
        knownGames = games;
        endKnown = end;
    }

    /** If bytes have gone missing from a block, the next one starts inside what its header claims. */
    private @Nullable StoredBlock block(BlockHeader header) throws IOException {
        saw(header.number(), header.gamesBefore() + header.games(), false);
        byte[] payload = peek((int) header.payloadSize());
        try {
            var block = new StoredBlock(header, payload);
            take(payload.length);
            return block;
        } catch (ArchiveException e) {
            damaged = true;
            reread += payload.length;
            take(reread > 2 * position + (64 << 20) ? payload.length : 0);
            return null;
        }
    }

    private boolean seekMark() throws IOException {
        for (byte[] ahead = peek(256); ahead.length > 0; ahead = peek(256)) {
            int skipped = 0;
            while (skipped < ahead.length && ahead[skipped] != (byte) Frame.MARK) {
                skipped++;
            }
            damaged |= take(skipped).length > 0;
            if (skipped < ahead.length) {
                return true;
            }
        }
        return false;
    }

    private byte[] peek(int count) throws IOException {
        in.mark(count + 1);
        byte[] bytes = in.readNBytes(count);
        in.reset();
        return bytes;
    }

    private byte[] take(int count) throws IOException {
        byte[] bytes = in.readNBytes(count);
        position += bytes.length;
        return bytes;
    }
}
