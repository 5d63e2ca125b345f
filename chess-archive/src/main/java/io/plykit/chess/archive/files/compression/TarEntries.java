package io.plykit.chess.archive.files.compression;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** The entries of a tar that may hold games, in order. */
final class TarEntries implements Container {
    /** The library takes a tar that stops between two entries, or within a header, for a whole one. */
    private static final class TarStream extends TarArchiveInputStream {
        boolean hasEndMark;

        TarStream(InputStream in) {
            // With larger blocks the library would skip bytes after the end unseen.
            super(in, 512, UTF_8.name());
        }

        @Override
        protected boolean isEOFRecord(byte @Nullable [] record) {
            hasEndMark |= record != null && super.isEOFRecord(record);
            return super.isEOFRecord(record);
        }
    }

    private final Decompressed in;
    private final TarStream tar;

    TarEntries(Decompressed in) {
        this.in = in;
        tar = new TarStream(in);
    }

    @Override
    public @Nullable Decompressed next() throws IOException {
        for (TarArchiveEntry entry; (entry = nextHeader()) != null; ) {
            if (!entry.isSymbolicLink() && !entry.isLink() && Container.mayHoldGames(entry.getName())) {
                return Decompressed.open(in.name() + " (" + entry.getName() + ")", new FilterInputStream(tar) {
                    @Override
                    public void close() {
                        // The next entry is in the same stream.
                    }
                });
            }
        }
        requireOnlyPadding();
        return null;
    }

    private @Nullable TarArchiveEntry nextHeader() throws IOException {
        TarArchiveEntry entry;
        try {
            entry = tar.getNextEntry();
        } catch (IOException e) {
            throw new IOException(in.name() + " is cut short or corrupt: an entry of the tar cannot be read", e);
        }
        if (entry == null ? !tar.hasEndMark : !entry.isCheckSumOK()) {
            throw new IOException(in.name() + " is cut short or corrupt: a header of the tar is missing or damaged");
        }
        return entry;
    }

    /** Reading to the very end also checks the checksum of any compression around the tar. */
    private void requireOnlyPadding() throws IOException {
        byte[] zeros = new byte[1 << 13];
        byte[] rest = new byte[zeros.length];
        while (in.read(rest) >= 0) {
            if (!Arrays.equals(rest, zeros)) {
                throw new IOException(in.name() + " goes on after the tar's end, as when several are joined together");
            }
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
