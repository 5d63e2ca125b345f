package io.plykit.chess.archive.format.indexed.columns;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;
import io.plykit.chess.archive.Part;
import io.plykit.chess.archive.files.PositionedBytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * A stored group, opened: its directory has been read, and any stream can be fetched and checked without the others.
 *
 * <pre>
 * payload    the directory's entry | the directory | the long streams, in the directory's order
 * directory  games | tags | 1 if every tag has a column | the entries of each {@link Column} | each tag's name and entries
 * entry      2 * length | the stream itself                          for a short stream
 *            2 * length + 1 | stored length | CRC-32C of the stored   for a long one: zstd, unless the lengths are equal
 * </pre>
 */
public final class Columns {
    /** The bytes that one column takes. */
    public record Size(String title, Part part, long bytes) {}

    /** The most tags that have columns. Any others stay in the text. */
    public static final int MOST_TAGS = 200;

    /** The most games and other pieces that a group has. */
    public static final int MOST_PIECES = 1 << 14;

    private static final int LONGEST_ENTRY = 14;

    /** To make one takes as long as to decompress a column. There are as many as were ever in use at once. */
    private static final Queue<ZstdDecompressCtx> IDLE_DECOMPRESSORS = new ConcurrentLinkedQueue<>();

    /** Where a stream lies: in the directory, or else in the payload. */
    private record Entry(boolean inDirectory, int offset, int length, int storedLength, int checksum) {}

    private final PositionedBytes payload;
    private final int payloadSize;
    private final Function<String, IOException> damage;
    private final int games;
    private final int textLength;
    private final Entry directoryEntry;
    private final byte[] directory;
    private final boolean everyTagHasAColumn;
    private final List<Entry[]> fixed = new ArrayList<>();
    private final List<Entry[]> tags = new ArrayList<>();
    private final List<String> tagNames = new ArrayList<>();
    private int nextOffset;
    private long decodedBytes;

    /** Opens a group whose block says that it has so many bytes of text. The function makes the error for a reason of damage. */
    public Columns(PositionedBytes payload, int textLength, Function<String, IOException> damage) throws IOException {
        this.payload = payload;
        this.payloadSize = (int) payload.size();
        this.damage = damage;
        this.textLength = textLength;
        var first = new StreamReader(this, payload.read(0, LONGEST_ENTRY));
        int head = first.numberUpTo(2 * longestStream() + 1);
        if (head % 2 == 0) {
            throw damaged("it does not start with its directory");
        }
        Entry entry = longEntry(first, head);
        int start = first.skip(0);
        directoryEntry = new Entry(false, start, entry.length, entry.storedLength, entry.checksum);
        nextOffset += start;
        requireWithinPayload();
        directory = fetch(directoryEntry);
        var entries = new StreamReader(this, directory);
        games = entries.numberUpTo(Math.min(MOST_PIECES, textLength));
        int tagCount = entries.numberUpTo(MOST_TAGS);
        everyTagHasAColumn = entries.nextByte() == 1;
        for (Column column : Column.values()) {
            fixed.add(entries(entries, column.streams));
        }
        while (tags.size() < tagCount) {
            tagNames.add(new String(entries.string(), ISO_8859_1));
            tags.add(entries(entries, Column.TAG_STREAMS));
        }
    }

    /** No stream is longer, which bounds the memory that a forged length can claim. */
    private int longestStream() {
        return 3 * textLength + (1 << 20);
    }

    private Entry[] entries(StreamReader in, int count) throws IOException {
        Entry[] entries = new Entry[count];
        for (int i = 0; i < count; i++) {
            int head = in.numberUpTo(2 * longestStream() + 1);
            entries[i] = head % 2 == 0 ? new Entry(true, in.skip(head / 2), head / 2, 0, 0) : longEntry(in, head);
        }
        return entries;
    }

    private Entry longEntry(StreamReader in, int head) throws IOException {
        int stored = in.numberUpTo(head / 2);
        int checksum = ByteBuffer.wrap(in.bytes(Integer.BYTES)).getInt();
        nextOffset += stored;
        requireWithinPayload();
        return new Entry(false, nextOffset - stored, head / 2, stored, checksum);
    }

    private void requireWithinPayload() throws IOException {
        if (nextOffset > payloadSize) {
            throw damaged("a column lies outside it");
        }
    }

    private byte[] fetch(Entry entry) throws IOException {
        byte[] stored = payload.read(entry.offset, entry.storedLength);
        if (checksum(stored) != entry.checksum) {
            throw damaged("a column fails its checksum");
        } else if (entry.storedLength == entry.length) {
            return stored;
        }
        byte[] plain = new byte[entry.length];
        ZstdDecompressCtx zstd = Objects.requireNonNullElseGet(IDLE_DECOMPRESSORS.poll(), ZstdDecompressCtx::new);
        try {
            if (zstd.decompress(plain, stored) == plain.length) {
                return plain;
            }
        } catch (ZstdException e) {
            throw damaged("a column cannot be decompressed");
        } finally {
            IDLE_DECOMPRESSORS.add(zstd);
        }
        throw damaged("a column is not as long as it says");
    }

    /** About how much memory the streams read so far take, if each is spread out to a number for each game. */
    public long decodedBytes() {
        return directory.length + decodedBytes;
    }

    private byte[] bytes(Entry entry) throws IOException {
        decodedBytes += entry.length + (long) Integer.BYTES * games;
        return entry.inDirectory
                ? Arrays.copyOfRange(directory, entry.offset, entry.offset + entry.length)
                : fetch(entry);
    }

    static int checksum(byte[] bytes) {
        var crc = new CRC32C();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    public byte[] bytes(Column column, int stream) throws IOException {
        return bytes(fixed.get(column.ordinal())[stream]);
    }

    /** Where a stream's own bytes lie in the payload, or -1 if they are stored compressed. */
    public int offsetIfUncompressed(Column column, int stream) {
        Entry entry = fixed.get(column.ordinal())[stream];
        return entry.inDirectory || entry.storedLength != entry.length ? -1 : entry.offset;
    }

    /** A long stream as it is stored, unchecked; or null for one that lies in the directory. */
    byte @Nullable [] storedBytes(Column column, int stream) throws IOException {
        Entry entry = fixed.get(column.ordinal())[stream];
        return entry.inDirectory ? null : payload.read(entry.offset, entry.storedLength);
    }

    public byte[] byteForEachGame(Column column, int stream) throws IOException {
        byte[] bytes = bytes(column, stream);
        if (bytes.length != games) {
            throw damaged("a column has another number of games");
        }
        return bytes;
    }

    public StreamReader reader(Column column, int stream) throws IOException {
        return new StreamReader(this, bytes(column, stream));
    }

    public StreamReader tagReader(int tag, int stream) throws IOException {
        return new StreamReader(this, bytes(tags.get(tag)[stream]));
    }

    public int games() {
        return games;
    }

    public int textLength() {
        return textLength;
    }

    /** The names of the tags that have columns, in the columns' order. */
    public List<String> tagNames() {
        return tagNames;
    }

    public boolean everyTagHasAColumn() {
        return everyTagHasAColumn;
    }

    public IOException damaged(String reason) {
        return damage.apply(reason);
    }

    /** The payload's bytes by column. A short stream is given its share of the compressed directory. */
    public List<Size> sizes() {
        var sizes = new ArrayList<Size>();
        for (Column column : Column.values()) {
            sizes.add(new Size(column.title, column.part, size(fixed.get(column.ordinal()))));
        }
        for (int tag = 0; tag < tags.size(); tag++) {
            sizes.add(new Size("tag " + tagNames.get(tag), Part.TAGS, size(tags.get(tag))));
        }
        long inColumns = sizes.stream().mapToLong(Size::bytes).sum();
        sizes.add(new Size("directories", Part.LAYOUT, payloadSize - inColumns));
        return sizes;
    }

    private long size(Entry[] entries) {
        long outside = 0;
        long inside = 0;
        for (Entry entry : entries) {
            outside += entry.storedLength;
            inside += entry.inDirectory ? entry.length : 0;
        }
        return outside + inside * directoryEntry.storedLength / directoryEntry.length;
    }
}
