package io.plykit.chess.search;

import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.files.Encodings;
import io.plykit.chess.archive.pipeline.Workers;
import io.plykit.chess.search.edit.Actions;
import io.plykit.chess.search.filter.FilterException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Changes the games of an archive that a query finds, and no other byte. The archive keeps its level, its permissions and
 * its index. An edit is immutable and thread-safe.
 *
 * <pre>{@code
 * Edit.of(Query.all()).renamePlayer("Carlsen,M", "Carlsen, Magnus").applyInPlace(Path.of("base.plyz"));
 * }</pre>
 *
 * A game is replaced first. Then its players are renamed, tags are unset and set, and it is cleaned. An action that makes
 * no sense is a {@link FilterException}, named for the flag of {@code plykit edit}. A change that would make a game
 * unreadable is an {@link IOException}, and then nothing is changed.
 */
public final class Edit {
    private static final List<String> RESULTS = List.of("1-0", "0-1", "1/2-1/2", "*");

    final Query query;
    final Actions actions;
    final EditSettings settings;

    private Edit(Query query, Actions actions, EditSettings settings) {
        this.query = query;
        this.actions = actions;
        this.settings = settings;
    }

    /** Returns an edit of these games, which does nothing yet. */
    public static Edit of(Query query) {
        return new Edit(query, new Actions(), new EditSettings());
    }

    private Edit withAction(Consumer<Actions> change) {
        Actions more = actions.copy();
        change.accept(more);
        return new Edit(query, more, settings);
    }

    private Edit withSetting(Consumer<EditSettings> change) {
        EditSettings other = settings.copy();
        change.accept(other);
        return new Edit(query, actions, other);
    }

    /** Deletes the games, so that later ones get lower numbers. The query must have a filter. */
    public Edit delete() {
        return withAction(more -> more.deletes = true);
    }

    /**
     * Gives a tag a value, and adds the tag if it is missing. A line break in the value becomes a space. {@code Result}
     * also changes the result after the moves.
     */
    public Edit set(String tag, String value) {
        if (!tag.matches("[A-Za-z]\\w*")) {
            throw new FilterException("set", "needs a tag's name, such as Site, and not '" + tag + "'");
        } else if (tag.equalsIgnoreCase("Result") && !RESULTS.contains(value)) {
            throw new FilterException("set", "takes a Result of 1-0, 0-1, 1/2-1/2 or *, and not '" + value + "'");
        }
        return withAction(more -> more.set.put(tag, value));
    }

    /** Removes a tag, whose name may be in any case. */
    public Edit unset(String tag) {
        if (!tag.matches("\\w[\\w-]*")) {
            throw new FilterException("unset", "needs a tag's name, such as Annotator, and not '" + tag + "'");
        }
        return withAction(more -> more.unset.add(tag));
    }

    /** Replaces exactly this spelling, in the tags {@code White} and {@code Black}. Several renamings apply at once. */
    public Edit renamePlayer(String oldSpelling, String newSpelling) {
        if (oldSpelling.isBlank() || newSpelling.isBlank()) {
            throw new FilterException("rename-player", "needs two names, as in 'Carlsen,M=Carlsen, Magnus'");
        } else if (!actions.renamed.getOrDefault(oldSpelling, newSpelling).equals(newSpelling)) {
            throw new FilterException("rename-player", "gives '" + oldSpelling + "' two new names");
        }
        return withAction(more -> more.renamed.put(oldSpelling, newSpelling));
    }

    /** Replaces the games, in file order, with those of a source, which must have just as many and stays open. */
    public Edit replaceWith(GameSource games) {
        return withAction(more -> more.replacements = Objects.requireNonNull(games));
    }

    /** Cleans the games. One that is unreadable stays as it is, and is counted. */
    public Edit clean(Cleaning cleaning) {
        return withAction(more -> more.cleaning = cleaning.rules);
    }

    /** Merges the whole archive's small blocks, such as appends leave. No game and no number changes by that. */
    public Edit compact() {
        return withAction(more -> more.compacts = true);
    }

    /** Returns an edit that uses at most this many threads. */
    public Edit withThreads(int threads) {
        return withSetting(other -> other.threads = Workers.requirePositive(threads));
    }

    /** Returns an edit that reads and writes tags in this encoding, and not in UTF-8. It must agree with ASCII. */
    public Edit withEncoding(Charset charset) {
        return withSetting(other -> other.charset = Encodings.requireReadable(charset));
    }

    /** Returns an edit that hands over its search's {@linkplain Search#withNotes notes}, and any about the index. */
    public Edit withNotes(Consumer<String> notes) {
        return withSetting(other -> other.notes = Objects.requireNonNull(notes));
    }

    /** Returns an edit that reports how much of the archive it has passed, after its search. */
    public Edit withProgress(Search.ProgressListener listener) {
        return withSetting(other -> other.progress = Objects.requireNonNull(listener));
    }

    /**
     * Edits an archive where it is. It waits for any append, and appends wait for it. Whenever it is stopped, the archive
     * is the old one or the new one, and so it is to each reader. It needs room on the disk for a second archive.
     */
    public EditReport applyInPlace(Path archive) throws IOException {
        return new EditRun(this, archive).inPlace();
    }

    /**
     * Writes the edited archive to another file, with an index if the archive has one.
     *
     * @throws FileAlreadyExistsException if the output exists, unless it is to be overwritten
     */
    public EditReport writeTo(Path archive, Path output, boolean overwrite) throws IOException {
        return new EditRun(this, archive).toFile(output, overwrite);
    }

    /** Writes the edited archive to a stream, which stays open. */
    public EditReport writeTo(Path archive, OutputStream output) throws IOException {
        return new EditRun(this, archive).toStream(output);
    }

    /** Says what the edit would change, and fails where it would, but writes nothing. */
    public EditReport preview(Path archive) throws IOException {
        return new EditRun(this, archive).preview();
    }
}
