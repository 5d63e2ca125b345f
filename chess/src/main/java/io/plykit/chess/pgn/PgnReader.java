package io.plykit.chess.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.pgn.syntax.Splitter;
import io.plykit.chess.pgn.visitor.TextVisit;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * Reads games from a stream of any length, as people save them. It never guesses: a game with an illegal or ambiguous
 * move, or of another variant, is reported and keeps its number. Text between games is passed over.
 *
 * <pre>{@code
 * try (var reader = new PgnReader(Files.newInputStream(path))) {
 *     while (reader.next()) {
 *         try {
 *             System.out.println(reader.game().game().position());
 *         } catch (PgnException e) {
 *             System.err.println(e.getMessage());   // game 7, line 112: ambiguous move Nd2 at move 12
 *         }
 *     }
 * }
 * }</pre>
 *
 * A game may have 16 MiB of text, 100,000 plies, and variations 256 deep. A reader belongs to one thread.
 */
public final class PgnReader implements Closeable {
    private final InputStream in;
    private final Charset charset;
    private final Splitter splitter;
    private final TextVisit visit = new TextVisit();
    private boolean atGame;
    private long number;

    /** The lines on which the current piece starts, and the one after it. */
    private long line = 1;

    private long nextLine = 1;

    /** How many bytes come before the current piece, and before the one after it. */
    private long offset;

    private long nextOffset;

    /** Makes a reader whose names and comments are UTF-8. It closes the stream when it is closed. */
    public PgnReader(InputStream in) {
        this(in, UTF_8);
    }

    /** Makes a reader whose names and comments are in an encoding that agrees with ASCII. */
    public PgnReader(InputStream in, Charset charset) {
        this.in = in;
        this.charset = charset;
        this.splitter = new Splitter(in);
    }

    /** Moves to the next game, and returns whether there is one. This is quick, as it does not read the moves. */
    public boolean next() throws IOException {
        atGame = false;
        while (!atGame && splitter.next()) {
            line = nextLine;
            nextLine += splitter.lineEnds();
            offset = nextOffset;
            nextOffset += splitter.end() - splitter.start();
            atGame = splitter.kind() != Splitter.Kind.TEXT;
        }
        number += atGame ? 1 : 0;
        return atGame;
    }

    /** Returns the current game's number, counted from 1. At the end it is the number of games. */
    public long number() {
        return number;
    }

    /**
     * Reads the current game.
     *
     * @throws PgnException if its moves cannot be known
     * @throws IllegalStateException unless {@link #next} has just returned true
     */
    public PgnGame game() throws PgnException {
        requireGame();
        var assembler = new GameAssembler(charset);
        if (!visit.visit(splitter.buffer(), splitter.start(), splitter.end(), assembler)) {
            throw visit.fault(number, line, offset);
        }
        return assembler.game();
    }

    /** Returns how many bytes of the stream come before the current game. */
    public long offset() {
        return offset;
    }

    /** Returns the line on which the current game starts, counted from 1. */
    public long line() {
        return line;
    }

    /**
     * Returns the current game's bytes as the stream has them, with the white space after it.
     *
     * @throws IllegalStateException unless {@link #next} has just returned true
     */
    public byte[] text() {
        requireGame();
        return Arrays.copyOfRange(splitter.buffer(), splitter.start(), splitter.end());
    }

    private void requireGame() {
        if (!atGame) {
            throw new IllegalStateException("the reader is not at a game");
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
