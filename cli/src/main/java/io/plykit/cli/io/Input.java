package io.plykit.cli.io;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.Level;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file of games that a command reads, or standard input for {@code -}. It is opened when it is first needed. */
public final class Input implements Closeable {
    /** How help describes such a file. */
    public static final String KINDS =
            "PGN or an archive, plain or as zip, tar, zst, gz, xz or bz2; - for standard input.";

    /** With more inputs than this, none holds its file open, since a process may have only so many. */
    private static final int MOST_HELD_OPEN = 64;

    private final Console console;
    private final boolean standard;
    private final Path path;
    private @Nullable GameSource source;
    private volatile @Nullable Progress progress;
    private volatile boolean empty = true;
    private boolean warnsOfStrayBytes = true;
    private boolean onDemand;

    public Input(Console console, String name) throws IOException {
        this.console = console;
        standard = name.equals("-");
        path = Path.of(standard ? "/dev/stdin" : name);
        if (!standard && Files.readAttributes(path, BasicFileAttributes.class).isDirectory()) {
            throw new Failure(name + " is a folder, not a file");
        } else if (name.endsWith(".idx") && Files.isRegularFile(Path.of(name.substring(0, name.lastIndexOf('.'))))) {
            throw new Failure(name + " is an index; name its archive, " + name.substring(0, name.lastIndexOf('.')));
        }
    }

    /** Several inputs. A missing one is reported before any is read. */
    public static List<Input> all(Console console, List<String> names) throws IOException {
        if (Collections.frequency(names, "-") > 1) {
            throw new Failure("standard input can be read only once");
        }
        var inputs = new ArrayList<Input>();
        for (String name : names) {
            var input = new Input(console, name);
            input.onDemand = names.size() > MOST_HELD_OPEN;
            inputs.add(input);
        }
        return inputs;
    }

    /** The files behind some inputs. Standard input may be one too, if it was redirected. */
    public static List<Path> paths(List<Input> inputs) {
        return inputs.stream().map(input -> input.path).toList();
    }

    /**
     * The level for an archive that is made from some inputs: the one asked for, or else that of the archives among
     * them. If those differ, {@code indexed} goes before {@code best}, and that before {@code fast}.
     */
    public static Level level(@Nullable Level asked, List<Input> inputs) throws IOException {
        if (asked != null) {
            return asked;
        }
        var levels = EnumSet.of(Level.FAST);
        for (Input input : inputs) {
            // A later named pipe may get its writer only once the earlier ones have been read.
            if (input.standard || input == inputs.get(0) || Files.isRegularFile(input.path)) {
                input.source().readLevel().ifPresent(levels::add);
            }
        }
        return Collections.max(levels);
    }

    public String name() {
        return standard ? "standard input" : path.toString();
    }

    public GameSource source() throws IOException {
        if (source == null) {
            source = standard
                    ? GameSource.of(name(), console.in())
                    : onDemand ? GameSource.openOnDemand(path) : GameSource.open(path);
            source.reportProgressTo(this::advance);
        }
        return source;
    }

    /** Moves the progress bar on by so many bytes that have been read. */
    public void advance(long bytes) {
        empty = false;
        Progress bar = progress;
        if (bar != null) {
            bar.advance(bytes);
        }
    }

    /** Shows a bar for the reading that follows, if that proves long and there is a terminal. */
    public Input withProgress(String task) throws IOException {
        endProgress();
        progress = Progress.start(console, task, source().size().orElse(-1));
        return this;
    }

    /** For a command that reports bytes after an archive's end in its own words. */
    public Input withoutWarningOfStrayBytes() {
        warnsOfStrayBytes = false;
        return this;
    }

    /** Whether no byte has come from it. */
    public boolean isEmpty() {
        return empty;
    }

    /** Ends the progress bar, so that a message can follow. */
    public void endProgress() {
        Progress bar = progress;
        progress = null;
        if (bar != null) {
            bar.close();
        }
    }

    @Override
    public void close() throws IOException {
        endProgress();
        try (GameSource opened = source) {
            source = null;
            if (opened != null && warnsOfStrayBytes && opened.hasStrayBytes()) {
                console.warn(name() + ": the bytes after the archive's end were left out;"
                        + " 'plykit unpack --salvage' recovers any games in them");
            }
        }
    }
}
