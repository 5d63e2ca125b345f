package io.plykit.chess.archive.source;

import io.plykit.chess.archive.text.Block;
import io.plykit.chess.pgn.syntax.Splitter;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Cuts PGN texts into splits. A split ends just before a game, unless very much other text comes first. */
public final class TextCutter {
    /** The texts, in order. */
    public interface Texts {
        /** Returns null at the end. */
        @Nullable
        InputStream next() throws IOException;
    }

    /** A little less than a megabyte, so that the array with its header fits in one. */
    static final int USUAL_BYTES = (1 << 20) - 64;

    private static final int MOST_BYTES_BEFORE_TEXT = 4 * USUAL_BYTES;

    /** A batch needs some memory for each game, so a split of very short games is ended by their number. */
    private static final int MOST_PIECES = 1 << 13;

    private final Texts texts;
    private Splitter splitter = new Splitter(InputStream.nullInputStream());

    /** Whether the splitter is at a piece that no split has yet. */
    private boolean atNewPiece;

    private long games;
    private long lines;

    public TextCutter(Texts texts) {
        this.texts = texts;
    }

    /** Returns null at the end. */
    public @Nullable Split next() throws IOException {
        if (!findNewPiece()) {
            return null;
        }
        var block = new Block(USUAL_BYTES, MOST_BYTES_BEFORE_TEXT + Splitter.LONGEST_PIECE);
        long linesBefore = lines;
        do {
            block.add(splitter.buffer(), splitter.start(), splitter.end(), splitter.kind());
            lines += splitter.lineEnds();
            atNewPiece = false;
        } while (findNewPiece() && fitsIn(block));
        var split = new Split.OfText(block, games, linesBefore);
        games += block.games();
        return split;
    }

    private boolean fitsIn(Block block) {
        return splitter.kind() == Splitter.Kind.TEXT
                ? block.text.length < MOST_BYTES_BEFORE_TEXT
                : block.text.length + splitter.end() - splitter.start() <= USUAL_BYTES && block.pieces() < MOST_PIECES;
    }

    private boolean findNewPiece() throws IOException {
        while (!atNewPiece && !splitter.next()) {
            InputStream text = texts.next();
            splitter = new Splitter(text == null ? InputStream.nullInputStream() : text);
            if (text == null) {
                return false;
            }
        }
        atNewPiece = true;
        return true;
    }
}
