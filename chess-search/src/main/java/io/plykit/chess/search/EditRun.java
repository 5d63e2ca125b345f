package io.plykit.chess.search;

import io.plykit.chess.archive.Archive;
import io.plykit.chess.archive.GameSource;
import io.plykit.chess.archive.OutputFile;
import io.plykit.chess.archive.container.ArchiveFile;
import io.plykit.chess.archive.container.Contents;
import io.plykit.chess.archive.container.LockedArchive;
import io.plykit.chess.archive.container.Rewriter;
import io.plykit.chess.archive.container.Trailer;
import io.plykit.chess.archive.files.AppendLock;
import io.plykit.chess.archive.files.IndexUpkeep;
import io.plykit.chess.archive.format.ArchiveFaults;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.search.condition.Request;
import io.plykit.chess.search.edit.Actions;
import io.plykit.chess.search.edit.BlockEditor;
import io.plykit.chess.search.edit.Selection;
import io.plykit.chess.search.filter.FilterException;
import io.plykit.chess.search.found.Matches;
import io.plykit.chess.search.scan.Slice;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One application of an {@link Edit} to an archive: the search, the new archive, and then its index. */
final class EditRun {
    /** Fewer appends than this are not worth a new archive. */
    private static final int LEAST_APPENDS = 32;
    /** Compacting copies the archive, so it waits until each append's share of that is at most this many bytes. */
    private static final int COPIED_BYTES_PER_APPEND = 256 << 10;

    private final Query query;
    private final Actions actions;
    private final EditSettings settings;
    private final Path path;
    private long bytesPassed;

    EditRun(Edit edit, Path path) {
        query = edit.query;
        actions = edit.actions;
        settings = edit.settings;
        this.path = path;
        actions.check(query.request(), settings.charset);
    }

    /** Merges the blocks that single games were appended in, once there are enough of them. */
    static void compactIfDue(Path archive) {
        try (OpenedSource source = OpenedSource.of(GameSource.open(archive))) {
            Trailer end = source.archiveFile().last;
            long appends = end.segment() - 1;
            // A compaction that fails, as on a full disk, is not tried again at each append.
            if (appends % LEAST_APPENDS == 0
                    && appends >= Math.max(LEAST_APPENDS, end.end() / COPIED_BYTES_PER_APPEND)) {
                Edit.of(Query.all()).compact().applyInPlace(archive);
            }
        } catch (IOException e) {
            // The archive is whole and has the new game, which is all that the caller asked for.
        }
    }

    EditReport inPlace() throws IOException {
        requireRegularFile();
        try (var lock = new LockedArchive(path);
                OpenedSource source = open()) {
            if (source.hasStrayBytes()) {
                throw ArchiveFaults.damaged(
                        path + ": other bytes follow the archive's end, and an edit would erase them");
            }
            Selection selection = select(source);
            if (selection.count() == 0 && !actions.compacts) {
                return preview(source, selection);
            }
            EditReport report;
            try (OutputFile draft = OutputFile.replace(path)) {
                report = write(source, selection, draft.stream());
                if (report.changedGames() == 0 && !isSmaller(report)) {
                    return report.withoutNewArchive();
                }
                lock.requireStillAtItsPath();
                draft.commit();
            }
            updateIndexOf(path);
            return report;
        }
    }

    private boolean isSmaller(EditReport report) {
        return actions.compacts && report.bytesAfter().orElseThrow() < report.bytesBefore();
    }

    EditReport toFile(Path output, boolean overwrite) throws IOException {
        EditReport report;
        try (OpenedSource source = open();
                OutputFile draft = overwrite
                        ? OutputFile.replace(output, List.of(path))
                        : OutputFile.create(output, List.of(path))) {
            report = write(source, select(source), draft.stream());
            draft.commit();
        }
        if (Files.isRegularFile(output) && Files.exists(IndexUpkeep.indexOf(path))) {
            AppendLock lock = AppendLock.acquire(output);
            try (lock) {
                updateIndexOf(output);
            }
        }
        return report;
    }

    EditReport toStream(OutputStream output) throws IOException {
        try (OpenedSource source = open()) {
            return write(source, select(source), output);
        }
    }

    EditReport preview() throws IOException {
        try (OpenedSource source = open()) {
            return preview(source, select(source));
        }
    }

    private void requireRegularFile() throws IOException {
        if (!Files.readAttributes(path, BasicFileAttributes.class).isRegularFile()) {
            throw new FileSystemException(path.toString(), null, "only a regular file can be edited");
        }
    }

    private OpenedSource open() throws IOException {
        requireRegularFile();
        if (!Archive.isArchive(path)) {
            throw new IOException(path + " is not a plain archive; 'plykit pack' makes one of it, which can be edited");
        }
        return OpenedSource.of(GameSource.open(path));
    }

    private Selection select(OpenedSource source) throws IOException {
        Contents contents = source.archiveFile().contents();
        var selection = new Selection();
        Request request = query.request();
        Consumer<String> notes = settings.notes;
        if (!actions.touchesGames()) {
            return selection;
        } else if (request.equals(Request.ALL)) {
            if (actions.rewrites() || !contents.method().format().hasColumns()) {
                return new Selection(contents.games());
            }
            // Only players are renamed, and the columns tell which blocks have them.
            request = Query.where(anyOldSpelling()).request();
            notes = note -> {};
        }
        Search.in(source).withThreads(settings.threads).withEncoding(settings.charset).withNotes(notes).stream(
                request,
                Slice.ALL,
                scan -> EditRun::numbers,
                numbers -> Arrays.stream(numbers).forEach(selection::add));
        if (actions.replacements != null && !selection.wasAddedInFileOrder()) {
            throw new FilterException(
                    "replace-with", "takes the games in the archive's order, so it does not go with --sort");
        }
        return selection;
    }

    private Condition anyOldSpelling() {
        return actions.renamed.keySet().stream()
                .flatMap(name -> Stream.of(Condition.tag("White", name), Condition.tag("Black", name)))
                .reduce(Condition::or)
                .orElseThrow();
    }

    private static long[] numbers(Matches matches) {
        return IntStream.range(0, matches.size()).mapToLong(matches::number).toArray();
    }

    private EditReport write(OpenedSource source, Selection selection, OutputStream out) throws IOException {
        ArchiveFile archive = source.archiveFile();
        try (var editor = new BlockEditor(source.name(), actions, selection, settings.charset)) {
            Contents written = new Rewriter<>(source.name(), archive, editor, actions.compacts)
                    .writeTo(out, settings.threads, bytes -> advance(bytes, archive));
            return new EditReport(selection.count(), editor.finish(), settings.charset, archive.contents(), written);
        }
    }

    private EditReport preview(OpenedSource source, Selection selection) throws IOException {
        ArchiveFile archive = source.archiveFile();
        try (var editor = new BlockEditor(source.name(), actions, selection, settings.charset)) {
            new Rewriter<>(source.name(), archive, editor, false)
                    .preview(settings.threads, bytes -> advance(bytes, archive));
            return new EditReport(selection.count(), editor.finish(), settings.charset, archive.contents(), null);
        }
    }

    private void advance(long bytes, ArchiveFile archive) {
        bytesPassed += bytes;
        settings.progress.report(bytesPassed, archive.last.end());
    }

    private void updateIndexOf(Path edited) {
        if (!IndexUpkeep.afterChange(edited, path, settings.threads)) {
            settings.notes.accept(
                    "the edit is done, but the index could not be written; 'plykit index " + edited + "' does that");
        }
    }
}
