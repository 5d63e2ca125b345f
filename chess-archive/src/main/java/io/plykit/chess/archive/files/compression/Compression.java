package io.plykit.chess.archive.files.compression;

import com.github.luben.zstd.ZstdInputStream;
import com.github.luben.zstd.ZstdOutputStream;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorOutputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdUtils;
import org.jspecify.annotations.Nullable;

/** The general-purpose formats. An input's is told by its first bytes, and an output's by its name. */
public enum Compression {
    ZSTD(".zst"),
    GZIP(".gz"),
    ZIP(".zip"),
    XZ(".xz"),
    BZIP2(".bz2");

    /** So many bytes are enough for {@link #ofStart}. */
    public static final int START = 32;

    /** Files made with {@code zstd --long=31} need this window. It takes memory only if a file asks for it. */
    private static final int LONGEST_WINDOW_BITS = 31;

    private static final int BUFFER = 1 << 16;

    private final String suffix;

    Compression(String suffix) {
        this.suffix = suffix;
    }

    public String suffix() {
        return suffix;
    }

    public static @Nullable Compression ofName(String name) {
        for (Compression compression : values()) {
            if (name.toLowerCase(Locale.ROOT).endsWith(compression.suffix)) {
                return compression;
            }
        }
        return null;
    }

    public static @Nullable Compression ofStart(byte[] start) {
        // Most PGN starts with a tag, and loading the five libraries' classes would slow a short command.
        // One of zstd's skippable frames starts with "[*".
        if (start.length < 2 || (start[0] == '[' && start[1] != '*')) {
            return null;
        }
        for (Compression compression : values()) {
            if (compression.matches(start)) {
                return compression;
            }
        }
        return null;
    }

    private boolean matches(byte[] start) {
        return switch (this) {
            case ZSTD -> ZstdUtils.matches(start, start.length);
            case GZIP -> GzipCompressorInputStream.matches(start, start.length);
            case ZIP -> ZipArchiveInputStream.matches(start, start.length);
            case XZ -> XZCompressorInputStream.matches(start, start.length);
            case BZIP2 -> BZip2CompressorInputStream.matches(start, start.length);
        };
    }

    /** Decodes all of a stream's frames. A zip is no stream, and is left to {@link ZipEntries}. */
    InputStream decompress(InputStream compressed) throws IOException {
        var in = new BufferedInputStream(compressed, BUFFER);
        return switch (this) {
            case ZSTD -> new ZstdInputStream(in).setLongMax(LONGEST_WINDOW_BITS);
            case GZIP -> new PaddedFrames(in, GzipCompressorInputStream::new);
            case XZ -> new XZCompressorInputStream(in, true);
            case BZIP2 -> new PaddedFrames(in, BZip2CompressorInputStream::new);
            case ZIP -> throw new IllegalStateException("a zip is read by its entries");
        };
    }

    /** Compresses at the level that the format's own tool uses by default, for a file of this name. */
    OutputStream compress(OutputStream out, String name) throws IOException {
        return switch (this) {
            case ZSTD -> new ZstdOutputStream(out).setChecksum(true);
            case GZIP -> new GZIPOutputStream(out, BUFFER);
            case XZ -> new XZCompressorOutputStream(out);
            case BZIP2 -> new BZip2CompressorOutputStream(out);
            case ZIP -> {
                var zip = new ZipOutputStream(out);
                zip.putNextEntry(new ZipEntry(entryName(name)));
                yield zip;
            }
        };
    }

    /** The one entry of {@code x.zip} or {@code x.pgn.zip} is {@code x.pgn}, and that of {@code x.csv.zip} is a table. */
    private String entryName(String zip) {
        String name = String.valueOf(Path.of(zip).getFileName());
        String stem = name.substring(0, name.length() - suffix.length());
        return stem.matches("(?is).*\\.(pgn|csv|jsonl|parquet)") ? stem : stem + ".pgn";
    }
}
