package io.plykit.chess.pgn.syntax;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Cuts a stream into pieces, in bounded memory. Every byte is in exactly one piece. */
public final class Splitter {
    /** The most bytes that a game's text may have. */
    public static final int LONGEST_GAME = 16 << 20;

    /** How much may be read past a game to see that it has ended. */
    private static final int LOOKAHEAD = 1 << 16;

    /** No piece is longer. */
    public static final int LONGEST_PIECE = LONGEST_GAME + LOOKAHEAD;

    private static final int LONGEST_TEXT = 1 << 20;

    /** Few games are longer. With so much at hand, the end of the buffer seldom spoils the shortcut. */
    private static final int USUAL_GAME = 1 << 13;

    /** What a piece is. */
    public enum Kind {
        GAME,
        /** The start of a game that is past the limit. The rest follows as text. */
        OVERSIZED_GAME,
        TEXT
    }

    private final InputStream in;
    private final Boundaries boundaries = new Boundaries();
    private final PlainGame plain = new PlainGame();
    private boolean isPlain;
    private byte[] buffer;
    private int start;
    private int end;
    private int filled;
    private boolean drained;
    private boolean insideOversized;
    private Kind kind = Kind.TEXT;

    public Splitter(InputStream in) {
        this.in = in;
        buffer = new byte[1 << 16];
    }

    /** Cuts a part of an array, which it neither copies nor changes. The part has at most {@link #LONGEST_PIECE} bytes. */
    public Splitter(byte[] text, int from, int to) {
        in = InputStream.nullInputStream();
        buffer = text;
        end = from;
        filled = to;
        drained = true;
    }

    /** Moves on to the next piece, if there is one. */
    public boolean next() throws IOException {
        start = end;
        if (filled - start < USUAL_GAME && !drained) {
            fill();
        }
        int plainEnd = insideOversized
                ? PlainGame.NOT_PLAIN
                : plain.findEnd(buffer, start, Math.min(filled, start + LONGEST_GAME));
        isPlain = plainEnd != PlainGame.NOT_PLAIN;
        if (isPlain) {
            end = plainEnd;
            kind = Kind.GAME;
        }
        return isPlain || nextOfAnyKind();
    }

    private boolean nextOfAnyKind() throws IOException {
        while (true) {
            boolean whole = drained || filled - start == LONGEST_PIECE;
            if (start == filled && drained) {
                return false;
            } else if (start < filled && (insideOversized ? passOversized(whole) : cut(whole))) {
                return true;
            }
            fill();
        }
    }

    private boolean cut(boolean whole) {
        end = boundaries.find(buffer, start, filled, start + LONGEST_TEXT);
        kind = boundaries.game ? Kind.GAME : Kind.TEXT;
        if (boundaries.sawLimit() && !whole) {
            return false;
        } else if (boundaries.game && end - start > LONGEST_GAME) {
            kind = Kind.OVERSIZED_GAME;
            insideOversized = end == filled;
        }
        if (end == filled && !drained) {
            end = lastLineEnd();
        }
        return true;
    }

    private boolean passOversized(boolean whole) {
        int tag = boundaries.findTag(buffer, start, filled);
        if (tag < 0 && !whole) {
            return false;
        }
        kind = Kind.TEXT;
        insideOversized = tag < 0;
        end = tag >= 0 ? tag : drained ? filled : lastLineEnd();
        return true;
    }

    /** Leaves an unfinished last line, which may be a tag, for the next piece. */
    private int lastLineEnd() {
        for (int i = filled - 1; i > Math.max(start, filled - LOOKAHEAD); i--) {
            if (buffer[i] == '\n' || buffer[i] == '\r') {
                return i;
            }
        }
        return filled;
    }

    /** Always reads as much as fits, so that the pieces do not depend on how a pipe delivers them. */
    private void fill() throws IOException {
        int kept = filled - start;
        if (kept > buffer.length / 2 && buffer.length < LONGEST_PIECE) {
            buffer = Arrays.copyOfRange(buffer, start, start + Math.min(4 * buffer.length, LONGEST_PIECE));
        } else {
            System.arraycopy(buffer, start, buffer, 0, kept);
        }
        start = 0;
        filled = kept + in.readNBytes(buffer, kept, buffer.length - kept);
        drained = filled < buffer.length;
    }

    public Kind kind() {
        return kind;
    }

    /** About how many moves the piece has, variations included. */
    public int moves() {
        return isPlain ? plain.words(buffer) : kind == Kind.GAME ? boundaries.words() : 0;
    }

    /** How many {@link LineEnds} the piece has. */
    public int lineEnds() {
        return isPlain ? plain.lineEnds() : LineEnds.count(buffer, start, end);
    }

    /** The array that holds the piece, until the next one is asked for. */
    public byte[] buffer() {
        return buffer;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }
}
