package io.plykit.chess.search.duplicates;

import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.pgn.syntax.Token;
import io.plykit.chess.pgn.visitor.GameVisitor;
import io.plykit.chess.pgn.visitor.Glyphs;

/**
 * Hashes a game's main line, and apart from that its annotations. How they are laid out does not count: line breaks,
 * where one comment ends and the next begins, and whether a glyph is {@code !} or {@code $1}.
 */
final class GameHasher implements GameVisitor {
    // What a value that goes into the annotations' hash is.
    private static final long PLACE = 1L << 60;
    private static final long MOVE = 2L << 60;
    private static final long GLYPH = 3L << 60;
    private static final long START = 4L << 60;
    private static final long END = 5L << 60;

    /** Of the start, the main line and the result. */
    long line;

    int plies;

    /** It is 0 if there are none. */
    long annotations;

    private int depth;

    /** The length of the main line when the last annotation came. */
    private int annotatedPlies;

    @Override
    public boolean wantsTags() {
        return false;
    }

    @Override
    public void startMoves(Board start) {
        line = Hashes.add(Hashes.EMPTY, start.hash());
        plies = 0;
        annotations = 0;
        depth = 0;
        annotatedPlies = -1;
    }

    @Override
    public void move(int ply, Board before, int move, Board after) {
        if (depth == 0) {
            line = Hashes.add(line, move);
            plies++;
        } else {
            annotate(MOVE | move);
        }
    }

    @Override
    public void glyph(int number, byte[] text, int from, int to) {
        annotate(GLYPH | (number & 0xFFFF));
        if (number == Glyphs.UNKNOWN) {
            comment(text, from, to);
        }
    }

    @Override
    public void comment(byte[] text, int from, int to) {
        for (int at = from; at < to; at++) {
            int start = at;
            while (at < to && (text[at] < 0 || text[at] > ' ')) {
                at++;
            }
            if (at > start) {
                annotate(Hashes.add(Hashes.EMPTY, text, start, at));
            }
        }
    }

    @Override
    public void unread(Token token, byte[] text, int from, int to) {
        comment(text, from, to);
    }

    @Override
    public void startVariation() {
        annotate(START);
        depth++;
    }

    @Override
    public void endVariation() {
        annotate(END);
        depth--;
    }

    @Override
    public void end(Result result) {
        line = Hashes.add(line, END | result.ordinal());
    }

    private void annotate(long value) {
        if (annotatedPlies != plies) {
            annotations = Hashes.add(annotations, PLACE | plies);
            annotatedPlies = plies;
        }
        annotations = Hashes.add(annotations, value);
    }
}
