package io.plykit.chess.archive.files.compression;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.plykit.chess.archive.files.FileBytes;
import io.plykit.chess.archive.files.PositionedBytes;
import java.io.Closeable;
import java.io.IOException;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A zip or a tar, as those of its entries that may hold games. Closing it closes the stream that it was made from. */
public sealed interface Container extends Closeable permits TarEntries, ZipEntries {
    /** What the name of such an entry ends with, before any suffixes of compression. */
    Pattern GAMES =
            Pattern.compile("(\\.(pgn|plyz|zip|tar|tgz|tbz2?|txz|tzst|7z|rar)|^[^.]+(?=\\.))(\\.(zst|gz|xz|bz2))*$");

    /** Returns the next entry, or null at the end. The caller closes each before it asks for the next. */
    @Nullable
    Decompressed next() throws IOException;

    /**
     * Opens the container that a stream begins with, or returns null if it is none.
     *
     * @param file the same bytes by position, if they lie in a file. A zip that does not is copied to a temporary one.
     * @throws IOException also for a container of a kind that plykit cannot read
     */
    static @Nullable Container open(Decompressed in, @Nullable PositionedBytes file) throws IOException {
        String start = new String(in.start(), ISO_8859_1);
        if (in.isTar()) {
            return new TarEntries(in);
        } else if (start.startsWith("7z\u00BC\u00AF'\u001C") || start.startsWith("Rar!\u001A\u0007")) {
            throw new IOException(in.name() + " is a " + (start.startsWith("7z") ? "7z" : "RAR")
                    + " file, which plykit cannot read; extract its PGN files first");
        } else if (Compression.ofStart(in.start()) != Compression.ZIP) {
            return null;
        } else if (file != null && !in.wasCompressed()) {
            return new ZipEntries(in.name(), file, in);
        }
        FileBytes copy = FileBytes.temporaryCopy(in);
        try (in) {
            return new ZipEntries(in.name(), copy, copy);
        } catch (IOException | RuntimeException e) {
            copy.close();
            throw e;
        }
    }

    /** For each file, macOS adds an entry of its own metadata, whose name is the file's after "._". */
    static boolean mayHoldGames(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
        return !name.startsWith("._") && GAMES.matcher(name).find();
    }
}
