package io.plykit.chess.pgn;

import java.io.IOException;

/** A game whose moves cannot be known. The games after it can still be read. */
public final class PgnException extends IOException {
    private static final long serialVersionUID = 1L;

    private final long game;
    private final long line;
    private final long offset;
    private final String reason;

    /** Makes the report of a fault in a game and on a line, both counted from 1. */
    public PgnException(long game, long line, String reason) {
        this(game, line, -1, reason);
    }

    /** Makes the report of a fault that comes after so many bytes of its stream. */
    public PgnException(long game, long line, long offset, String reason) {
        super("game " + game + ", line " + line + ": " + reason);
        this.game = game;
        this.line = line;
        this.offset = offset;
        this.reason = reason;
    }

    /** Returns the game's number, counted from 1. */
    public long game() {
        return game;
    }

    /** Returns the line of the fault, counted from 1. */
    public long line() {
        return line;
    }

    /** Returns how many bytes of the reader's stream come before the faulty word or tag, or -1 if that is not known. */
    public long offset() {
        return offset;
    }

    /** Returns the fault alone, such as {@code ambiguous move Nd2 at move 12}. */
    public String reason() {
        return reason;
    }
}
