package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.files.Encodings;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.search.explore.Explorer;
import io.plykit.chess.search.scan.Scan;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Answers queries about the games of some sources. The answers are the same for any format and any number of threads.
 * It is immutable and thread-safe, and closes no source.
 *
 * <pre>{@code
 * try (GameSource games = GameSource.open(Path.of("games.plyz"))) {
 *     long count = Search.in(games).count(Query.all().with("player", "Magnus Carlsen"));
 * }
 * }</pre>
 *
 * Each search throws {@link IllegalArgumentException} if the query's filters do not go together, and
 * {@link IOException} if a source cannot be read or is damaged.
 */
public final class Search {
    private final List<GameSource> sources;
    private final int threads;
    private final Charset charset;
    private final Consumer<String> notes;

    private Search(List<GameSource> sources, int threads, Charset charset, Consumer<String> notes) {
        this.sources = sources;
        this.threads = threads;
        this.charset = charset;
        this.notes = notes;
    }

    /** Returns a search of these sources, in this order. It reads UTF-8, on as many cores as the heap can feed. */
    public static Search in(GameSource... sources) {
        return new Search(List.of(sources), Runtime.getRuntime().availableProcessors(), UTF_8, note -> {});
    }

    /**
     * Returns a search that uses at most this many threads.
     *
     * @throws IllegalArgumentException if the number is less than 1
     */
    public Search withThreads(int threads) {
        return new Search(sources, Workers.requirePositive(threads), charset, notes);
    }

    /**
     * Returns a search that decodes tags and comments with this charset.
     *
     * @throws IllegalArgumentException if it does not write ASCII as ASCII, as PGN needs
     */
    public Search withEncoding(Charset charset) {
        return new Search(sources, threads, Encodings.requireReadable(charset), notes);
    }

    /**
     * Returns a search that, when it ends, hands over the sentences that the command line prints on standard error:
     * which spellings of a name matched, how many games lacked a tag or could not be read, and so on.
     */
    public Search withNotes(Consumer<String> notes) {
        return new Search(sources, threads, charset, Objects.requireNonNull(notes));
    }

    /** Returns how many games match. */
    public long count(Query query) throws IOException {
        return told(scan().count(query.criteria));
    }

    /** Hands each match to a handler, in order and on the caller's thread, and returns how many there were. */
    public long forEach(Query query, Match.Handler handler) throws IOException {
        return told(scan().run(query.criteria, matches -> Match.allOf(matches, charset), matches -> {
            for (Match match : matches) {
                handler.accept(match);
            }
        }));
    }

    /** Returns what was played in the position that the filter {@code moves} or {@code fen} gives, or at the start. */
    public Exploration explore(Query query) throws IOException {
        return new Exploration(told(new Explorer(query.criteria).moves(scan())));
    }

    /**
     * Returns the tree from that position as one game, whose moves have their counts as comments.
     *
     * @param depth how many plies deep it is, from 1 to 200
     * @param minGames how many games must have played a line for it to be shown
     * @throws IllegalArgumentException if the tree would have more than 250,000 moves
     */
    public PgnGame tree(Query query, int depth, long minGames) throws IOException {
        return told(new Explorer(query.criteria).tree(scan(), depth, minGames));
    }

    private Scan scan() {
        return new Scan(sources).threads(threads).charset(charset);
    }

    private long told(Scan.Outcome outcome) {
        outcome.notes().forEach(notes);
        return outcome.matches();
    }

    private <T> T told(Explorer.Answer<T> answer) {
        answer.notes().forEach(notes);
        return answer.value();
    }
}
