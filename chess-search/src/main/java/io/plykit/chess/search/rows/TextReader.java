package io.plykit.chess.search.rows;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.Split;
import io.plykit.chess.archive.source.Splits;
import io.plykit.chess.pgn.syntax.GameParser;
import io.plykit.chess.search.found.Matches;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the columns that hold the own text of some matches. A game past the limit of size has no decoded text. */
final class TextReader {
    private final Matches matches;
    private final Decoding decoding;
    private final List<GameSource> sources;
    private final GameParser parser = new GameParser();
    private int lastMatch = -1;
    private byte[] lastText = {};

    TextReader(Matches matches, Decoding decoding, List<GameSource> sources) {
        this.matches = matches;
        this.decoding = decoding;
        this.sources = sources;
    }

    private byte[] text(int match) throws IOException {
        if (match != lastMatch) {
            lastText = matches.batch().text(matches.game(match));
            lastMatch = match;
        }
        return lastText;
    }

    byte @Nullable [] pgn(int match, Decoding ofPgn) throws IOException {
        byte[] text = text(match);
        return matches.isOversized(match, text) ? null : ofPgn.toUtf8(text, 0, text.length, matches, match);
    }

    /** All that follows the tags, without the white space around it. */
    byte @Nullable [] movetext(int match) throws IOException {
        byte[] text = text(match);
        if (matches.isOversized(match, text)) {
            return null;
        }
        parser.begin(text, 0, text.length);
        int from = parser.tags().end();
        int to = text.length;
        while (from < to && isSpace(text[from])) {
            from++;
        }
        while (from < to && isSpace(text[to - 1])) {
            to--;
        }
        return decoding.toUtf8(text, from, to, matches, match);
    }

    private static boolean isSpace(byte c) {
        return c >= 0 && c <= ' ';
    }

    /** The game's bytes, and all that stands between it and the next game. */
    byte[] bytes(int match) throws IOException {
        Batch batch = matches.batch();
        int game = matches.game(match);
        byte[] own = matches.wholeText(match);
        byte[] after = batch.textAfter(game);
        boolean isCopy = matches.number(match) != batch.gamesBefore() + game + 1;
        boolean mayEndBlock = isCopy || game == batch.size() - 1;
        if (after.length == 0 && !mayEndBlock) {
            return own;
        }
        var bytes = new ByteArrayOutputStream(own.length + after.length);
        bytes.writeBytes(own);
        bytes.writeBytes(after);
        OpenedSource archive = mayEndBlock ? archiveNamed(matches.file(match)) : null;
        if (archive != null) {
            addTextOfLaterBlocks(archive, matches.number(match), bytes);
        }
        return bytes.toByteArray();
    }

    private @Nullable OpenedSource archiveNamed(String file) {
        return sources.stream()
                .map(OpenedSource::of)
                .filter(source ->
                        source.name().equals(file) && source.contents().isPresent())
                .findFirst()
                .orElse(null);
    }

    /** An archive's block may end between a game and the text that follows it. For other sources the scan sees to that. */
    private static void addTextOfLaterBlocks(OpenedSource archive, long game, ByteArrayOutputStream bytes)
            throws IOException {
        try (Splits splits = archive.quietSplitsFrom(game)) {
            for (Split split; (split = splits.next()) != null; ) {
                if (split.gamesBefore() == game) {
                    bytes.writeBytes(split.read().textBefore());
                }
                if (split.gamesBefore() + split.games() > game) {
                    return;
                }
            }
        }
    }
}
