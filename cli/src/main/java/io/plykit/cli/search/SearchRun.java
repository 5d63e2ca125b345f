package io.plykit.cli.search;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.search.Indexer;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Search;
import io.plykit.chess.search.notes.Note;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Progress;
import io.plykit.server.browse.SpeedUp;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One search of the command line: its open files, its progress bar, and what it says at the end. */
public final class SearchRun implements Closeable {
    private static final long SLOW_NANOS = 3_000_000_000L;

    private final Console console;
    private final List<Input> inputs;
    private final List<GameSource> sources = new ArrayList<>();
    private final Query query;
    private final int threads;
    private final Charset charset;
    private final List<Note> notes = new ArrayList<>();
    private final long began = System.nanoTime();
    private boolean usesIndexes = true;
    private @Nullable Progress bar;

    SearchRun(Console console, List<Input> inputs, Query query, int threads, Charset charset) {
        this.console = console;
        this.inputs = inputs;
        this.query = query;
        this.threads = threads;
        this.charset = charset;
    }

    void open(String task, boolean withIndexes) throws IOException {
        usesIndexes = withIndexes;
        for (Input input : inputs) {
            sources.add(input.source());
        }
        bar = Progress.start(console, task, -1);
    }

    public List<Input> inputs() {
        return inputs;
    }

    public Query query() {
        return query;
    }

    public int threads() {
        return threads;
    }

    public Charset charset() {
        return charset;
    }

    /** The search of the inputs. Its notes wait for {@link #tellNotes}, but for the faults of single games. */
    public Search search() {
        Search search = Search.in(sources.toArray(GameSource[]::new))
                .withThreads(threads)
                .withEncoding(charset)
                .withNoteListener(this::take)
                .withProgress(this::showProgress);
        return usesIndexes ? search : search.withoutIndex();
    }

    private void take(Note note) {
        if (note.kind() == Note.Kind.FAULT) {
            tell(note.toString());
        } else {
            notes.add(note);
        }
    }

    private void showProgress(long bytesRead, long bytesInAll) {
        if (bar != null) {
            bar.moveTo(bytesRead, bytesInAll);
        }
    }

    /** Ends the progress bar, so that something else can go to the terminal. */
    public void endProgress() {
        if (bar != null) {
            bar.close();
            bar = null;
        }
    }

    /**
     * Call it after the search and before its answer is given. A file that is no PGN must not pass for one without
     * matches, so the command fails if no file had games.
     */
    public void checkForGames() {
        endProgress();
        List<Note> withoutGames =
                notes.stream().filter(note -> note.kind() == Note.Kind.NO_GAMES).toList();
        if (withoutGames.size() == inputs.size()) {
            throw new Failure(withoutGames.get(0).toString());
        }
    }

    /** Prints the search's notes, after the data. */
    public void tellNotes() {
        notes.forEach(note -> tell(note.toString()));
        notes.clear();
    }

    /** Prints one sentence, after the data so far. */
    public void tell(String sentence) {
        endProgress();
        console.flush();
        console.warn(sentence);
    }

    /** After a slow search on a terminal, names the command that makes the next one quick. */
    public void suggestIndexing() {
        boolean hasTerminal = console.isTerminal() || "1".equals(console.variable("PLYKIT_PROGRESS"));
        String advice = hasTerminal && System.nanoTime() - began > SLOW_NANOS ? indexingAdvice(sources) : null;
        if (advice != null) {
            console.warn(advice);
        }
    }

    /** It is for the largest file that has no index, if there is one. */
    public static @Nullable String indexingAdvice(List<GameSource> sources) {
        GameSource largest = null;
        for (GameSource source : sources) {
            if (source.canBeReadAgain()
                    && !hasIndex(source)
                    && (largest == null
                            || source.size().orElse(0) > largest.size().orElse(0))) {
                largest = source;
            }
        }
        if (largest == null) {
            return null;
        }
        boolean isIndexed = largest.level().equals(Optional.of(Level.INDEXED));
        return "searches are far quicker after: " + SpeedUp.command(List.of(largest.name()), isIndexed);
    }

    private static boolean hasIndex(GameSource source) {
        try {
            return source.level().orElse(Level.FAST) == Level.INDEXED
                    && Files.exists(Indexer.indexOf(Path.of(source.name())));
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        endProgress();
        for (Input input : inputs) {
            input.close();
        }
    }
}
