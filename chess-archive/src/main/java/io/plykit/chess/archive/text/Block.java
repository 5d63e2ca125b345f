package io.plykit.chess.archive.text;

import io.plykit.chess.pgn.syntax.Splitter;
import java.util.Arrays;

/** A run of whole pieces of a file: games, and the text between them. */
public final class Block {
    /** No block can have more text, since the end of a piece is kept in 29 bits. */
    public static final int LONGEST_TEXT = Integer.MAX_VALUE >> 2;

    private static final Splitter.Kind[] KINDS = Splitter.Kind.values();

    public final Bytes text;

    /** For each piece, its end times four, plus its kind's ordinal. This is never stored. */
    private int[] pieces = new int[256];

    private int count;
    private int games;

    public Block(int capacity, int limit) {
        text = new Bytes(capacity, limit);
    }

    /** Ends a piece with the text so far. */
    public void endPiece(Splitter.Kind kind) {
        if (text.length == start(count)) {
            throw new IllegalArgumentException("it holds an empty piece");
        } else if (count == pieces.length) {
            pieces = Arrays.copyOf(pieces, 2 * count);
        }
        pieces[count++] = 4 * text.length + kind.ordinal();
        games += kind == Splitter.Kind.TEXT ? 0 : 1;
    }

    /** Adds a whole piece. */
    public void add(byte[] bytes, int from, int to, Splitter.Kind kind) {
        text.add(bytes, from, to);
        endPiece(kind);
    }

    public int pieces() {
        return count;
    }

    public int games() {
        return games;
    }

    public int start(int piece) {
        return piece == 0 ? 0 : end(piece - 1);
    }

    public int end(int piece) {
        return pieces[piece] >> 2;
    }

    public Splitter.Kind kind(int piece) {
        return KINDS[pieces[piece] & 3];
    }

    /** The piece that is this game, counted from 0, or {@link #pieces} if the block has no such game. */
    public int pieceOf(long game) {
        int piece = 0;
        for (long before = 0; piece < count; piece++) {
            if (kind(piece) != Splitter.Kind.TEXT && before++ == game) {
                break;
            }
        }
        return piece;
    }
}
