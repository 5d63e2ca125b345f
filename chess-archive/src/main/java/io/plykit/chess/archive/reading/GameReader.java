package io.plykit.chess.archive.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.NoGamesException;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.container.Contents;
import io.plykit.chess.archive.files.Encodings;
import io.plykit.chess.archive.format.ArchiveFaults;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.Split;
import io.plykit.chess.archive.source.Splits;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnWarning;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * Reads the games of any source, on several threads, with results in file order. It is immutable and thread-safe.
 *
 * <pre>{@code
 * new GameReader().forEach(source, game -> game.read().game().position().fen(), System.out::println);
 * }</pre>
 */
public final class GameReader {
    /** Makes a result of one game. It runs on several threads at once. */
    public interface GameFunction<T> {
        /** Whatever this throws ends the reading, a {@link PgnException} too. */
        T apply(NumberedGame game) throws IOException;
    }

    /** Is told what is wrong with the games that are counted, on the caller's thread and in file order. */
    public interface Listener {
        /** Is told of a game whose moves cannot be known. */
        default void unreadable(PgnException fault) {}

        /** Is told what was left out of a readable game, or overruled. */
        default void warned(long game, List<PgnWarning> warnings) {}
    }

    private final int threads;
    private final Charset encoding;

    /** Makes a reader of UTF-8, which uses as many cores as the heap has room for. */
    public GameReader() {
        this(Runtime.getRuntime().availableProcessors(), UTF_8);
    }

    private GameReader(int threads, Charset encoding) {
        this.threads = threads;
        this.encoding = encoding;
    }

    /** Returns a reader that uses at most this many threads. */
    public GameReader withThreads(int threads) {
        return new GameReader(Workers.requirePositive(threads), encoding);
    }

    /**
     * Returns a reader of names and comments in this encoding.
     *
     * @throws IllegalArgumentException if the encoding does not agree with ASCII, as UTF-16 does not
     */
    public GameReader withEncoding(Charset encoding) {
        return new GameReader(threads, Encodings.requireReadable(encoding));
    }

    /**
     * Applies a function to each game, and hands over the results in order, on the caller's thread. The results for a
     * few megabytes of games wait in memory.
     *
     * @return the number of games
     */
    public <T> long forEach(GameSource source, GameFunction<T> function, Consumer<? super T> results)
            throws IOException {
        var games = new AtomicLong();
        OpenedSource.of(source)
                .splits()
                .map(threads, split -> applyToAll(split.read(), function))
                .forEach(made -> {
                    made.forEach(results);
                    games.addAndGet(made.size());
                });
        return games.get();
    }

    private <T> List<T> applyToAll(Batch batch, GameFunction<T> function) throws IOException {
        var made = new ArrayList<T>(batch.size());
        for (int game = 0; game < batch.size(); game++) {
            made.add(function.apply(new NumberedGame(batch, game, encoding)));
        }
        return made;
    }

    /**
     * Finds a game by its number, counted from 1, or from the end: -1 is the last. In an archive it decodes one block.
     *
     * @throws NoGamesException if the source has no games
     * @throws IllegalArgumentException if it has no such game; the message says how many it has
     */
    public NumberedGame find(GameSource source, long number) throws IOException {
        Optional<Long> known = OpenedSource.of(source).contents().map(Contents::games);
        if (known.isPresent()) {
            long wanted = numberFromStart(source, number, known.get());
            try (Splits splits = OpenedSource.of(source).splitsFrom(wanted)) {
                return findIn(source, splits, wanted);
            }
        }
        try (Splits splits = OpenedSource.of(source).splits()) {
            return findIn(source, splits, number);
        }
    }

    private NumberedGame findIn(GameSource source, Splits splits, long number) throws IOException {
        // The splits that the game may prove to be in, oldest first.
        var candidates = new ArrayDeque<Split>();
        long games = 0;
        for (Split split; (number < 1 || games < number) && (split = splits.next()) != null; ) {
            games = split.lastGame();
            if (split.games() > 0) {
                candidates.add(split);
            }
            long earliest = number < 0 ? games + 1 + number : number;
            while (!candidates.isEmpty() && candidates.element().lastGame() < earliest) {
                candidates.remove();
            }
        }
        long wanted = numberFromStart(source, number, games);
        Split found = candidates.element();
        return new NumberedGame(found.read(), (int) (wanted - 1 - found.gamesBefore()), encoding);
    }

    private static long numberFromStart(GameSource source, long number, long games) throws NoGamesException {
        long fromStart = number < 0 ? games + 1 + number : number;
        if (games == 0) {
            throw new NoGamesException(source.name() + ": no games found");
        } else if (fromStart < 1 || fromStart > games) {
            throw ArchiveFaults.noSuchGame(number, source.name(), games);
        }
        return fromStart;
    }

    /**
     * Counts the games and plies. An archive has them counted already, and is not decoded. In PGN each game is played
     * through, and the listener hears of its faults.
     */
    public GameCount count(GameSource source, Listener listener) throws IOException {
        var counter = new Counter(OpenedSource.of(source), threads, listener);
        counter.count();
        return source.summary()
                .map(archive -> new GameCount(archive, counter.columnBytes()))
                .orElseGet(() -> new GameCount(counter.games(), counter.plies(), counter.unreadableGames()));
    }
}
