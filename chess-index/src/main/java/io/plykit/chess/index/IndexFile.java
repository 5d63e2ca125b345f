package io.plykit.chess.index;

import io.plykit.chess.archive.container.FramedBlock;
import io.plykit.chess.index.segment.BlockRun;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.CRC32C;

/**
 * The layout of an index file, and its segments as they were when it was opened.
 *
 * <pre>
 * header     "PLYKITIX" | the version | how many segments | where the directory starts (8) | CRC-32C of all that and the directory
 * directory  for each segment: its first block's fingerprint (8) | its blocks' fingerprint (8) | how many blocks | its length | where it starts (8)
 * </pre>
 *
 * The segments lie between the two, with any that are no longer used. An update writes after the directory, and then
 * changes the header in one small write, so no byte that a reader has mapped ever changes.
 */
final class IndexFile {
    /** Changes whenever the bytes of a file or of a segment do. */
    private static final int LAYOUT = 4;

    private static final long MAGIC = 0x504C594B49544958L;
    private static final int LONGEST_MAPPING = 1 << 30;
    private static final int ENTRY = 32;
    static final int HEADER = 28;

    /** A segment's place in the file, and the blocks that it is about. */
    record Entry(long firstBlock, long fingerprint, int blocks, int length, long offset) {
        static Entry of(BlockRun run, int length, long offset) {
            List<FramedBlock> blocks = run.blocks();
            return new Entry(BlockRun.fingerprint(blocks.get(0)), run.fingerprint(), blocks.size(), length, offset);
        }
    }

    /** A file that cannot be used at all. The message goes on from the file's name. */
    static final class UnusableException extends IOException {
        private static final long serialVersionUID = 1L;

        UnusableException(String message) {
            super(message);
        }
    }

    final List<Entry> entries = new ArrayList<>();

    /** Where the directory ends. Anything after it is what a killed update left. */
    final long end;

    /** By the offset at which each starts. */
    private final TreeMap<Long, ByteBuffer> mappings = new TreeMap<>();

    IndexFile(Path path, IndexRules rules) throws IOException {
        if (!Files.isRegularFile(path)) {
            throw new UnusableException("is not a regular file");
        }
        try (FileChannel file = FileChannel.open(path)) {
            ByteBuffer header = read(file, 0, HEADER);
            if (header.getLong() != MAGIC) {
                throw new UnusableException("is not an index");
            } else if (header.getInt() != version(rules)) {
                throw new UnusableException("is from another release");
            }
            long size = (long) ENTRY * header.getInt();
            long start = header.getLong();
            ByteBuffer directory = read(file, start, size);
            if (header.getInt() != checksum(header, directory)) {
                throw damaged();
            }
            end = start + size;
            while (directory.hasRemaining()) {
                add(directory, file, start);
            }
        }
    }

    static int version(IndexRules rules) {
        return LAYOUT << 24 ^ rules.version();
    }

    private void add(ByteBuffer directory, FileChannel file, long segmentsEnd) throws IOException {
        var entry = new Entry(
                directory.getLong(), directory.getLong(), directory.getInt(), directory.getInt(), directory.getLong());
        if (entry.blocks < 1
                || entry.length < 0
                || entry.offset < HEADER
                || entry.offset > segmentsEnd - entry.length) {
            throw damaged();
        }
        Map.Entry<Long, ByteBuffer> mapping = mappings.floorEntry(entry.offset);
        if (mapping == null || mapping.getKey() + mapping.getValue().limit() < entry.offset + entry.length) {
            long size = Math.max(entry.length, Math.min(LONGEST_MAPPING, segmentsEnd - entry.offset));
            mappings.put(entry.offset, file.map(FileChannel.MapMode.READ_ONLY, entry.offset, size));
        }
        entries.add(entry);
    }

    /** A segment's bytes, unchecked. */
    ByteBuffer bytes(Entry entry) throws UnusableException {
        Map.Entry<Long, ByteBuffer> mapping = Objects.requireNonNull(mappings.floorEntry(entry.offset));
        int start = (int) (entry.offset - mapping.getKey());
        if (entry.length > mapping.getValue().limit() - start) {
            throw damaged();
        }
        return mapping.getValue().slice(start, entry.length);
    }

    private static ByteBuffer read(FileChannel file, long start, long size) throws IOException {
        if (start < 0 || size < 0 || size > Math.min(file.size() - start, 1 << 26)) {
            throw damaged();
        }
        ByteBuffer bytes = ByteBuffer.allocate((int) size);
        while (bytes.hasRemaining()) {
            if (file.read(bytes, start + bytes.position()) < 0) {
                throw damaged();
            }
        }
        return bytes.flip();
    }

    private static UnusableException damaged() {
        return new UnusableException("is damaged");
    }

    private static int checksum(ByteBuffer header, ByteBuffer directory) {
        var crc = new CRC32C();
        crc.update(header.slice(0, HEADER - Integer.BYTES));
        crc.update(directory.duplicate().clear());
        return (int) crc.getValue();
    }

    /** Writes the directory at a place, and then the header that makes it count. */
    static void finish(FileChannel file, List<Entry> entries, long start, IndexRules rules) throws IOException {
        ByteBuffer directory = ByteBuffer.allocate(ENTRY * entries.size());
        for (Entry entry : entries) {
            directory.putLong(entry.firstBlock).putLong(entry.fingerprint);
            directory.putInt(entry.blocks).putInt(entry.length).putLong(entry.offset);
        }
        ByteBuffer header = ByteBuffer.allocate(HEADER);
        header.putLong(MAGIC).putInt(version(rules)).putInt(entries.size()).putLong(start);
        header.putInt(checksum(header, directory));
        write(file, directory.flip(), start);
        write(file, header.flip(), 0);
    }

    static void write(FileChannel file, ByteBuffer bytes, long start) throws IOException {
        for (long at = start; bytes.hasRemaining(); ) {
            at += file.write(bytes, at);
        }
    }
}
