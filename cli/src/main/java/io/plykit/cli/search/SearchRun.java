package io.plykit.cli.search;

import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import io.plykit.chess.search.filter.Criteria;
import io.plykit.chess.search.scan.Scan;
import io.plykit.cli.io.Console;
import io.plykit.cli.io.Failure;
import io.plykit.cli.io.Input;
import io.plykit.cli.io.Wording;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One search of the command line: its open files, its progress bar, and what it says at the end. */
public final class SearchRun implements Closeable {
    private static final long SLOW_NANOS = 3_000_000_000L;

    private final Console console;
    private final List<Input> inputs;
    private final List<GameSource> sources = new ArrayList<>();
    private final Criteria criteria;
    private final int threads;
    private final Charset charset;
    private final long began = System.nanoTime();
    private @Nullable Scan scan;

    SearchRun(Console console, List<Input> inputs, Criteria criteria, int threads, Charset charset) {
        this.console = console;
        this.inputs = inputs;
        this.criteria = criteria;
        this.threads = threads;
        this.charset = charset;
    }

    void open(String task) throws IOException {
        for (Input input : inputs) {
            sources.add(input.source());
        }
        scan = new Scan(sources).threads(threads).charset(charset);
        Input.showProgress(inputs, task, scan.readings(criteria));
    }

    public List<Input> inputs() {
        return inputs;
    }

    public List<GameSource> sources() {
        return sources;
    }

    public Criteria criteria() {
        return criteria;
    }

    public int threads() {
        return threads;
    }

    public Charset charset() {
        return charset;
    }

    public Scan scan() {
        return Objects.requireNonNull(scan);
    }

    /** Ends the progress bar, so that something else can go to the terminal. */
    public void endProgress() {
        inputs.forEach(Input::endProgress);
    }

    /**
     * Call it after the {@link #scan} and before its answer is given. A file that is no PGN must not pass for one
     * without matches: it gets a warning, or fails the command if no file had games.
     */
    public void checkForGames() {
        endProgress();
        List<Integer> withoutGames = scan().sourcesWithoutGames();
        for (int source : withoutGames) {
            Input input = inputs.get(source);
            if (sources.get(source).level().isEmpty()) {
                if (withoutGames.size() == inputs.size()) {
                    throw new Failure(input.name() + ": " + Wording.NO_GAMES);
                }
                console.warn(input.name() + ": " + Wording.NO_GAMES);
            }
        }
    }

    /** Prints the search's notes, after the data. */
    public void tell(List<String> notes) {
        endProgress();
        console.flush();
        notes.forEach(console::warn);
    }

    /** After a slow search on a terminal, names the command that makes the next one quick. */
    public void suggestIndexing() {
        boolean hasTerminal = console.isTerminal() || "1".equals(console.variable("PLYKIT_PROGRESS"));
        String advice = hasTerminal && System.nanoTime() - began > SLOW_NANOS ? indexingAdvice(sources) : null;
        if (advice != null) {
            console.warn(advice);
        }
    }

    /** It is for the largest file that is not indexed, if there is one. */
    public static @Nullable String indexingAdvice(List<GameSource> sources) {
        GameSource largest = null;
        for (GameSource source : sources) {
            if (source.canBeReadAgain()
                    && source.level().orElse(Level.FAST) != Level.INDEXED
                    && (largest == null
                            || source.size().orElse(0) > largest.size().orElse(0))) {
                largest = source;
            }
        }
        if (largest == null) {
            return null;
        }
        String indexed = GameFiles.decodedName(largest.name()).replaceFirst("(?i)\\.pgn$", "") + "-indexed.plyz";
        return "searches are far quicker after: plykit pack " + forShell(largest.name()) + " -o " + forShell(indexed)
                + " --level indexed";
    }

    private static String forShell(String name) {
        return name.matches("[\\w./+-]+") ? name : "'" + name.replace("'", "'\\''") + "'";
    }

    @Override
    public void close() throws IOException {
        endProgress();
        for (Input input : inputs) {
            input.close();
        }
    }
}
