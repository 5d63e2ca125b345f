package io.plykit.chess.archive;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.archive.batch.TextBatch;
import io.plykit.chess.archive.text.PieceSink;
import io.plykit.chess.pgn.syntax.LineEnds;
import io.plykit.chess.pgn.syntax.Splitter;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Writes games, one by one, as PGN or into an archive. It belongs to one thread, and closes no stream. Nothing is
 * complete before {@link #finish}.
 *
 * @see Packer#writerTo
 * @see Packer#appenderTo
 */
public abstract sealed class GameWriter implements Closeable permits ArchiveWriter, GameWriter.OfPgn {
    /** The last game, which is held until it is known whether a blank line must follow. */
    private byte @Nullable [] held;

    GameWriter() {}

    /** Returns a writer of PGN. {@link GameFiles#encode} makes a stream that compresses it. */
    public static GameWriter ofPgn(OutputStream pgn) {
        return new OfPgn(pgn);
    }

    /**
     * Adds the text of one game. Line ends are added to it as needed, so that there is a blank line between games and
     * the last line is ended. In an archive it stays one game, whatever is next to it. In PGN, one without a result at
     * its end is given its result there, if the next would otherwise be read as a part of it.
     */
    public final void addGame(byte[] text) throws IOException {
        if (text.length == 0) {
            throw new IllegalArgumentException("a game's text cannot be empty");
        }
        release(2);
        held = text.clone();
    }

    /** Adds any bytes as they are. In an archive they hold the games that they would hold as a file of their own. */
    public final void addText(byte[] text) throws IOException {
        release(2);
        writeText(text);
    }

    /** Writes all that is left. After an append, this is what commits it. */
    public final void finish() throws IOException {
        release(1);
        complete();
    }

    /** Where the pieces of an archive go, unchanged. */
    final PieceSink pieces() throws IOException {
        release(2);
        return sink();
    }

    /** Writes the game that is held, with at least so many line ends after its last word. */
    private void release(int lineEnds) throws IOException {
        byte[] game = held;
        held = null;
        if (game == null) {
            return;
        }
        int missing = Math.max(lineEnds - LineEnds.count(game, wordsEnd(game), game.length), 0);
        byte[] lineEnd = lineEndOf(game);
        byte[] text = Arrays.copyOf(game, game.length + missing * lineEnd.length);
        for (int at = game.length; at < text.length; at += lineEnd.length) {
            System.arraycopy(lineEnd, 0, text, at, lineEnd.length);
        }
        writeGame(text);
    }

    private static int wordsEnd(byte[] game) {
        int end = game.length;
        while (end > 0 && game[end - 1] >= 0 && game[end - 1] <= ' ') {
            end--;
        }
        return end;
    }

    /** The kind of line end that the game has last. */
    private static byte[] lineEndOf(byte[] game) {
        for (int i = game.length - 1; i >= 0; i--) {
            if (game[i] == '\r' || game[i] == '\n') {
                boolean pair = game[i] == '\n' && i > 0 && game[i - 1] == '\r';
                return Arrays.copyOfRange(game, pair ? i - 1 : i, i + 1);
            }
        }
        return new byte[] {'\n'};
    }

    abstract void writeGame(byte[] text) throws IOException;

    abstract void writeText(byte[] text) throws IOException;

    abstract PieceSink sink();

    abstract void complete() throws IOException;

    static final class OfPgn extends GameWriter {
        private final OutputStream out;

        /** The game that was written last, if it has no result at its end. */
        private byte @Nullable [] open;

        OfPgn(OutputStream out) {
            this.out = out;
        }

        @Override
        void writeGame(byte[] text) throws IOException {
            if (open != null && gamesIn(open, text) == 1) {
                String lineEnd = new String(lineEndOf(open), US_ASCII);
                byte[] result = (TextBatch.ofGame(open).result(0) + lineEnd + lineEnd).getBytes(US_ASCII);
                // Inside a comment that is never closed, a result would end nothing.
                out.write(gamesIn(open, result, text) == 2 ? result : new byte[0]);
            }
            out.write(text);
            open = endsWithResult(text) ? null : text;
        }

        private static boolean endsWithResult(byte[] game) {
            int end = wordsEnd(game);
            int start = Math.max(0, end - "1/2-1/2".length());
            String last = new String(game, start, end - start, US_ASCII);
            return last.endsWith("1-0") || last.endsWith("0-1") || last.endsWith("1/2-1/2") || last.endsWith("*");
        }

        /** How many games a reader finds in some texts, one after the other. */
        private static int gamesIn(byte[]... texts) throws IOException {
            var joined = new ByteArrayOutputStream();
            Arrays.stream(texts).forEach(joined::writeBytes);
            int games = 0;
            for (var splitter = new Splitter(joined.toByteArray(), 0, joined.size()); splitter.next(); ) {
                games += splitter.kind() == Splitter.Kind.TEXT ? 0 : 1;
            }
            return games;
        }

        @Override
        void writeText(byte[] text) throws IOException {
            open = null;
            out.write(text);
        }

        @Override
        PieceSink sink() {
            open = null;
            return PieceSink.writingTo(out);
        }

        @Override
        void complete() throws IOException {
            out.flush();
        }

        @Override
        public void close() {}
    }
}
