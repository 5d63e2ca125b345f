package io.plykit.chess.pgn;

import io.plykit.chess.MoveException;
import io.plykit.chess.pgn.visitor.ExportWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Writes games as standard PGN in UTF-8: the seven roster tags first, lines of at most 79 characters, and a blank line
 * after each game. The tags {@code Result}, {@code Variant}, {@code SetUp} and {@code FEN} follow from the game. Braces
 * in a comment become parentheses, since PGN cannot escape them.
 */
public final class PgnWriter implements Closeable {
    private final OutputStream out;

    /** Makes a writer, which closes the stream when it is closed. */
    public PgnWriter(OutputStream out) {
        this.out = out;
    }

    /**
     * Writes one game.
     *
     * @throws MoveException if a variation holds an illegal move
     */
    public void write(PgnGame game) throws IOException {
        out.write(format(game));
    }

    @Override
    public void close() throws IOException {
        out.close();
    }

    static byte[] format(PgnGame game) {
        var writer = new ExportWriter(false);
        game.accept(writer);
        return writer.text();
    }
}
