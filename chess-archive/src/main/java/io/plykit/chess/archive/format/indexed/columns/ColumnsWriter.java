package io.plykit.chess.archive.format.indexed.columns;

import com.github.luben.zstd.ZstdCompressCtx;
import io.plykit.chess.archive.text.Bytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Compresses a group's streams, and lays them out behind their directory, as {@link Columns} describes. */
public final class ColumnsWriter {
    /** A stream of up to this many bytes lies in the directory, where it needs no frame and no checksum of its own. */
    private static final int LONGEST_IN_DIRECTORY = 256;

    private static final int SYMBOLS_LEVEL = 1;
    private static final int TEXT_LEVEL = 6;

    /** Where a search for repeats costs little time, or where comments are most of the group, it goes deeper. */
    private static final int THOROUGH_LEVEL = 18;

    private static final int SHORT_TEXT = 1 << 11;
    private static final int LONG_TEXT = 1 << 18;

    private final Map<Column, List<StreamWriter>> fixed = new EnumMap<>(Column.class);
    private final List<byte[]> tagNames = new ArrayList<>();
    private final List<List<StreamWriter>> tags = new ArrayList<>();
    private final StreamWriter directory = new StreamWriter();
    private final StreamWriter body = new StreamWriter();

    public void add(Column column, StreamWriter... streams) {
        fixed.put(column, List.of(streams));
    }

    /** Adds a column as another group has it. */
    public void copy(Column column, Columns from) throws IOException {
        var streams = new StreamWriter[column.streams];
        for (int stream = 0; stream < streams.length; stream++) {
            streams[stream] = new StreamWriter();
            byte[] bytes = from.bytes(column, stream);
            streams[stream].bytes.add(bytes, 0, bytes.length);
            streams[stream].stored = from.storedBytes(column, stream);
        }
        add(column, streams);
    }

    public void addTag(byte[] name, StreamWriter... streams) {
        tagNames.add(name);
        tags.add(List.of(streams));
    }

    /** Returns the block's payload. */
    public byte[] finish(int games, boolean everyTagHasAColumn) {
        directory.addNumber(games);
        directory.addNumber(tags.size());
        directory.addByte(everyTagHasAColumn ? 1 : 0);
        for (List<StreamWriter> streams : fixed.values()) {
            streams.forEach(this::store);
        }
        for (int tag = 0; tag < tags.size(); tag++) {
            directory.addString(tagNames.get(tag));
            tags.get(tag).forEach(this::store);
        }
        byte[] stored = compress(directory.asText());
        var payload = new StreamWriter();
        addEntry(payload, directory.bytes.length, stored);
        payload.bytes.add(stored, 0, stored.length);
        payload.bytes.add(body.bytes.array, 0, body.bytes.length);
        return copy(payload.bytes);
    }

    private void store(StreamWriter stream) {
        Bytes bytes = stream.bytes;
        if (bytes.length <= LONGEST_IN_DIRECTORY) {
            directory.addNumber(2L * bytes.length);
            directory.bytes.add(bytes.array, 0, bytes.length);
        } else {
            byte[] stored = stream.stored == null ? compress(stream) : stream.stored;
            addEntry(directory, bytes.length, stored);
            body.bytes.add(stored, 0, stored.length);
        }
    }

    private static void addEntry(StreamWriter entries, int length, byte[] stored) {
        entries.addNumber(2L * length + 1);
        entries.addNumber(stored.length);
        byte[] checksum = ByteBuffer.allocate(Integer.BYTES)
                .putInt(Columns.checksum(stored))
                .array();
        entries.bytes.add(checksum, 0, checksum.length);
    }

    /** Returns a zstd frame if that is shorter than the stream, and else the stream. */
    private static byte[] compress(StreamWriter stream) {
        byte[] plain = copy(stream.bytes);
        if (stream.content == StreamWriter.Content.INCOMPRESSIBLE) {
            return plain;
        }
        try (var zstd = new ZstdCompressCtx()) {
            if (stream.content == StreamWriter.Content.SYMBOLS) {
                zstd.setLevel(SYMBOLS_LEVEL).setMinMatch(7);
            } else {
                zstd.setLevel(plain.length <= SHORT_TEXT || plain.length >= LONG_TEXT ? THOROUGH_LEVEL : TEXT_LEVEL);
            }
            byte[] frame = zstd.compress(plain);
            return frame.length < plain.length ? frame : plain;
        }
    }

    private static byte[] copy(Bytes bytes) {
        return Arrays.copyOf(bytes.array, bytes.length);
    }
}
