package io.plykit.chess.export;

import io.plykit.chess.archive.GameFiles;
import java.util.Locale;
import java.util.Optional;

/** A file format for tables. */
public enum Format {
    /** Parquet, compressed with zstd. */
    PARQUET,
    /** CSV as in RFC 4180, in UTF-8 and with a header. */
    CSV,
    /** JSON Lines: an object for each row. */
    JSONL,
    /** An Arrow IPC stream, with the columns and types of Parquet. */
    ARROW,
    /** EPD: a line for each position, with the move {@code sm}, the evaluation {@code ce} and the result {@code c9}. */
    EPD;

    /** Returns the format that a name such as {@code games.parquet} or {@code games.csv.gz} stands for, if any. */
    public static Optional<Format> ofFileName(String name) {
        String plain = GameFiles.decodedName(name).toLowerCase(Locale.ROOT);
        return switch (plain.substring(Math.max(plain.lastIndexOf('.'), 0))) {
            case ".parquet" -> Optional.of(PARQUET);
            case ".csv" -> Optional.of(CSV);
            case ".jsonl", ".ndjson" -> Optional.of(JSONL);
            case ".arrow", ".arrows" -> Optional.of(ARROW);
            case ".epd" -> Optional.of(EPD);
            default -> Optional.empty();
        };
    }
}
