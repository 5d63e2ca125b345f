package io.plykit.chess.archive;

import com.github.luben.zstd.ZstdInputStream;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/**
 * Opens files of games by their names. One that ends in {@code .zst}, {@code .gz}, {@code .bz2} or {@code .plyz} is
 * decoded, all its frames, and reading fails if it is cut or corrupt. Any other is taken as it is.
 */
public final class GameFiles {
    /** Files made with {@code zstd --long=31} need this window. It takes memory only if a file asks for it. */
    private static final int LONGEST_WINDOW_BITS = 31;

    private GameFiles() {}

    /** Returns the file's games as PGN. */
    public static InputStream open(Path file) throws IOException {
        return decode(file.toString(), Files.newInputStream(file));
    }

    /** Returns the PGN in a stream that has a file of this name. It closes that stream when it is closed or fails. */
    public static InputStream decode(String name, InputStream file) throws IOException {
        String suffix = suffix(name);
        if (suffix.isEmpty()) {
            return file;
        }
        try {
            var buffered = new BufferedInputStream(file, 1 << 16);
            buffered.mark(1);
            if (buffered.read() < 0) {
                throw new EOFException("the file is empty");
            }
            buffered.reset();
            return switch (suffix) {
                case ".zst" -> new ZstdInputStream(buffered).setLongMax(LONGEST_WINDOW_BITS);
                case ".gz" ->
                    GzipCompressorInputStream.builder()
                            .setInputStream(buffered)
                            .setDecompressConcatenated(true)
                            .get();
                case ".bz2" -> new BZip2CompressorInputStream(buffered, true);
                default -> new UnpackedStream(buffered);
            };
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    /** Returns the name that a file has once it is decoded: {@code x.pgn} for {@code x.pgn.zst}. */
    public static String decodedName(String name) {
        return name.substring(0, name.length() - suffix(name).length());
    }

    private static String suffix(String name) {
        return Stream.of(".zst", ".gz", ".bz2", ".plyz")
                .filter(name.toLowerCase(Locale.ROOT)::endsWith)
                .findFirst()
                .orElse("");
    }
}
