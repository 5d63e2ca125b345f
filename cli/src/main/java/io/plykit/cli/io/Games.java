package io.plykit.cli.io;

import io.plykit.chess.archive.Archive;
import io.plykit.chess.archive.ArchiveException;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnReader;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayDeque;

/** The games of an input, whether it is PGN or an archive, in which it seeks. */
public abstract class Games implements Closeable {
    /** The number of the current game. */
    public long number;

    public static Games open(Input input, Charset charset) throws IOException {
        try {
            return input.source().level().isPresent()
                    ? new Packed(
                            input,
                            Archive.open(Input.paths(java.util.List.of(input)).get(0)),
                            charset)
                    : new Plain(input, charset);
        } catch (ArchiveException e) {
            throw e;
        }
    }

    public abstract boolean next() throws IOException;

    /** The current game. It throws a {@link PgnException} if that one cannot be read. */
    public abstract PgnGame game() throws IOException;

    /** Goes to a game and reads it. -1 is the last. */
    public abstract PgnGame find(long wanted) throws IOException;

    public static Failure missing(Input input, long wanted, long games) {
        return new Failure(
                games == 0
                        ? input.name() + ": " + Wording.NO_GAMES
                        : "there is no game " + wanted + ": " + input.name() + " has " + Wording.games(games));
    }

    private static final class Packed extends Games {
        private final Input input;
        private final Archive archive;
        private final Charset charset;

        Packed(Input input, Archive archive, Charset charset) {
            this.input = input;
            this.archive = archive;
            this.charset = charset;
        }

        @Override
        public boolean next() {
            boolean more = number < archive.summary().games();
            number += more ? 1 : 0;
            return more;
        }

        @Override
        public PgnGame game() throws IOException {
            try {
                return archive.game(number, charset);
            } catch (ArchiveException e) {
                throw e;
            }
        }

        @Override
        public PgnGame find(long wanted) throws IOException {
            long games = archive.summary().games();
            number = wanted < 0 ? games + 1 + wanted : wanted;
            if (number < 1 || number > games) {
                throw missing(input, wanted, games);
            }
            return game();
        }

        @Override
        public void close() throws IOException {
            archive.close();
        }
    }

    private static final class Plain extends Games {
        /** A game that has been passed, and may yet prove to be the one wanted. */
        @SuppressWarnings("ArrayRecordComponent")
        private record Passed(long line, byte[] text) {}

        private final Input input;
        private final PgnReader reader;
        private final Charset charset;

        Plain(Input input, Charset charset) throws IOException {
            this.input = input;
            this.reader = new PgnReader(input.source().pgn(), charset);
            this.charset = charset;
        }

        @Override
        public boolean next() throws IOException {
            boolean more = reader.next();
            number = reader.number();
            return more;
        }

        @Override
        public PgnGame game() throws IOException {
            return reader.game();
        }

        @Override
        public PgnGame find(long wanted) throws IOException {
            var last = new ArrayDeque<Passed>();
            while (next()) {
                if (number == wanted) {
                    return game();
                } else if (wanted < 0 && last.add(new Passed(reader.line(), reader.text())) && last.size() > -wanted) {
                    last.remove();
                }
            }
            if (wanted >= 0 || last.size() != -wanted) {
                throw missing(input, wanted, number);
            }
            number += wanted + 1;
            var again = new PgnReader(new ByteArrayInputStream(last.element().text), charset);
            try {
                again.next();
                return again.game();
            } catch (PgnException e) {
                throw new PgnException(number, last.element().line + e.line() - 1, e.reason());
            }
        }

        @Override
        public void close() throws IOException {
            reader.close();
        }
    }
}
