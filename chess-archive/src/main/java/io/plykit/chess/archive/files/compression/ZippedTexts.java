package io.plykit.chess.archive.files.compression;

import io.plykit.chess.archive.files.BulkInputStream;
import io.plykit.chess.archive.files.PositionedBytes;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * The {@code .pgn} entries of a zip, in order. They are found by the directory at the zip's end, since a zip that is cut
 * between two entries looks whole from the front.
 */
public final class ZippedTexts implements Closeable {
    /** An entry's bytes, and the name for messages about it. */
    public record Entry(String name, Decompressed text) {}

    /** A zip that could have been split over several disks has a signature this long before its first entry. */
    private static final int SPLIT_SIGNATURE = 4;

    private final String name;
    private final ZipFile zip;
    private final Iterator<ZipArchiveEntry> entries;

    /**
     * Reads the zip's directory.
     *
     * @throws IOException if the zip is damaged, or has no such entry
     */
    public ZippedTexts(String name, PositionedBytes file) throws IOException {
        this.name = name;
        try {
            zip = ZipFile.builder()
                    .setSeekableByteChannel(new PositionedChannel(file))
                    .get();
        } catch (IOException e) {
            throw new IOException(name + " is cut short or corrupt: the zip's directory cannot be read", e);
        }
        List<ZipArchiveEntry> texts = Collections.list(zip.getEntries()).stream()
                .filter(ZippedTexts::isPgn)
                .toList();
        boolean joined = zip.getFirstLocalFileHeaderOffset() > SPLIT_SIGNATURE;
        if (joined || texts.isEmpty()) {
            zip.close();
            throw new IOException(name + (joined ? " is several zips joined together" : ": the zip has no .pgn file"));
        }
        entries = texts.iterator();
    }

    /** For each file, macOS adds an entry of its own metadata, whose name is the file's after "._". */
    private static boolean isPgn(ZipArchiveEntry entry) {
        String path = entry.getName().toLowerCase(Locale.ROOT);
        return path.endsWith(".pgn") && !path.startsWith("._", path.lastIndexOf('/') + 1) && !entry.isUnixSymlink();
    }

    /** Returns null at the end. */
    public @Nullable Entry next() throws IOException {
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
        return new Entry(place, Decompressed.open(place, checked(entry, zip.getInputStream(entry))));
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
        zip.close();
    }
}
