package io.plykit.chess.archive.files.compression;

import io.plykit.chess.archive.files.BulkInputStream;
import io.plykit.chess.archive.files.PositionedBytes;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * The entries of a zip that may hold games, in order. They are found by the directory at the zip's end, since a zip that is cut
 * between two entries looks whole from the front.
 */
final class ZipEntries implements Container {
    /** A zip that could have been split over several disks has a signature this long before its first entry. */
    private static final int SPLIT_SIGNATURE = 4;

    private final String name;
    private final Closeable owner;
    private final ZipFile zip;
    private final Iterator<ZipArchiveEntry> entries;

    /**
     * Reads the zip's directory.
     *
     * @throws IOException if the zip is damaged
     */
    ZipEntries(String name, PositionedBytes file, Closeable owner) throws IOException {
        this.owner = owner;
        this.name = name;
        try {
            zip = ZipFile.builder()
                    .setSeekableByteChannel(new PositionedChannel(file))
                    .get();
        } catch (IOException e) {
            throw new IOException(name + " is cut short or corrupt: the zip's directory cannot be read", e);
        }
        List<ZipArchiveEntry> texts = Collections.list(zip.getEntries()).stream()
                .filter(entry -> Container.mayHoldGames(entry.getName()) && !entry.isUnixSymlink())
                .toList();
        if (zip.getFirstLocalFileHeaderOffset() > SPLIT_SIGNATURE) {
            zip.close();
            throw new IOException(name + " is several zips joined together");
        }
        entries = texts.iterator();
    }

    @Override
    public @Nullable Decompressed next() throws IOException {
        if (!entries.hasNext()) {
            return null;
        }
        ZipArchiveEntry entry = entries.next();
        String place = name + " (" + entry.getName() + ")";
        if (!zip.canReadEntryData(entry)) {
            boolean encrypted = entry.getGeneralPurposeBit().usesEncryption();
            throw new IOException(place + (encrypted ? " is encrypted" : " is zipped by a method that plykit lacks")
                    + "; unzip it first");
        }
        return Decompressed.open(place, checked(entry, zip.getInputStream(entry)));
    }

    /** The library leaves an entry's checksum to its caller. */
    private static InputStream checked(ZipArchiveEntry entry, InputStream in) {
        return new BulkInputStream() {
            private final CRC32 checksum = new CRC32();

            @Override
            protected int readSome(byte[] into, int offset, int length) throws IOException {
                int count = in.read(into, offset, length);
                if (count >= 0) {
                    checksum.update(into, offset, count);
                } else if (checksum.getValue() != entry.getCrc()) {
                    throw new IOException("it is corrupt, and fails its checksum");
                }
                return count;
            }

            @Override
            public void close() throws IOException {
                in.close();
            }
        };
    }

    @Override
    public void close() throws IOException {
        try (owner) {
            zip.close();
        }
    }
}
